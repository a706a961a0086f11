// The word lists of a guest or an account. One document describes all of a player's lists, so that their limits hold
// under compare-and-set and showing them reads no entries. Each list's entries are a document of their own.

import { setImmediate as breathe } from 'node:timers/promises';
import { type Answer, OK } from '@parlor/shared/answer';
import { plainForm } from '@parlor/shared/games/entry';
import * as refusals from '@parlor/shared/refusals/lists';
import {
  bytesOfEntries,
  type ListEntry,
  type ListSummary,
  MAX_LIST_BYTES,
  MAX_SAVED_LISTS,
  MAX_SAVED_MB,
  type SavedList,
  type SharedList,
} from '@parlor/shared/word-list';
import { newId, newSecret } from '../accounts/tokens.ts';
import { DAY_MS, type LedgerContext } from '../documents/context.ts';
import { keyOf, startingWith } from '../documents/indexes.ts';
import type { Reader, Transaction } from '../documents/ledger.ts';
import { SHARED_LISTS } from './documents.ts';

const SAMPLE_WORDS = 4;
/** Rooms get their turn after this many entries. */
const SLICE = 500;
/** What a list takes in the store beside its entries, roughly. */
const OVERHEAD_BYTES = 1024;
/** How many times the limits sign-ins can bring an account to. */
const HAND_OVER_FACTOR = 3;

interface ListChange {
  entries: ListEntry[];
  /** Left out, these stay as they are. */
  name?: string;
  language?: string | null;
  /** The revision that the change was made to, or 0 for a new list. Left out, any will do. */
  revision?: number;
}

export class SavedLists {
  readonly #context: LedgerContext;

  constructor(context: LedgerContext) {
    this.#context = context;
  }

  newId(): string {
    return newId(this.#context.clock.now());
  }

  /** The latest changed first. Looking counts as use, which keeps a guest's lists. */
  all(owner: string): Promise<ListSummary[]> {
    return this.#context.ledger.transact(async (transaction) => {
      const owned = await transaction.get('ownedLists', owner);
      if (owned && owned.usedAt < this.#context.clock.now() - DAY_MS) await this.#put(transaction, owner, owned.lists);
      return owned?.lists ?? [];
    });
  }

  async get(owner: string, id: string): Promise<Answer<{ list: SavedList }>> {
    const list = await this.#find(owner, (each) => each.id === id);
    return list ? { ok: true, list } : refusals.unknownList;
  }

  async shared(secret: string): Promise<Answer<{ list: SharedList }>> {
    const [entry] = await this.#context.ledger.store.range(SHARED_LISTS, startingWith(`${secret}\t`, 1));
    const list = entry && (await this.#find(keyOf(entry), ({ share }) => share === secret));
    if (!list) return refusals.unknownListLink;
    return { ok: true, list: { name: list.name, language: list.language, entries: list.entries } };
  }

  /** Makes the list, or replaces it. The entries have been checked. */
  save(owner: string, id: string, change: ListChange): Promise<Answer<{ list: ListSummary; addedBytes: number }>> {
    const { entries } = change;
    const bytes = bytesOfEntries(entries);
    return this.#context.ledger.transact(async (transaction) => {
      const lists = await listsOf(transaction, owner);
      const old = lists.find((each) => each.id === id);
      if (!old && (await transaction.get('listEntries', id))) return refusals.unknownList;
      if (change.revision !== undefined && change.revision !== (old?.revision ?? 0)) return refusals.listChanged;
      const { name = old?.name ?? '', language = old?.language ?? null } = change;
      const list: ListSummary = {
        id,
        name,
        language,
        size: entries.length,
        bytes,
        sample: entries.slice(0, SAMPLE_WORDS).map(({ word }) => plainForm(word)),
        changedAt: Math.round(this.#context.clock.now()),
        revision: (old?.revision ?? 0) + 1,
        share: old?.share ?? null,
      };
      const next = [list, ...lists.filter((each) => each !== old)];
      // A sign-in can bring more than the limit, and those lists can still be edited.
      if (bytes > (old?.bytes ?? -1) && !fits(next, old ? Infinity : MAX_SAVED_LISTS))
        return refusals.listsFull({ lists: MAX_SAVED_LISTS, mb: MAX_SAVED_MB });
      await transaction.put('listEntries', id, { entries });
      await this.#put(transaction, owner, next);
      return { ok: true, list, addedBytes: Math.max(0, bytes - (old?.bytes ?? -OVERHEAD_BYTES)) };
    });
  }

