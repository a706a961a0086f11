// Optimistic transactions over a PlayerStore: read documents, decide, and commit only if none of them has changed.

import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Commit, IndexEntry, PlayerStore } from '../store/players.ts';
import { groupByShard, Shards } from '../store/shards.ts';
import type { Declarations } from './declaration.ts';
import type { Documents, Kind } from './documents.ts';
import { decode, encode } from './format.ts';
import { aged } from './indexes.ts';

/** A conflict means that another node got through, so this many in a row is not ordinary contention. */
const MAX_TRIES = 100;

export interface Reader {
  get<K extends Kind>(kind: K, key: string): Promise<Documents[K] | null>;
}

export class Ledger implements Reader {
  readonly store: PlayerStore;
  readonly stored: Declarations;
  readonly shards: Shards;
  #retries: Promise<unknown> = Promise.resolve();

  constructor(store: PlayerStore, stored: Declarations) {
    this.store = store;
    this.stored = stored;
    this.shards = new Shards(stored);
  }

  /** For a document that was read from the store directly. */
  decode<K extends Kind>(kind: K, text: string): Documents[K] {
    return decode(text, this.stored[kind].migrations);
  }

  async get<K extends Kind>(kind: K, key: string): Promise<Documents[K] | null> {
    const [document] = await this.getAll(kind, [key]);
    return document ?? null;
  }

  /** Leaves out those that do not exist. */
  async getAll<K extends Kind>(kind: K, keys: string[]): Promise<Documents[K][]> {
    const texts = await this.store.read(kind, keys);
    return texts.flatMap((text) => (text === null ? [] : [this.decode(kind, text)]));
  }

  /** `decide` may run several times, so it must change nothing but its transaction. Reads that must agree use it too. */
  async transact<T>(decide: (transaction: Transaction) => Promise<T>): Promise<T> {
    const first = await this.#attempt(decide);
    if (first) return first.result;
    // Losers take turns, or a burst on one document would collide again and again.
    const retry = this.#retries.then(async () => {
      for (let tries = 1; tries < MAX_TRIES; tries++) {
        const attempt = await this.#attempt(decide);
        if (attempt) return attempt.result;
      }
      throw new Error(`A change to players' records lost ${MAX_TRIES} races in a row.`);
    });
    this.#retries = retry.catch(() => {});
    return retry;
  }

  /** For documents that need not change together: those of each shard are loaded into one transaction. */
  async transactEach(
    kind: Kind,
    keys: string[],
    decide: (transaction: Transaction, key: string) => Promise<void>,
  ): Promise<void> {
    for (const group of groupByShard(keys, (key) => this.shards.of(kind, key)).values()) {
      await this.transact(async (transaction) => {
        await transaction.load(kind, group);
        for (const key of group) await decide(transaction, key);
      });
    }
  }

  /** Changes those that exist, each by itself. */
  update<K extends Kind>(kind: K, keys: string[], change: (document: Documents[K]) => Documents[K]): Promise<void> {
    return this.transactEach(kind, keys, async (transaction, key) => {
      const document = await transaction.get(kind, key);
      if (document) await transaction.put(kind, key, change(document));
    });
  }

  /** Removes documents with their blobs. The blobs go first, so that after a crash something still leads to them. */
  async erase<K extends Kind>(
    kind: K,
    keys: string[],
    goes: (document: Documents[K]) => boolean = () => true,
    remove = (transaction: Transaction, key: string): Promise<void> => transaction.remove(kind, key),
  ): Promise<void> {
    const { blobs = () => [] } = this.stored[kind];
    const erased = new Set((await this.getAll(kind, keys)).filter(goes).flatMap(blobs));
    await this.store.expireBlobs([...erased], 0);
    const grown = new Set<string>();
    await this.transactEach(kind, keys, async (transaction, key) => {
      const document = await transaction.get(kind, key);
      if (!document || !goes(document)) return;
      if (blobs(document).every((blob) => erased.has(blob))) await remove(transaction, key);
      else grown.add(key);
    });
    if (grown.size > 0) await this.erase(kind, [...grown], goes, remove);
  }

  async #attempt<T>(decide: (transaction: Transaction) => Promise<T>): Promise<{ result: T } | null> {
    const transaction = new Transaction(this.store, this.stored);
    const result = await decide(transaction);
    const commit = transaction.toCommit();
    return (await (commit ? this.store.commit(commit) : transaction.isConsistent())) ? { result } : null;
  }
}

