// Copying a whole store to a file and back, while servers may be using it.

import { nameKey } from '@parlor/shared/name';
import type { ListSummary } from '@parlor/shared/word-list';
import type { PlayerStore } from '../store/players.ts';
import type { RoomStore, StoredRoom } from '../store/rooms.ts';
import { groupByShard, shardOf } from '../store/shards.ts';
import type { Store } from '../store/store.ts';
import { UserError } from '../user-error.ts';
import { holdsSomething, type Item, readItems, writeItems } from './backup-file.ts';
import { saveAttempt } from './challenges/attempts.ts';
import { DAY_MS } from './context.ts';
import type { Documents } from './documents.ts';
import { CHALLENGES_BY } from './indexes.ts';
import { Ledger } from './ledger.ts';
import { savePlayer } from './name-owners.ts';

const BATCH = 250;
/** Until its next change, which gives a restored room its usual life again. */
const ROOM_TTL_MS = DAY_MS;

/** An attempt is read before its page and streak, which are written before it. Spreads are derived from attempts. */
const SCANNED = ['challenge', 'attempt', 'streaks', 'match', 'removal', 'player'] as const;

export type Contents = Record<Item['type'], number>;
type DocumentItem = Exclude<Item, { type: 'room' | 'blob' }>;

type OnProgress = (progress: { done: number; total?: number }) => void;

interface RestoreOptions {
  /** Empty the store first, instead of refusing one that holds anything. */
  replace: boolean;
  onProgress?: OnProgress;
}

export async function backUp(store: Store, file: string, onProgress?: OnProgress): Promise<Contents> {
  if ((await isEmpty(store)) && (await holdsSomething(file))) {
    throw new UserError(`${store.description} is empty, and ${file} is not. To replace it, delete it first.`);
  }
  const contents = nothing();
  async function* counted(): AsyncIterable<Item> {
    for await (const item of itemsOf(store)) {
      contents[item.type]++;
      onProgress?.({ done: sumOf(contents) });
      yield item;
    }
  }
  await writeItems(file, counted(), store.clock.now());
  return contents;
}

export async function restore(store: Store, file: string, { replace, onProgress }: RestoreOptions): Promise<Contents> {
  const contents = nothing();
  try {
    for await (const item of readItems(file)) contents[item.type]++;
    if (!replace && !(await isEmpty(store))) {
      throw new UserError(`${store.description} is not empty. Add --force to replace all that it holds.`);
    }
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${error.message} Nothing was changed.`) : error;
  }

  await store.replace(() => fill(store, file, (done) => onProgress?.({ done, total: sumOf(contents) })));
  return contents;
}

async function fill(store: Store, file: string, onItem: (done: number) => void): Promise<void> {
  const ledger = new Ledger(store.players);
  const batch: DocumentItem[] = [];
  const rooms: (StoredRoom & { code: string })[] = [];
  let done = 0;
  for await (const item of readItems(file)) {
    onItem(++done);
    if (item.type === 'room') rooms.push(item);
    else if (item.type === 'blob') await store.players.putBlob(item);
    // A list can be a megabyte, so it ends its batch.
    else if (batch.push(item) === BATCH || item.type === 'listEntries') await putDocuments(ledger, batch.splice(0));
  }
  await putDocuments(ledger, batch);
  // Last, or a running server could record a room's match and then have that overwritten.
  for (const room of rooms) await putRoom(store.rooms, room);
}

// The order matters. A match that finishes meanwhile is either in its room, to be recorded again for the players
// whose records lack it, or has its page here, and then every record read after that includes it.
async function* itemsOf({ rooms, players }: Store): AsyncIterable<Item> {
  for await (const code of rooms.codes()) {
    const room = await rooms.load(code);
    if (typeof room === 'object') yield { type: 'room', code, ...room };
  }
  for (const type of SCANNED) {
    for await (const rows of players.scan(type)) {
      for (const [key, text] of rows) yield { type, key, value: JSON.parse(text) };
    }
  }
  for await (const rows of players.scan('ownedLists')) {
    for (const [owner, text] of rows) yield* listsOf(players, owner, JSON.parse(text));
  }
  for await (const blob of players.blobs()) yield { type: 'blob', ...blob };
}

/** Without any that has been deleted since `owned` was read. */
async function* listsOf(players: PlayerStore, owner: string, owned: Documents['ownedLists']): AsyncIterable<Item> {
  const lists: ListSummary[] = [];
  for (const list of owned.lists) {
    const [text] = await players.read('listEntries', [list.id]);
    if (!text) continue;
    lists.push(list);
    yield { type: 'listEntries', key: list.id, value: JSON.parse(text) };
  }
  yield { type: 'ownedLists', key: owner, value: { ...owned, lists } };
}

async function isEmpty({ rooms, players }: Store): Promise<boolean> {
  // A daily that nobody has tried is only a sign that a server has been asked for it.
  if ((await players.range(CHALLENGES_BY, { after: '', limit: 1 })).length > 0) return false;
  for (const things of [
    rooms.codes(),
    ...['player', 'match', 'ownedLists', 'attempt'].map((kind) => players.scan(kind)),
  ]) {
    for await (const _thing of things) return false;
  }
  return true;
}

async function putDocuments(ledger: Ledger, items: DocumentItem[]): Promise<void> {
  const groups = groupByShard(items, ({ type, key }) => shardOf(type, key));
  for (const group of groups.values()) await putTogether(ledger, group);
}

function putTogether(ledger: Ledger, items: DocumentItem[]): Promise<void> {
  const keysOf = (type: Item['type']) => items.filter((item) => item.type === type).map(({ key }) => key);
  const names = items.flatMap((item) =>
    item.type === 'player' && item.value.status !== 'guest' ? nameKey(item.value.name) : [],
  );
  return ledger.transact(async (transaction) => {
    for (const type of SCANNED) await transaction.load(type, keysOf(type));
    await transaction.load('name', names);
    for (const item of items) {
      if (item.type === 'player') await savePlayer(transaction, item.value);
      else if (item.type === 'attempt') await saveAttempt(transaction, item.key, item.value);
      else await transaction.put(item.type, item.key, item.value);
    }
  });
}

async function putRoom(rooms: RoomStore, room: StoredRoom & { code: string }): Promise<void> {
  const { code, snapshot, entries, wordList } = room;
  if (!(await rooms.create(code, snapshot, ROOM_TTL_MS, wordList))) return;
  for (const [i, entry] of entries.entries())
    await rooms.append(code, { after: entries[i - 1] ?? snapshot, entry, ttlMs: ROOM_TTL_MS });
  // So that a match in progress is finished and recorded even if nobody comes back.
  await rooms.markOpen(code);
}

function sumOf(contents: Contents): number {
  return Object.values(contents).reduce((sum, count) => sum + count);
}

function nothing(): Contents {
  return {
    player: 0,
    match: 0,
    room: 0,
    blob: 0,
    removal: 0,
    ownedLists: 0,
    listEntries: 0,
    challenge: 0,
    attempt: 0,
    streaks: 0,
  };
}
