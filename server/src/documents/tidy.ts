import { randomUUID } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import { ageIndex } from '../store/shards.ts';
import type { LedgerContext } from './context.ts';
import { declared, type Stored } from './declaration.ts';
import { erase } from './deletion.ts';
import { type Kind, ONLY } from './documents.ts';
import { IN_ROOMS, keyOf, olderThan, UNERASED } from './indexes.ts';
import type { Ledger } from './ledger.ts';

const BATCH = 100;
/** The rest of a large backlog waits for the next run. */
const MAX_BATCHES = 100;

export interface LiveRooms {
  /** Takes these players, matches and challenges out of every room. Gives those that some room still needs. */
  forget(ids: string[]): Promise<string[]>;
}

/** Finishes deletions and drops what has expired. Safe on any number of nodes at once. */
export async function tidy(context: LedgerContext, rooms: LiveRooms): Promise<void> {
  const { ledger } = context;
  for (const key of await ledger.store.range(UNERASED, { after: '', limit: BATCH })) await erase(context, key);
  await forgetInRooms(ledger, rooms);
  for (const [kind, { retiredIndexes = [] }] of declared(ledger.stored)) {
    for (const index of retiredIndexes) await retire(ledger, index, kind);
  }
  await retime(context);
  for (const [kind, stored] of declared(ledger.stored)) await expire(context, kind, stored);
}

async function forgetInRooms(ledger: Ledger, rooms: LiveRooms): Promise<void> {
  const ids = await ledger.store.range(IN_ROOMS, { after: '', limit: BATCH * MAX_BATCHES });
  const needed = new Set(ids.length > 0 ? await rooms.forget(ids) : []);
  const gone = ids.filter((id) => !needed.has(id));
  while (gone.length > 0) {
    await ledger.update('removal', gone.splice(0, BATCH), ({ inRooms: _inRooms, ...removal }) => removal);
    await breathe();
  }
}

/** Stores the documents that an index lists in today's format, and then takes them out of it. */
async function retire(ledger: Ledger, index: string, kind: Kind): Promise<void> {
  for (let batch = 0; batch < MAX_BATCHES; batch++) {
    const entries = await ledger.store.range(index, { after: '', limit: BATCH });
    if (entries.length === 0) return;
    await ledger.update(kind, [...new Set(entries.map(keyOf))], (document) => document);
    const unlist = entries.map((entry): [string, string] => [index, entry]);
    await ledger.store.commit({ id: randomUUID(), documents: [], unlist, list: [], counts: {} });
    await breathe();
  }
}

/** Blobs and challenges carry the time at which they go, so a new `MATCH_DAYS` has to be taken to each. */
async function retime(context: LedgerContext): Promise<void> {
  const { ledger, matchMs } = context;
  if ((await ledger.get('retention', ONLY))?.matchMs === matchMs) return;
  for (const [kind, { expiry }] of declared(ledger.stored)) {
    if (!expiry?.retime) continue;
    for await (const rows of ledger.store.scan(kind)) {
      for (const [key, text] of rows) {
        await expiry.retime(context, ledger.decode(kind, text), key);
        await breathe();
      }
    }
  }
  await ledger.transact((transaction) => transaction.put('retention', ONLY, { matchMs }));
}

async function expire(context: LedgerContext, kind: Kind, { expiry }: Stored<unknown>): Promise<void> {
  if (!expiry) return;
  const { ledger, clock } = context;
  const cutoff = Math.floor(clock.now() - expiry.lasts(context));
  // A guest may have played or registered since the index was read.
  const isDue = (document: unknown): boolean => (expiry.since(document) ?? Infinity) < cutoff;
  for (let batch = 0; batch < MAX_BATCHES; batch++) {
    const keys = (await ledger.store.range(ageIndex(kind), olderThan(cutoff, BATCH))).map(keyOf);
    if (!expiry.expire) await ledger.erase(kind, keys, isDue);
    for (const key of expiry.expire ? keys : []) {
      await ledger.transact(async (transaction) => {
        const document = await transaction.get(kind, key);
        if (document && isDue(document)) await expiry.expire?.(transaction, key, context);
      });
      await breathe();
    }
    if (keys.length < BATCH) return;
    await breathe();
  }
}
