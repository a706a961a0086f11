import { randomUUID } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import type { RecordsContext } from './context.ts';
import type { Kind } from './documents.ts';
import { ageIndex, keyOf, LISTINGS, olderThan, UNERASED } from './indexes.ts';
import type { Ledger } from './ledger.ts';
import { RETIRED_INDEXES } from './migrations.ts';
import { eraseFromMatches } from './removal.ts';
import { expireLists } from './saved-lists.ts';
import { FORGET_FAILURES_MS } from './throttle.ts';

const BATCH = 200;
/** The rest of a large backlog waits for the next run. */
const MAX_BATCHES = 50;

/** Drops what has expired and finishes interrupted removals. Safe on any number of nodes at once. */
export async function tidy(context: RecordsContext): Promise<void> {
  const { ledger, clock, matchMs, guestMs } = context;
  for (const id of await ledger.store.range(UNERASED, { after: '', limit: BATCH })) await eraseFromMatches(ledger, id);
  for (const [index, kind] of Object.entries(RETIRED_INDEXES)) await retire(ledger, index, kind);
  const now = clock.now();
  await expire(ledger, 'player', now - guestMs);
  await expire(ledger, 'removal', now - guestMs);
  await expire(ledger, 'match', now - matchMs);
  await expire(ledger, 'failures', now - FORGET_FAILURES_MS);
  for (const kind of ['challenge', 'attempt', 'spread'] as const) await expire(ledger, kind, now);
  await expire(ledger, 'streaks', now - guestMs);
  // One owner at a time, since each may have megabytes.
  for (const entry of await ledger.store.range(ageIndex('ownedLists'), olderThan(now - guestMs, BATCH))) {
    await ledger.transact((transaction) => expireLists(transaction, keyOf(entry), context));
    await breathe();
  }
}

/** Stores the documents that an index lists in today's format, and then takes them out of it. */
async function retire(ledger: Ledger, index: string, kind: Kind): Promise<void> {
  for (let batch = 0; batch < MAX_BATCHES; batch++) {
    const entries = await ledger.store.range(index, { after: '', limit: BATCH });
    if (entries.length === 0) return;
    await ledger.transactEach(kind, [...new Set(entries.map(keyOf))], async (transaction, key) => {
      const document = await transaction.get(kind, key);
      if (document) await transaction.put(kind, key, document);
    });
    const unlist = entries.map((entry): [string, string] => [index, entry]);
    await ledger.store.commit({ id: randomUUID(), documents: [], unlist, list: [], counts: {} });
    await breathe();
  }
}

async function expire<K extends Kind>(ledger: Ledger, kind: K, cutoff: number): Promise<void> {
  const index = ageIndex(kind);
  for (let batch = 0; batch < MAX_BATCHES; batch++) {
    const due = await ledger.store.range(index, olderThan(cutoff, BATCH));
    await ledger.transactEach(kind, due.map(keyOf), async (transaction, key) => {
      const document = await transaction.get(kind, key);
      // A guest may have played or registered since the index was read.
      const listed = document ? LISTINGS[kind](document, key).entries : [];
      if (listed.some((it) => it[0] === index && due.includes(it[1]))) await transaction.remove(kind, key);
    });
    if (due.length < BATCH) return;
    await breathe();
  }
}
