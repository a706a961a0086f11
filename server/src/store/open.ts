import type { Store, StoreOptions } from './store.ts';

/** Redis if it has an address, else SQLite. Only the driver in use is loaded. Throws `UserError`. */
export async function openStore(options: StoreOptions): Promise<Store> {
  if (options.redisUrl) return (await import('./redis/open.ts')).openRedis(options.redisUrl, options);
  return (await import('./sqlite/open.ts')).openSqlite(options);
}
