// The built server, as a host would run it.

import { join, resolve } from 'node:path';
import { built } from '../../support/build.ts';
import { type RedisServer, startRedis } from '../../support/redis.ts';
import { tempDir } from '../../support/temp.ts';
import { pinServer } from '../cores.ts';
import { spawnMeasured, type Usage } from '../measured.ts';
import type { CommonOptions } from '../scenarios/scenario.ts';
import type { RoomPlan } from './contender.ts';
import { openRoom, type ParlorRoom } from './parlor-room.ts';

/** The whole load comes from one address, so the limits on an address are raised, and still checked. */
const ROOMY = Object.fromEntries(
  ['CONNECTIONS', 'ROOMS', 'GUESTS', 'REQUESTS'].map((what) => [`${what}_PER_ADDRESS`, '1000000']),
);

export type ParlorService = Awaited<ReturnType<typeof startParlor>>;

export const onSqlite = (options: CommonOptions) => ({ name: 'sqlite', start: () => startParlor(options, 1) });

export const onRedis = (options: CommonOptions, nodes = 1) => ({
  name: nodes === 1 ? 'redis' : `redis-${nodes}-nodes`,
  start: async () => startParlor(options, nodes, await startPinnedRedis()),
});

export async function startParlor({ profile, env: more }: CommonOptions, count: number, redis?: RedisServer) {
  const cli = join(await built('server'), 'cli.js');
  const dataDir = tempDir();
  const env = { ...ROOMY, ...more, DATA_DIR: dataDir, ...(redis && { REDIS_URL: redis.url }) };
  const flags = profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(profile)}`] : [];
  const nodes = await Promise.all(Array.from({ length: count }, () => spawnMeasured(cli, env, flags)));
  const urls = nodes.map(({ server }) => server.url);
  const rooms: ParlorRoom[] = [];

  return {
    urls,
    redis,
    dataDir,
    async openRoom(plan: RoomPlan) {
      const room = await openRoom(urls, plan);
      rooms.push(room);
      return room;
    },
    runChores: () => Promise.all(nodes.map((node) => node.runChores())),
    async usage(collect?: boolean) {
      const [total, ...others] = await Promise.all(nodes.map((node) => node.usage(collect)));
      for (const other of others) for (const key of Object.keys(other) as (keyof Usage)[]) total![key] += other[key];
      if (redis) total!.cpuUs += await redisCpuUs(redis);
      return total!;
    },
    async stop() {
      for (const room of rooms) for (const client of room.clients) client.close();
      // A profile is written on the way out.
      await Promise.all(nodes.map(({ server }) => (profile ? server.stop() : server.kill())));
      await redis?.stop();
    },
  };
}

/** With an append-only file that is synced each second, so that its CPU is measured and not its disk. */
async function startPinnedRedis() {
  const redis = await startRedis({ persist: true });
  pinServer((await redisInfo(redis, 'server'))('process_id'));
  return redis;
}

export async function redisCpuUs(redis: RedisServer) {
  const field = await redisInfo(redis, 'cpu');
  const kinds = ['sys', 'user', 'sys_children', 'user_children'];
  return kinds.reduce((sum, kind) => sum + field(`used_cpu_${kind}`) * 1e6, 0);
}

export async function redisInfo(redis: RedisServer, section: string) {
  const info = String(await redis.call('INFO', section));
  return (field: string) => Number(info.match(new RegExp(`^${field}:(.*)$`, 'm'))![1]);
}
