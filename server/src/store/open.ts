import { createRequire } from 'node:module';
import { UserError } from '../user-error.ts';
import { messageOf, type Store, type StoreOptions } from './store.ts';

/** Redis if it has an address, else SQLite. Only the driver in use is loaded. Throws `UserError`. */
export async function openStore(options: StoreOptions): Promise<Store> {
  if (options.redisUrl) return (await import('./redis/open.ts')).openRedis(options.redisUrl, options);
  try {
    // Under `import`, Node 20 reports this failure a second time, as an uncaught one.
    createRequire(import.meta.url)('libsql');
  } catch (error) {
    explainMissingSqlite(error);
  }
  return (await import('./sqlite/open.ts')).openSqlite(options);
}

function explainMissingSqlite(error: unknown): never {
  const [cause] = messageOf(error).split('\n');
  const onWindows = 'install the Microsoft Visual C++ Redistributable (on Arm, use the x64 build of Node.js)';
  const mend = process.platform === 'win32' ? onWindows : 'install Parlor again with its optional dependencies';
  throw new UserError(
    `SQLite's library does not load on ${process.platform}-${process.arch} (${cause}). ` +
      `Either ${mend}, or set REDIS_URL, or use the Docker image.`,
  );
}
