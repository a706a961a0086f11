import { setTimeout as sleep } from 'node:timers/promises';
import type { RedisServer } from '../../support/redis.ts';
import { onRedis, onSqlite, type ParlorService, redisInfo } from '../contenders/parlor.ts';
import { accepted, openRoom } from '../contenders/parlor-room.ts';
import { printTable, printTargets, progress, round } from '../report.ts';
import { playWords } from './results.ts';
import { chosen, scenario, using } from './scenario.ts';

type Sizes = Record<'minutes' | 'rate' | 'players' | 'settle', number>;

/** Compiled code and caches go on growing a little after the warm-up. */
const HEAP_SLACK = 1.1;

const LABELS = {
  heapMb: 'Heap, MB',
  timers: 'Timers',
  sockets: 'Connections',
  subscriptions: 'Redis subscriptions',
  lastingKeys: 'Redis keys with no expiry',
  expiringKeys: 'Redis keys that will expire (idle rooms, match pages)',
};

export const churn = scenario({
  about: 'Rooms coming and going, and what they leave behind',
  sizes: {
    minutes: [20, 'minutes of traffic, after a tenth as many to warm up'],
    rate: [5, 'new rooms a second'],
    players: [4, 'players in each'],
    settle: [690, 'seconds of quiet before each reading; the limits remember a guest for ten minutes'],
  },
  async run(options) {
    const summary: Record<string, object> = {};
    for (const contender of chosen([onRedis(options), onSqlite(options)], options)) {
      const { before, after, rooms } = await using(contender, (service) => measure(service, options));
      const keys = Object.keys(before) as (keyof typeof LABELS)[];
      printTable(
        [`${contender.name}, ${rooms} rooms`, 'Before', 'After'],
        keys.map((key) => [LABELS[key], before[key]!, after[key]!]),
      );
      const limit = (key: keyof typeof LABELS) => round(before[key]! * (key === 'heapMb' ? HEAP_SLACK : 1));
      printTargets(keys.filter((key) => key !== 'expiringKeys').map((key) => [LABELS[key], after[key]!, limit(key)]));
      summary[contender.name] = { rooms, before, after };
    }
    return summary;
  },
});

async function measure(service: ParlorService, sizes: Sizes) {
  await traffic(service, { ...sizes, minutes: sizes.minutes / 10 });
  const before = await reading(service, sizes.settle);
  const rooms = await traffic(service, sizes);
  return { before, rooms, after: await reading(service, sizes.settle) };
}

async function traffic(service: ParlorService, { minutes, rate, players }: Sizes) {
  const total = Math.ceil(minutes * 60 * rate);
  const start = performance.now();
  const visits: Promise<void>[] = [];
  let failure: unknown;
  for (let index = 0; index < total && !failure; index++) {
    await sleep(Math.max(0, start + (index * 1000) / rate - performance.now()));
    if (index % Math.ceil(30 * rate) === 0) progress(`Room ${index + 1} of ${total}`);
    visits.push(visit(service.urls, players, index).catch((error) => void (failure ??= error)));
  }
  await Promise.all(visits);
  if (failure) throw failure;
  return total;
}

/** In turn: a lobby that is never used, a round that everyone drops out of, and a match played out and left. */
async function visit(urls: string[], players: number, index: number) {
  const room = await openRoom(urls, { players, settings: { seconds: 15 }, isFull: () => true });
  const host = room.guests[0]!;
  if (index % 3 > 0) await playWords(room, await room.deal(), 4);
  if (index % 3 === 2) {
    await accepted(host.send({ type: 'endRound', round: 1 }));
    await Promise.all(room.guests.map((member) => member.library!.leave()));
  }
  for (const member of room.guests) member.close();
}

async function reading(service: ParlorService, settle: number): Promise<Partial<Record<keyof typeof LABELS, number>>> {
  progress(`Quiet for ${settle} s`);
  await sleep(settle * 1000);
  const { heapUsed, timers, sockets } = await service.usage(true);
  return { heapMb: round(heapUsed / 2 ** 20), timers, sockets, ...(service.redis && (await inRedis(service.redis))) };
}

async function inRedis(redis: RedisServer) {
  const field = await redisInfo(redis, 'stats');
  const keyspace = String(await redis.call('INFO', 'keyspace')).match(/keys=(\d+),expires=(\d+)/);
  const [keys, expiringKeys] = [Number(keyspace?.[1] ?? 0), Number(keyspace?.[2] ?? 0)];
  const subscriptions = field('pubsub_channels') + field('pubsubshard_channels');
  return { subscriptions, lastingKeys: keys - expiringKeys, expiringKeys };
}
