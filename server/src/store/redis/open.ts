import { UserError } from '../../user-error.ts';
import {
  checkFormat,
  checkFound,
  checkWhole,
  FORMAT_VERSION,
  HALF_RESTORED,
  OLDER_SERVER,
  type Store,
  type StoreOptions,
} from '../store.ts';
import { readRedisUrl } from './address.ts';
import { causeOf } from './causes.ts';
import { connect } from './connect.ts';
import { checkServer, playProbe, watch } from './health.ts';
import { redisListings } from './listings.ts';
import { lua } from './lua.ts';
import { Notices } from './notices.ts';
import { redisPlayers } from './players.ts';
import { redisNodes, redisRooms } from './rooms.ts';
import { scanKeys } from './scan.ts';
import { RedisTime } from './time.ts';

/** Not all under the prefix, which another installation's may begin with. Rooms leave their tombstones. */
const DATA_KEYS = ['{*}:*', 'blob:*', 'open-rooms*'];

const raiseFormat = lua<number>(`
  local found = tonumber(redis.call('GET', KEYS[1]) or 0)
  if found < tonumber(ARGV[1]) then redis.call('SET', KEYS[1], ARGV[1]) end
  return found`);

export async function openRedis(url: string, options: StoreOptions): Promise<Store> {
  const { redisPrefix: prefix = 'parlor:', serving, purpose, trustClock } = options;
  if (/[{}]/.test(prefix)) throw new UserError('REDIS_PREFIX cannot hold { or }, which Redis reads as a hash tag.');
  const address = readRedisUrl(url);
  const { description } = address;
  const log = options.log.child({ store: description });
  const connections = await connect(address, serving ? 2000 : 30_000);
  const { redis } = connections;
  const formatKey = `${prefix}format`;
  const restoringKey = `${prefix}restoring`;
  const time = new RedisTime(redis, `${prefix}clock`, options.clock);
  const [clock, steady] = trustClock ? [options.clock, options.clock] : [time.date, time.steady];
  // Channels are shared by all of a server's databases.
  const notices = new Notices(connections, `${prefix}notices:${address.db}:`, log);

  const nodes = redisNodes(redis, prefix, steady);

  const readTime = () => time.read(serving && !trustClock);
  async function checkData(): Promise<void> {
    const found = await raiseFormat(redis, [formatKey], purpose === 'read' ? 0 : FORMAT_VERSION);
    checkFormat(found, 'Redis');
    if (serving && (await redis.exists(restoringKey))) throw new UserError(HALF_RESTORED);
  }
  // A command must still be able to take a backup of a Redis that is full.
  const checkPlay = serving ? playProbe(connections, prefix) : async () => {};
  let isNew: boolean;
  try {
    await checkServer(redis, address, log);
    const format = await raiseFormat(redis, [formatKey], 0);
    isNew = format === 0;
    checkFound(!isNew, description, options);
    checkFormat(format, description);
    checkWhole(!(await redis.exists(restoringKey)), description, options);
    await readTime();
    const upgrades = !serving && purpose !== 'read' && !isNew && format < FORMAT_VERSION;
    if (upgrades && (await nodes.heartbeat('command', 0)).length > 0)
      throw new UserError(`Another Parlor is serving from ${description}. ${OLDER_SERVER}`);
    await checkData();
    await checkPlay(true);
  } catch (error) {
    connections.close();
    throw error instanceof UserError ? error : new UserError(`Cannot use ${description}: ${causeOf(error)}`);
  }

  const health = watch(connections, log, async (recovering) => {
    // Redis may have come back empty, or a newer Parlor may have started on it.
    await Promise.all([readTime(), checkData(), connections.pubsub.ping(), checkPlay(recovering)]);
    if (recovering) await notices.restore();
  });

  const rooms = redisRooms(redis, prefix, steady, notices);
  const ready = () => health.problem() === null;
  return {
    rooms,
    nodes,
    players: redisPlayers(redis, prefix, clock, options.shards),
    listings: redisListings(redis, prefix, steady),
    clock,
    steady,
    description,
    isNew,
    ready,
    problem: health.problem,
    async replace(fill) {
      await redis.set(restoringKey, 1);
      for await (const code of rooms.codes()) await rooms.remove(code);
      for (const pattern of DATA_KEYS) {
        for await (const keys of scanKeys(redis, prefix, pattern))
          await Promise.all(keys.map((key) => redis.unlink(key)));
      }
      await fill();
      await redis.del(restoringKey);
    },
    async close() {
      const wasReady = ready();
      health.stop();
      // Appends wait for the end of the turn to be sent.
      await new Promise(setImmediate);
      // Replies come in order, so this one means that nothing is left in flight.
      if (wasReady) await redis.ping().catch(() => {});
      connections.close();
    },
  };
}
