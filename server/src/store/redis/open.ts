import { UserError } from '../../user-error.ts';
import { checkFormat, FORMAT_VERSION, type Store, type StoreOptions } from '../store.ts';
import { readRedisUrl } from './address.ts';
import { causeOf } from './causes.ts';
import { connect } from './connect.ts';
import { checkServer, playProbe, watch } from './health.ts';
import { redisListings } from './listings.ts';
import { lua } from './lua.ts';
import { Notices } from './notices.ts';
import { redisPlayers } from './players.ts';
import { redisNodes, redisRooms } from './rooms.ts';
import { RedisClock } from './time.ts';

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
  // A command must still be able to take a backup of a Redis that is full.
  const checkPlay = serving ? playProbe(connections, prefix) : async () => {};
  try {
    await checkServer(redis, address, log);
    await checkData();
    await time.read(redis, formatKey);
    await checkPlay(true);
  } catch (error) {
    connections.close();
    throw error instanceof UserError ? error : new UserError(`Cannot use ${description}: ${causeOf(error)}`);
  }

  const health = watch(connections, log, async (recovering) => {
    // Redis may have come back empty, or a newer Parlor may have started on it.
    await Promise.all([time.read(redis, formatKey), checkData(), connections.pubsub.ping(), checkPlay(recovering)]);
    if (recovering) await notices.restore();
  });

  return {
    rooms: redisRooms(redis, prefix, clock, notices),
    nodes: redisNodes(redis, prefix, clock),
    players: redisPlayers(redis, prefix, clock),
    listings: redisListings(redis, prefix, clock),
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
