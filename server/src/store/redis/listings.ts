// A list is a sorted set of expiries and a hash of texts. Each list has its own hash tag, so they spread over a Cluster.

import type { Clock } from '../../clock.ts';
import type { ListingStore } from '../listings.ts';
import type { Client } from './connect.ts';
import { lua } from './lua.ts';

const KEYS_MS = 60_000;
/** Of each call. A queue is seldom longer than one, since whoever comes takes whoever waits. */
const MOST_LOOKED_AT = 100;

const COMMON = `
  local expiries, texts, now = KEYS[1], KEYS[2], ARGV[1]
  local function drop(key)
    redis.call('ZREM', expiries, key)
    redis.call('HDEL', texts, key)
  end
  local function live(limit)
    return redis.call('ZRANGE', expiries, '(' .. now, '+inf', 'BYSCORE', 'LIMIT', 0, limit)
  end
  local function put(key, text, ttl)
    redis.call('ZADD', expiries, now + ttl, key)
    redis.call('HSET', texts, key, text)
    for _, old in ipairs(redis.call('ZRANGE', expiries, '-inf', now, 'BYSCORE', 'LIMIT', 0, ${MOST_LOOKED_AT})) do drop(old) end
    for _, each in ipairs(KEYS) do redis.call('PEXPIRE', each, ${KEYS_MS}) end
  end`;

const put = lua<null>(`${COMMON} put(ARGV[2], ARGV[3], ARGV[4])`);

const read = lua<(string | null)[]>(`${COMMON}
  local keys = live(ARGV[2])
  return #keys > 0 and redis.call('HMGET', texts, unpack(keys)) or {}`);

const take = lua<string | null>(`${COMMON}
  local keys = live(${MOST_LOOKED_AT})
  for _, key in ipairs(keys) do
    if redis.call('HGET', texts, key) == ARGV[2] then return key end
  end
  if keys[1] then drop(keys[1]) elseif ARGV[3] then put(ARGV[3], ARGV[2], ARGV[4]) end
  return keys[1]`);

export function redisListings(redis: Client, prefix: string, clock: Clock): ListingStore {
  const keysOf = (list: string) => [`${prefix}listed:{${list}}`, `${prefix}listings:{${list}}`];
  return {
    async put(list, { key, text, ttlMs }) {
      await put(redis, keysOf(list), clock.now(), key, text, ttlMs);
    },
    read: async (list, limit) => (await read(redis, keysOf(list), clock.now(), limit)).filter((text) => text !== null),
    take: (list, text, instead) =>
      take(redis, keysOf(list), clock.now(), text, ...(instead ? [instead.key, instead.ttlMs] : [])),
  };
}
