// A room is one hash: `head`, `snapshot`, `list`, `first` (the oldest version kept) and a field for each version. One key
// means one expiry to renew per move, and that a room is never half there. A second key outlives it, as its tombstone.

import type { Clock } from '../../clock.ts';
import type { NodeStore, RoomStore } from '../rooms.ts';
import { REMEMBER_MS } from '../store.ts';
import { redisAppend } from './append.ts';
import type { Client } from './connect.ts';
import { headLine, RECHECK, readEntry, signalNotice } from './lines.ts';
import { lua } from './lua.ts';
import type { Notices } from './notices.ts';
import { openMarks } from './open-marks.ts';
import { scanKeys } from './scan.ts';

const LINES_AFTER = `
  local function holds(version, head)
    local line = redis.call('HGET', KEYS[1], version)
    return line and string.sub(line, 1, #head) == head
  end
  local function linesAfter(version, lines)
    while true do
      version = version + 1
      local line = redis.call('HGET', KEYS[1], version)
      if not line then return lines end
      lines[#lines + 1] = line
    end
  end`;

const create = lua<number>(`${LINES_AFTER}
  local version, head, data, ttl, list = unpack(ARGV)
  if redis.call('EXISTS', KEYS[1]) == 1 then return holds(version, head) and 1 or 0 end
  redis.call('HSET', KEYS[1], 'head', head, 'snapshot', head .. data, 'first', version, version, head)
  if list ~= '' then redis.call('HSET', KEYS[1], 'list', list) end
  redis.call('PEXPIRE', KEYS[1], ttl)
  redis.call('SET', KEYS[2], 1, 'PX', ttl + ${REMEMBER_MS})
  return 1`);

const load = lua<[list: string | null, snapshot: string, ...entries: string[]] | number>(`${LINES_AFTER}
  local snapshot = redis.call('HGET', KEYS[1], 'snapshot')
  if not snapshot then return redis.call('EXISTS', KEYS[2]) end
  return linesAfter(string.match(snapshot, '^%d+'), { redis.call('HGET', KEYS[1], 'list'), snapshot })`);

const since = lua<string[] | 0>(`${LINES_AFTER}
  return holds(ARGV[1], ARGV[2]) and linesAfter(ARGV[1], {}) or 0`);

const remove = lua<null>(`
  if redis.call('DEL', KEYS[1]) == 1 then redis.call('SET', KEYS[2], 1, 'PX', ${REMEMBER_MS}) end
  redis.call(ARGV[1], ARGV[2], '${RECHECK}')`);

const heartbeat = lua<string[]>(`
  redis.call('ZADD', KEYS[1], ARGV[2] + ARGV[3], ARGV[1])
  redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', ARGV[2])
  redis.call('PEXPIRE', KEYS[1], ${REMEMBER_MS})
  return redis.call('ZRANGE', KEYS[1], 0, -1)`);

export function redisRooms(redis: Client, prefix: string, clock: Clock, notices: Notices): RoomStore {
  const roomKey = (code: string) => `${prefix}room:{${code}}`;
  const keysOf = (code: string): [string, string] => [roomKey(code), `${prefix}tombstone:{${code}}`];

  return {
    async create(code, snapshot, ttlMs, wordList) {
      const args = [snapshot.version, headLine(snapshot), snapshot.data, Math.ceil(ttlMs), wordList ?? ''];
      return (await create(redis, keysOf(code), ...args)) === 1;
    },

    async load(code) {
      const found = await load(redis, keysOf(code));
      if (typeof found === 'number') return found === 1 ? 'expired' : 'unknown';
      const [wordList, snapshot, ...entries] = found;
      return { snapshot: readEntry(snapshot), entries: entries.map(readEntry), wordList };
    },

    async since(code, head) {
      const lines = await since(redis, [roomKey(code)], head.version, headLine(head));
      return lines === 0 ? null : lines.map(readEntry);
    },

    append: redisAppend(redis, notices, keysOf),

    async remove(code) {
      await remove(redis, keysOf(code), notices.publishCommand, notices.channel(code));
    },

    async *codes() {
      const seen = new Set<string>();
      for await (const keys of scanKeys(redis, prefix, 'room:{*}')) {
        for (const key of keys) seen.add(key.slice(key.indexOf('{') + 1, -1));
      }
      yield* seen;
    },

    subscribe: (code, listener) => notices.subscribe(code, listener),

    signal: (code, text) => notices.publish(code, signalNotice(text)),

    ...openMarks(redis, prefix, clock),
  };
}

export function redisNodes(redis: Client, prefix: string, clock: Clock): NodeStore {
  return { heartbeat: (node, ttlMs) => heartbeat(redis, [`${prefix}nodes`], node, clock.now(), ttlMs) };
}
