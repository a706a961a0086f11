// Fresh, empty stores of each kind.
//
//   describe.each(STORE_KINDS)('%s', (kind) => {
//     const backend = useBackend(kind);
//     test('…', async () => { const store = await backend.open({ clock }); });
//   });

import { randomUUID } from 'node:crypto';
import { systemClock } from '@parlor/server/clock';
import { SHARDS } from '@parlor/server/features';
import { createLog } from '@parlor/server/log';
import { openStore, type StoreOptions } from '@parlor/server/store/open';
import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest';
import { hasRedis, startCluster, startRedis, startSentinel } from './redis.ts';
import { tempDir } from './temp.ts';

const SERVERS = {
  sqlite: async () => undefined,
  redis: () => startRedis(),
  tls: () => startRedis({ tls: true, password: 'p@ss/w:rd#1' }),
  sentinel: startSentinel,
  cluster: () => startCluster(),
};

export type StoreKind = keyof typeof SERVERS;

/** The two implementations. The other kinds are more ways to reach Redis. */
export const STORE_KINDS: StoreKind[] = ['sqlite', 'redis'];

/** Closed when the test ends. A clock that is given is trusted, even on Redis. */
export async function openTestStore(options: Partial<StoreOptions> = {}) {
  const store = await openStore({
    shards: SHARDS,
    serving: false,
    clock: systemClock,
    trustClock: options.clock !== undefined,
    log: createLog('silent'),
    ...options,
    dataDir: options.dataDir ?? tempDir(),
  });
  onTestFinished(() => store.close());
  return store;
}

/** Runs the kind's servers for the enclosing `describe`, whose tests are skipped if they need Redis and it is missing. */
export function useBackend(kind: StoreKind) {
  let server: { url: string; stop(): Promise<void> } | undefined;
  const possible = kind === 'sqlite' || hasRedis;
  beforeAll(async () => {
    if (possible) server = await SERVERS[kind]();
  });
  beforeEach(({ skip }) => skip(!possible));
  afterAll(() => server?.stop());

  /** Settings for an empty place. Give them to `open` twice, or to a server, to share its data. */
  const place = () => ({ dataDir: tempDir(), redisUrl: server?.url, redisPrefix: `${randomUUID().slice(0, 8)}:` });
  return { place, open: (options: Partial<StoreOptions> = {}) => openTestStore({ ...place(), ...options }) };
}
