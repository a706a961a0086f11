// Which documents can change together. Players' records all can, and so can each challenge with its attempts and its
// rankings. Nothing else is promised, which lets a Redis Cluster spread the challenges over its masters.

import { crc32 } from 'node:zlib';
import type { Commit, Range } from './players.ts';

export const RECORDS_SHARD = 'players';
/** Their number, and the hash that picks one, are part of the stored format. */
const CHALLENGE_SHARDS = Array.from({ length: 16 }, (_, n) => `challenges:${n}`);

/** Their keys begin with a challenge's id. */
const CHALLENGE_KINDS = ['challenge', 'attempt', 'spread'];
/** So do the entries of these indexes. */
const BY_CHALLENGE = ['attempts-at', 'attempt-names', 'handed-over', 'ranked', 'latest-answers'];
const CHALLENGE_INDEXES = [
  ...BY_CHALLENGE,
  ...['challenges-by', 'dailies', 'attempts-by'],
  ...CHALLENGE_KINDS.map((kind) => `age:${kind}`),
];

export function shardOf(kind: string, key: string): string {
  if (!CHALLENGE_KINDS.includes(kind)) return RECORDS_SHARD;
  const [id = ''] = key.split(':');
  return CHALLENGE_SHARDS[crc32(id) % CHALLENGE_SHARDS.length] as string;
}

export function shardsOfKind(kind: string): string[] {
  return CHALLENGE_KINDS.includes(kind) ? CHALLENGE_SHARDS : [RECORDS_SHARD];
}

/** An entry is kept beside its document, so a range that is not within one challenge is read from every shard. */
export function shardsOfRange(index: string, { after, before }: Range): string[] {
  if (!CHALLENGE_INDEXES.includes(index)) return [RECORDS_SHARD];
  const [id = ''] = after.split('\t');
  const isWithinOne = BY_CHALLENGE.includes(index) && [after, before].every((bound) => bound?.startsWith(`${id}\t`));
  return isWithinOne ? [shardOf('challenge', id)] : CHALLENGE_SHARDS;
}

/** Throws if the commit needs several. */
export function shardOfCommit({ documents, list }: Commit): string {
  const [shard = RECORDS_SHARD, ...others] = new Set(documents.map(({ kind, key }) => shardOf(kind, key)));
  const stray = list.find(([index]) => CHALLENGE_INDEXES.includes(index) === (shard === RECORDS_SHARD));
  if (others.length > 0 || stray) throw new Error(`A commit to ${shard} cannot touch ${others[0] ?? stray?.[0]}.`);
  return shard;
}

export function groupByShard<T>(items: T[], shardOfItem: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const shard = shardOfItem(item);
    const group = groups.get(shard) ?? [];
    group.push(item);
    groups.set(shard, group);
  }
  return groups;
}
