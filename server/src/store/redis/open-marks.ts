// The index of rooms that have work to finish. On a Cluster it comes in parts, so that no one master takes it all.

import type { Clock } from '../../clock.ts';
import type { OpenMark, RoomStore } from '../rooms.ts';
import { REMEMBER_MS, stampAt } from '../store.ts';
import type { Client } from './connect.ts';
import { lua } from './lua.ts';

const CLUSTER_PARTS = 16;

const STAMP = `
  local function stamp(code)
    local new = math.max(ARGV[1], (redis.call('ZSCORE', KEYS[1], code) or 0) + 1)
    redis.call('ZADD', KEYS[1], new, code)
    redis.call('PEXPIRE', KEYS[1], ${REMEMBER_MS})
    return { code, new }
  end`;

const markOpen = lua<null>(`${STAMP} stamp(ARGV[2])`);

const claimOpen = lua<[string, number][]>(`${STAMP}
  local marks = redis.call('ZRANGE', KEYS[1], '-inf', '(' .. ARGV[2], 'BYSCORE', 'LIMIT', 0, ARGV[3])
  for index, code in ipairs(marks) do marks[index] = stamp(code) end
  return marks`);

const clearOpen = lua<null>(`
  if tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1])) == tonumber(ARGV[2]) then redis.call('ZREM', KEYS[1], ARGV[1]) end`);

export function openMarks(
  redis: Client,
  prefix: string,
  clock: Clock,
): Pick<RoomStore, 'markOpen' | 'claimOpen' | 'clearOpen'> {
  // The first part is the whole index of format 1, and may hold any room.
  const first = `${prefix}open-rooms`;
  const parts = Array.from({ length: redis.isCluster ? CLUSTER_PARTS : 1 }, (_, n) => (n ? `${first}:${n}` : first));
  const partOf = (code: string): string =>
    parts[[...code].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0) % parts.length] ?? first;
  let turn = 0;

  return {
    async markOpen(code) {
      await markOpen(redis, [partOf(code)], stampAt(clock.now()), code);
    },

    async claimOpen(ageMs, limit) {
      const marks: OpenMark[] = [];
      for (let left = parts.length; left > 0 && marks.length < limit; left--) {
        const times = [stampAt(clock.now()), stampAt(clock.now() - ageMs + 1)];
        const claimed = await claimOpen(redis, [parts[turn++ % parts.length] ?? first], ...times, limit - marks.length);
        marks.push(...claimed.map(([code, stamp]) => ({ code, stamp })));
      }
      return marks;
    },

    async clearOpen({ code, stamp }) {
      await Promise.all([...new Set([partOf(code), first])].map((part) => clearOpen(redis, [part], code, stamp)));
    },
  };
}
