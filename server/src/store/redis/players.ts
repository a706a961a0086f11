// A shard's documents, indexes and counters share a hash tag, so that one script commits them, on a cluster too.
// Blobs, which are most of the bytes, carry no tag and spread over the cluster.

import type { Clock } from '../../clock.ts';
import type { Blob, Commit, PlayerStore, Range } from '../players.ts';
import { groupByShard, MAIN_SHARD, type Shards } from '../shards.ts';
import type { Client } from './connect.ts';
import { lua } from './lua.ts';
import { scanKeys, whileSlotsRest } from './scan.ts';

const SCAN_BATCH = 500;
/** Longer than a client can take to send a command again. */
const RECEIPT_MS = 10 * 60_000;

// KEYS[1] is the commit's receipt. Checks and writes name their keys by position in KEYS.
const commitScript = lua<number>(`
  if redis.call('EXISTS', KEYS[1]) == 1 then return 1 end
  for _, check in ipairs(cjson.decode(ARGV[1])) do
    if redis.call('HGET', KEYS[check[1]], check[2]) ~= check[3] then return 0 end
  end
  redis.call('SET', KEYS[1], '', 'PX', ${RECEIPT_MS})
  for _, write in ipairs(cjson.decode(ARGV[2])) do
    redis.call(write[1], KEYS[write[2]], unpack(write, 3))
  end
  return 1`);

// Leaves `text` false unless the blob has outlasted ARGV[1]. ARGV[2] is its new expiry, and ARGV[3] the time until then.
const READ_BLOB = `
  local stored = redis.call('GET', KEYS[1])
  local space = stored and string.find(stored, ' ', 1, true)
  local text = space and tonumber(string.sub(stored, 1, space - 1)) > tonumber(ARGV[1]) and string.sub(stored, space + 1)`;
const swapScript = lua<number>(`${READ_BLOB}
  if text ~= (ARGV[5] or false) then return 0 end
  redis.call('SET', KEYS[1], ARGV[2] .. ' ' .. ARGV[4], 'PX', ARGV[3])
  return 1`);
const retimeScript = lua<null>(`${READ_BLOB}
  if text then redis.call('SET', KEYS[1], ARGV[2] .. ' ' .. text, 'PX', ARGV[3]) end`);

export function redisPlayers(redis: Client, prefix: string, clock: Clock, shards: Shards): PlayerStore {
  const documentsKey = (shard: string, kind: string) => `${prefix}{${shard}}:documents:${kind}`;
  const indexKey = (shard: string, index: string) => `${prefix}{${shard}}:index:${index}`;
  const countersKey = `${prefix}{${MAIN_SHARD}}:counters`;
  const blobKey = (key: string) => `${prefix}blob:${key}`;

  async function read(kind: string, keys: string[]): Promise<(string | null)[]> {
    const found = new Map<string | undefined, string | null>();
    const reads = [...groupByShard(keys, (key) => shards.of(kind, key))].map(async ([shard, group]) => {
      const texts = await redis.hmget(documentsKey(shard, kind), ...group);
      for (const [i, text] of texts.entries()) found.set(group[i], text);
    });
    await Promise.all(reads);
    return keys.map((key) => found.get(key) ?? null);
  }

  async function range(index: string, wanted: Range): Promise<string[]> {
    const { after, before, limit } = wanted;
    const end = before === undefined ? '+' : `(${before}`;
    const reads = shards
      .ofRange(index, wanted)
      .map((shard) => redis.zrangebylex(indexKey(shard, index), `(${after}`, end, 'LIMIT', 0, limit));
    const parts = await Promise.all(reads);
    // The entries of sharded indexes are ASCII, which JavaScript orders as Redis does.
    return parts.length > 1 ? parts.flat().sort().slice(0, limit) : parts.flat();
  }

  async function commit(change: Commit): Promise<boolean> {
    const { id, documents, unlist, list, counts } = change;
    const shard = shards.ofCommit(change);
    const keys = [`${prefix}{${shard}}:receipt:${id}`];
    const at = (key: string) => keys.indexOf(key) + 1 || keys.push(key);
    const kindAt = (kind: string) => at(documentsKey(shard, kind));
    const checks = documents.map(({ kind, key, before }) => [kindAt(kind), key, before ?? false]);
    const writes = [
      ...documents
        .filter(({ before, after }) => before !== after)
        .map(({ kind, key, after }) =>
          after === null ? ['HDEL', kindAt(kind), key] : ['HSET', kindAt(kind), key, after],
        ),
      ...unlist.map(([index, entry]) => ['ZREM', at(indexKey(shard, index)), entry]),
      ...list.map(([index, entry]) => ['ZADD', at(indexKey(shard, index)), '0', entry]),
      ...Object.entries(counts).map(([name, count]) => ['HINCRBY', at(countersKey), name, String(count)]),
    ];
    return (await commitScript(redis, keys, JSON.stringify(checks), JSON.stringify(writes))) === 1;
  }

  // The expiry is stored too, so that the given clock decides it; Redis's own only frees the memory.
  async function readBlob(key: string): Promise<Blob | null> {
    const stored = await redis.get(blobKey(key));
    if (stored === null) return null;
    const space = stored.indexOf(' ');
    const expiresAt = Number(stored.slice(0, space));
    return expiresAt > clock.now() ? { key, text: stored.slice(space + 1), expiresAt } : null;
  }

  async function expireBlob(key: string, at: number): Promise<void> {
    const ttlMs = Math.ceil(at - clock.now());
    await (ttlMs > 0 ? retimeScript(redis, [blobKey(key)], clock.now(), at, ttlMs) : redis.del(blobKey(key)));
  }

  return {
    read,
    scan: (kind) =>
      whileSlotsRest(redis, async function* () {
        for (const shard of shards.ofKind(kind)) {
          let cursor = '0';
          do {
            const [next, flat] = await redis.hscan(documentsKey(shard, kind), cursor, 'COUNT', SCAN_BATCH);
            const rows: [string, string][] = [];
            for (let i = 0; i < flat.length; i += 2) rows.push([flat[i] as string, flat[i + 1] as string]);
            if (rows.length > 0) yield rows;
            cursor = next;
          } while (cursor !== '0');
        }
      }),
    range,
    async counters() {
      const counters = Object.entries(await redis.hgetall(countersKey));
      return Object.fromEntries(counters.map(([name, value]) => [name, Number(value)]));
    },
    commit,

    async putBlob({ key, text, expiresAt }) {
      const ttlMs = Math.ceil(expiresAt - clock.now());
      if (ttlMs > 0) await redis.set(blobKey(key), `${expiresAt} ${text}`, 'PX', ttlMs);
    },
    async swapBlob({ key, text, expiresAt }, before) {
      const [now, texts] = [clock.now(), before === null ? [text] : [text, before]];
      const ttlMs = Math.max(1, Math.ceil(expiresAt - now));
      return (await swapScript(redis, [blobKey(key)], now, expiresAt, ttlMs, ...texts)) === 1;
    },
    getBlob: async (key) => (await readBlob(key))?.text ?? null,
    expireBlobs: async (keys, at) => void (await Promise.all(keys.map((key) => expireBlob(key, at)))),
    async *blobs() {
      const start = blobKey('');
      for await (const keys of scanKeys(redis, start, '*')) {
        const found = await Promise.all(keys.map((key) => readBlob(key.slice(start.length))));
        yield* found.filter((blob) => blob !== null);
      }
    },
  };
}
