import { every, systemClock } from '../../clock.ts';
import type { Logger } from '../../log.ts';
import { UserError } from '../../user-error.ts';
import { checkFormat, FORMAT_VERSION, messageOf, type Store, type StoreOptions } from '../store.ts';
import { type RedisAddress, readRedisUrl } from './address.ts';
import { type Client, type Connections, connect } from './connect.ts';
import { lua } from './lua.ts';
import { Notices } from './notices.ts';
import { redisPlayers } from './players.ts';
import { redisNodes, redisRooms } from './rooms.ts';
import { RedisClock } from './time.ts';

const PROBE_EVERY_MS = 1000;

const raiseFormat = lua<number>(`
  local found = tonumber(redis.call('GET', KEYS[1]) or 0)
  if found < tonumber(ARGV[1]) then redis.call('SET', KEYS[1], ARGV[1]) end
  return found`);

export async function openRedis(url: string, options: StoreOptions): Promise<Store> {
  const { redisPrefix: prefix = 'parlor:', serving, trustClock } = options;
  if (/[{}]/.test(prefix)) throw new UserError('REDIS_PREFIX cannot hold { or }, which Redis reads as a hash tag.');
  const address = readRedisUrl(url);
  const { description } = address;
  const log = options.log.child({ store: description });
  const connections = await connect(address, serving ? 2000 : 30_000);
  const { redis } = connections;
  const formatKey = `${prefix}format`;
  const time = new RedisClock(options.clock);
  const clock = trustClock ? options.clock : time;
  // Channels are shared by all of a server's databases.
  const notices = new Notices(connections, `${prefix}notices:${address.db}:`, log);

  const checkData = async () => checkFormat(await raiseFormat(redis, [formatKey], FORMAT_VERSION), description);
  try {
    await checkServer(redis, address, log);
    await checkData();
    await time.read(redis, formatKey);
  } catch (error) {
    connections.close();
    throw error instanceof UserError ? error : new UserError(`Cannot use ${description}: ${messageOf(error)}`);
  }

  const health = watch(connections, log, async (recovering) => {
    // Redis may have come back empty, or a newer Parlor may have started on it.
    await Promise.all([time.read(redis, formatKey), checkData(), connections.subscriber.ping()]);
    if (recovering) await notices.restore();
  });

  return {
    rooms: redisRooms(redis, prefix, clock, notices),
    nodes: redisNodes(redis, prefix, clock),
    players: redisPlayers(redis, prefix, clock),
    clock,
    description,
    ready: health.ready,
    async close() {
      const wasReady = health.ready();
      health.stop();
      // Appends wait for the end of the turn to be sent.
      await new Promise(setImmediate);
      // Replies come in order, so this one means that nothing is left in flight.
      if (wasReady) await redis.ping().catch(() => {});
      connections.close();
    },
  };
}

async function checkServer(redis: Client, { kind, description }: RedisAddress, log: Logger): Promise<void> {
  const info = await redis.info();
  const field = (name: string) => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1] ?? '';
  const refuse = (problem: string) => new UserError(`${description} ${problem}.`);
  const version = field('redis_version');
  if (Number.parseInt(version, 10) < 7) throw refuse(`is version ${version}, and Parlor needs 7 or later`);
  if (kind === 'single') {
    const mode = field('redis_mode');
    if (mode === 'cluster' || mode === 'sentinel')
      throw refuse(`is in ${mode} mode: use redis+${mode}:// in REDIS_URL`);
    if (field('role') === 'slave') throw refuse('is a read-only replica: put its master in REDIS_URL');
  }
  if (Number(field('maxmemory')) > 0 && field('maxmemory_policy') !== 'noeviction') {
    log.warn('Redis will evict live rooms when it is full. Set its maxmemory-policy to noeviction.');
  }
}

/** Runs `probe` each second and on every reconnect. It is `recovering` until it has succeeded on these connections. */
function watch(
  { redis, subscriber }: Connections,
  log: Logger,
  probe: (recovering: boolean) => Promise<void>,
): { ready(): boolean; stop(): void } {
  let ready = true;
  let stopped = false;
  let failures = 0;

  function fail(error: unknown): void {
    if (ready && !stopped) log.error({ reason: messageOf(error) }, 'Lost Redis; reconnecting');
    ready = false;
    failures++;
  }

  async function check(): Promise<void> {
    const before = failures;
    try {
      await probe(!ready);
      if (ready || stopped || failures !== before) return;
      ready = true;
      log.info('Redis is back');
    } catch (error) {
      fail(error);
    }
  }

  for (const client of [redis, subscriber]) {
    client.on('close', () => fail('The connection closed.'));
    client.on('ready', () => redis.status === 'ready' && subscriber.status === 'ready' && void check());
  }
  // The network keeps real time even when the games do not.
  const cancel = every(systemClock, PROBE_EVERY_MS, check);
  return {
    ready: () => ready && !stopped,
    stop() {
      stopped = true;
      cancel();
    },
  };
}