interface Slot {
  kind: Kind;
  key: string;
  before: string | null;
  after: string | null;
}

export class Transaction implements Reader {
  readonly #store: PlayerStore;
  readonly #stored: Declarations;
  readonly #slots = new Map<string, Slot>();
  readonly #reads: { kind: Kind; keys: string[]; texts: (string | null)[] }[] = [];

  constructor(store: PlayerStore, stored: Declarations) {
    this.#store = store;
    this.#stored = stored;
  }

  /** Fetches in one go what `get`, `put` and `remove` would fetch one by one. */
  async load(kind: Kind, keys: string[]): Promise<void> {
    const missing = keys.filter((key) => !this.#slots.has(`${kind}:${key}`));
    if (missing.length === 0) return;
    const texts = await this.#store.read(kind, missing);
    this.#reads.push({ kind, keys: missing, texts });
    missing.forEach((key, i) => {
      const text = texts[i] ?? null;
      this.#slots.set(`${kind}:${key}`, { kind, key, before: text, after: text });
    });
  }

  /** A copy: changes to it count once it is `put`. */
  async get<K extends Kind>(kind: K, key: string): Promise<Documents[K] | null> {
    const { after } = await this.#slot(kind, key);
    return after === null ? null : decode(after, this.#stored[kind].migrations);
  }

  async put<K extends Kind>(kind: K, key: string, document: Documents[K]): Promise<void> {
    (await this.#slot(kind, key)).after = encode(document, this.#stored[kind].migrations);
  }

  async remove(kind: Kind, key: string): Promise<void> {
    (await this.#slot(kind, key)).after = null;
  }

  /** Whether the earlier reads still held at the last one. A commit checks that by itself. */
  async isConsistent(): Promise<boolean> {
    const earlier = this.#reads.slice(0, -1);
    const again = await Promise.all(earlier.map(({ kind, keys }) => this.#store.read(kind, keys)));
    return earlier.every(({ texts }, i) => isDeepStrictEqual(texts, again[i]));
  }

  /** Null if nothing has changed. */
  toCommit(): Commit | null {
    const documents = [...this.#slots.values()];
    const changed = documents.filter(({ before, after }) => before !== after);
    if (changed.length === 0) return null;
    const commit: Commit = { id: randomUUID(), documents, unlist: [], list: [], counts: {} };
    for (const { kind, key, before, after } of changed) {
      const [old, now] = [derivedFrom(this.#stored, kind, key, before), derivedFrom(this.#stored, kind, key, after)];
      commit.unlist.push(...without(old.entries, now.entries));
      commit.list.push(...without(now.entries, old.entries));
      addCounts(commit.counts, old, -1);
      addCounts(commit.counts, now, 1);
    }
    return commit;
  }

  async #slot(kind: Kind, key: string): Promise<Slot> {
    const slot = this.#slots.get(`${kind}:${key}`);
    if (slot) return slot;
    await this.load(kind, [key]);
    return this.#slot(kind, key);
  }
}

interface Derived {
  entries: IndexEntry[];
  counts: Record<string, number>;
}

/** Where a document is listed, and what it adds to the totals. */
export function derivedFrom<K extends Kind>(stored: Declarations, kind: K, key: string, text: string | null): Derived {
  if (text === null) return { entries: [], counts: {} };
  const { migrations, entries, counts, expiry } = stored[kind];
  const document: Documents[K] = decode(text, migrations);
  const since = expiry?.since(document) ?? null;
  const age = since === null ? [] : [aged(kind, since, key)];
  return { entries: [...age, ...(entries?.(document, key) ?? [])], counts: counts?.(document) ?? {} };
}

function without(entries: IndexEntry[], others: IndexEntry[]): IndexEntry[] {
  return entries.filter(([index, entry]) => !others.some((other) => other[0] === index && other[1] === entry));
}

function addCounts(sum: Record<string, number>, { counts }: Derived, sign: 1 | -1): void {
  for (const [name, count] of Object.entries(counts)) sum[name] = (sum[name] ?? 0) + sign * count;
}