  /** Replaces each entry for which `change` gives another. False if there was none, or the list is gone or full. */
  async edit(owner: string, id: string, change: (entry: ListEntry) => ListEntry | null): Promise<boolean> {
    for (;;) {
      const found = await this.get(owner, id);
      if (!found.ok) return false;
      const entries = [...found.list.entries];
      for (const [at, entry] of entries.entries()) {
        entries[at] = change(entry) ?? entry;
        if (at % SLICE === 0) await breathe();
      }
      const isChanged = entries.some((entry, at) => entry !== found.list.entries[at]);
      if (!isChanged || bytesOfEntries(entries) > MAX_LIST_BYTES) return false;
      const saved = await this.save(owner, id, { entries, revision: found.list.revision });
      if (saved.ok || saved.code !== 'list-changed') return saved.ok;
    }
  }

  remove(owner: string, id: string): Promise<Answer> {
    return this.#context.ledger.transact(async (transaction) => {
      const lists = await listsOf(transaction, owner);
      const rest = lists.filter((each) => each.id !== id);
      if (rest.length === lists.length) return refusals.unknownList;
      await transaction.remove('listEntries', id);
      await this.#put(transaction, owner, rest);
      return OK;
    });
  }

  /** A link that has been withdrawn never works again. */
  share(owner: string, id: string, shared: boolean): Promise<Answer<{ share: string | null }>> {
    return this.#context.ledger.transact(async (transaction) => {
      const lists = await listsOf(transaction, owner);
      const list = lists.find((each) => each.id === id);
      if (!list) return refusals.unknownList;
      list.share = shared ? (list.share ?? newSecret()) : null;
      await this.#put(transaction, owner, lists);
      return { ok: true, share: list.share };
    });
  }

  #find(owner: string, isIt: (list: ListSummary) => boolean): Promise<SavedList | null> {
    return this.#context.ledger.transact(async (transaction) => {
      const list = (await listsOf(transaction, owner)).find(isIt);
      const stored = list && (await transaction.get('listEntries', list.id));
      return stored ? { ...list, ...stored } : null;
    });
  }

  #put(transaction: Transaction, owner: string, lists: ListSummary[]): Promise<void> {
    if (lists.length === 0) return transaction.remove('ownedLists', owner);
    return transaction.put('ownedLists', owner, { lists, usedAt: this.#context.clock.now() });
  }
}

export async function removeLists(transaction: Transaction, owner: string): Promise<void> {
  const ids = (await listsOf(transaction, owner)).map(({ id }) => id);
  await transaction.load('listEntries', ids);
  for (const id of ids) await transaction.remove('listEntries', id);
  await transaction.remove('ownedLists', owner);
}

/** Lists that nobody has used for a guest's lifetime go, unless their owner still has a record. */
export async function expireLists(transaction: Transaction, owner: string, { clock }: LedgerContext): Promise<void> {
  if (!(await transaction.get('player', owner))) return removeLists(transaction, owner);
  await transaction.put('ownedLists', owner, { lists: await listsOf(transaction, owner), usedAt: clock.now() });
}

/** All of them, past the account's limits too, which then only stop it from adding more. */
export function handOverLists({ ledger, clock }: LedgerContext, guest: string, account: string): Promise<Answer> {
  return ledger.transact(async (transaction) => {
    const brought = await listsOf(transaction, guest);
    if (brought.length === 0) return OK;
    const lists = [...brought, ...(await listsOf(transaction, account))].sort((a, b) => b.changedAt - a.changedAt);
    if (!fits(lists, HAND_OVER_FACTOR * MAX_SAVED_LISTS, HAND_OVER_FACTOR * MAX_SAVED_MB))
      return refusals.listsFullSignIn;
    await transaction.put('ownedLists', account, { lists, usedAt: clock.now() });
    await transaction.remove('ownedLists', guest);
    return OK;
  });
}

async function listsOf(reader: Reader, owner: string): Promise<ListSummary[]> {
  return (await reader.get('ownedLists', owner))?.lists ?? [];
}

function fits(lists: ListSummary[], most: number, megabytes = MAX_SAVED_MB): boolean {
  return lists.length <= most && lists.reduce((sum, { bytes }) => sum + bytes, 0) <= megabytes * 2 ** 20;
}
