// The write that every move makes. A call costs more than what it does, so the appends of one turn share one.

import { batched } from '../batched.ts';
import type { Append, RoomStore } from '../rooms.ts';
import { KEPT_ENTRIES, REMEMBER_MS } from '../store.ts';
import type { Client } from './connect.ts';
import { headLine } from './lines.ts';
import { lua } from './lua.ts';
import type { Notices } from './notices.ts';

/** Redis serves nobody else during a script. */
const MAX_PER_SCRIPT = 100;

// Each argument costs both sides more than its bytes do, so an append is one: its ttl, how to publish it, its
// channel, the head before it, and its own line. Answers 1 if written now, 2 if written before, and 0 on a conflict.
const APPEND = `
  local function append(room, request)
    local ttl, how, channel, after, at, head, version = string.match(request, '^(%d+) (%a)([^\\n]+)\\n(%d+\\n[^\\n]*\\n)()((%d+)\\n[^\\n]*\\n)')
    local found = redis.call('HGET', room, 'head')
    if found ~= after then return found == head and 2 or 0 end
    local line = string.sub(request, at)
    redis.call('HSET', room, 'head', head, version, line)
    redis.call('PEXPIRE', room, ttl)
    if how ~= 'q' or redis.call('PUBSUB', 'NUMSUB', channel)[2] ~= 1 then
      redis.call(how == 's' and 'SPUBLISH' or 'PUBLISH', channel, 'e' .. after .. line)
    end
    return 1, head, version, ttl
  end`;

const appendAll = lua<number[]>(`${APPEND}
  local written = {}
  for index = 1, #KEYS do written[index] = append(KEYS[index], ARGV[index]) end
  return written`);

const appendWithSnapshot = lua<number>(`${APPEND}
  local room, tombstone, snapshot, keep, list = KEYS[1], KEYS[2], ARGV[2], ARGV[3], ARGV[4]
  local written, head, version, ttl = append(room, ARGV[1])
  if written ~= 1 then return written end
  local first = tonumber(redis.call('HGET', room, 'first'))
  local kept = math.max(first, version - keep)
  local old = {}
  for each = first, kept - 1 do
    old[#old + 1] = each
    if #old == 500 or each == kept - 1 then
      redis.call('HDEL', room, unpack(old))
      old = {}
    end
  end
  redis.call('HSET', room, 'snapshot', head .. snapshot, 'first', kept)
  if list then redis.call('HSET', room, 'list', list) end
  redis.call('SET', tombstone, 1, 'PX', ttl + ${REMEMBER_MS})
  return 1`);

export function redisAppend(
  redis: Client,
  notices: Notices,
  keysOf: (code: string) => [room: string, tombstone: string],
): RoomStore['append'] {
  function requestOf(code: string, { after, entry, ttlMs }: Append): string {
    // Sharded, quiet unless someone else listens, or plain. On a Cluster a subscription can move without our knowing.
    const how = redis.isCluster ? 's' : notices.hasLoneListener(code) ? 'q' : 'p';
    return `${Math.ceil(ttlMs)} ${how}${notices.channel(code)}\n${headLine(after)}${headLine(entry)}${entry.data}`;
  }

  function write(appends: [code: string, append: Append][]): Promise<number[]> {
    const keys = appends.map(([code]) => keysOf(code)[0]);
    return appendAll(redis, keys, ...appends.map(([code, append]) => requestOf(code, append)));
  }

  // On a Cluster no script may span two rooms.
  const add = batched(write, redis.isCluster ? 1 : MAX_PER_SCRIPT);
  return async (code, append) => {
    const { snapshot, wordList, dropEarlier } = append;
    if (snapshot === undefined) return (await add([code, append])) > 0;
    const rest = [snapshot, dropEarlier ? 0 : KEPT_ENTRIES, ...(wordList === undefined ? [] : [wordList])];
    return (await appendWithSnapshot(redis, keysOf(code), requestOf(code, append), ...rest)) > 0;
  };
}
