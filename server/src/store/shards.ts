// Which documents can change together: all those of the main shard, or those of one sharding that share an id.
// Nothing else is promised, which lets a Redis Cluster spread the shards over its masters.

import { crc32 } from 'node:zlib';
import type { Commit, Range } from './players.ts';

export const MAIN_SHARD = 'players';

/** For kinds whose keys begin with an id, up to a colon. Its name and count, and the hash, are part of the stored format. */
export interface Sharding {
  name: string;
  count: number;
  /** Those whose entries begin with that id too. */
  keyedIndexes: string[];
  otherIndexes: string[];
}

export class Shards {
  readonly #byKind = new Map<string, Sharding>();
  readonly #byIndex = new Map<string, Sharding>();

  constructor(kinds: Record<string, { sharding?: Sharding }>) {
    for (const [kind, { sharding }] of Object.entries(kinds)) {
      if (!sharding) continue;
      this.#byKind.set(kind, sharding);
      for (const index of [ageIndex(kind), ...sharding.keyedIndexes, ...sharding.otherIndexes])
        this.#byIndex.set(index, sharding);
    }
  }

  of(kind: string, key: string): string {
    return pick(this.#byKind.get(kind), key.split(':')[0]);
  }

  ofKind(kind: string): string[] {
    return all(this.#byKind.get(kind));
  }

  /** An entry is kept beside its document, so a range that is not within one id is read from every shard. */
  ofRange(index: string, { after, before }: Range): string[] {
    const sharding = this.#byIndex.get(index);
    const [id] = after.split('\t');
    const isWithinOne = [after, before].every((bound) => bound?.startsWith(`${id}\t`));
    return isWithinOne && sharding?.keyedIndexes.includes(index) ? [pick(sharding, id)] : all(sharding);
  }

  /** Throws if the commit needs several. */
  ofCommit({ documents, list }: Commit): string {
    const [shard = MAIN_SHARD, ...others] = new Set(documents.map(({ kind, key }) => this.of(kind, key)));
    const sharding = documents[0] && this.#byKind.get(documents[0].kind);
    const stray = list.find(([index]) => this.#byIndex.get(index) !== sharding);
    if (others.length > 0 || stray) throw new Error(`A commit to ${shard} cannot touch ${others[0] ?? stray?.[0]}.`);
    return shard;
  }
}

/** Documents of a kind that can expire, oldest first. */
export function ageIndex(kind: string): string {
  return `age:${kind}`;
}

function pick(sharding: Sharding | undefined, id = ''): string {
  return sharding ? `${sharding.name}:${crc32(id) % sharding.count}` : MAIN_SHARD;
}

function all(sharding: Sharding | undefined): string[] {
  return sharding ? Array.from({ length: sharding.count }, (_, n) => `${sharding.name}:${n}`) : [MAIN_SHARD];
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
