import { createRequire } from 'node:module';
import { UserError } from '../user-error.ts';
import { HALF_RESTORED, messageOf, type Store, type StoreOptions } from './store.ts';

/** Redis if it has an address, else SQLite. Only the driver in use is loaded. Throws `UserError`. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const store = await openDriver(options);
  if (!options.serving) return store;
  return { ...store, rooms: whileWhole(store.rooms, store), players: whileWhole(store.players, store) };
}

/** A restore can begin under a running server, which must then show nobody a part of the data. */
function whileWhole<Part extends object>(part: Part, store: Store): Part {
  const guarded = Object.entries(part).map(([name, call]) => {
    const refuse = () => {
      // These are iterated, not awaited.
      if (['codes', 'scan', 'blobs'].includes(name)) throw new UserError(HALF_RESTORED);
      return Promise.reject(new UserError(HALF_RESTORED));
    };
    return [name, (...args: unknown[]) => (store.problem() === HALF_RESTORED ? refuse() : call(...args))];
  });
  return Object.fromEntries(guarded);
}

async function openDriver(options: StoreOptions): Promise<Store> {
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
