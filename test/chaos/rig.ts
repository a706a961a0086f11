// Three server processes and one Redis, which each reaches through a relay that can fail; or one process on SQLite.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { built } from '../support/build.ts';
import { type ServerProcess, spawnServer } from '../support/process.ts';
import { startRedis } from '../support/redis.ts';
import { type Relay, startRelay } from '../support/relay.ts';
import { hasShim } from '../support/shim.ts';
import { tempDir } from '../support/temp.ts';

export interface Node {
  server: ServerProcess;
  toRedis: Relay;
}

export type Rig = Awaited<ReturnType<typeof startRig>>;

export async function spawnSkewed(env: object = {}) {
  const skew = new URL('skew.js', import.meta.url).href;
  const command = [process.execPath, '--import', skew, `${await built('server')}/cli.js`];
  return spawnServer({ command, env: { ...env, CLOCK_SKEW_FILE: join(tempDir(), 'skew') } });
}

/** Sets the date of a node's machine back or forwards, at once and for its later starts. */
export function stepDate({ env, child }: ServerProcess, ms: number) {
  const file = env.CLOCK_SKEW_FILE!;
  writeFileSync(file, String((existsSync(file) ? Number(readFileSync(file, 'utf8')) : 0) + ms));
  child.kill('SIGUSR2');
}

/** It has no Redis, so only `SQLITE_FAULTS` can strike it. */
export async function startSqliteRig() {
  const server = await spawnSkewed();
  return {
    nodes: [{ server }],
    spawnWitness: async () => ({ url: server.url, kill() {} }),
    stop: () => server.kill(),
  } as unknown as Rig;
}

export async function startRig() {
  // Redis writes its log before each reply, so killing its process takes nothing back.
  const config = ['appendfsync no', 'auto-aof-rewrite-percentage 0'];
  const redis = await startRedis({ persist: true, config, steppable: hasShim });
  const spawnOn = (port: number) => spawnSkewed({ REDIS_URL: `redis://127.0.0.1:${port}` });
  const nodes: Node[] = await Promise.all(
    [0, 1, 2].map(async () => {
      const toRedis = await startRelay(() => redis.port);
      return { toRedis, server: await spawnOn(toRedis.port) };
    }),
  );
  return {
    redis,
    nodes,
    /** A node that has seen nothing, so that all it says comes from Redis. */
    spawnWitness: () => spawnOn(redis.port),
    async stop() {
      await Promise.all(nodes.map(({ server }) => server.kill()));
      for (const { toRedis } of nodes) toRedis.close();
      await redis.stop();
    },
  };
}

/** 0 if nothing answers. */
export async function readiness({ port }: ServerProcess) {
  const response = await fetch(`http://127.0.0.1:${port}/readyz`, { headers: { connection: 'close' } }).catch(() => {});
  return response?.status ?? 0;
}

export async function api({ port }: ServerProcess, path: string) {
  return (await fetch(`http://127.0.0.1:${port}/api/${path}`)).json();
}
