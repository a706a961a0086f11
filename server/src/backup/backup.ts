// Copying a whole store to a file and back, while servers may be using it.

import { nameKey } from '@parlor/shared/name';
import { STEP_MS } from '../clock.ts';
import { declared } from '../documents/declaration.ts';
import type { Kind } from '../documents/documents.ts';
import { decode } from '../documents/format.ts';
import { Ledger } from '../documents/ledger.ts';
import { STORED } from '../features.ts';
import { roundKeys } from '../records/rounds.ts';
import { shiftRoom } from '../room/shift.ts';
import { decodeRoom, encodeSnapshot } from '../runtime/room-format.ts';
import { ttlOf } from '../runtime/room-log.ts';
import type { PlayerStore } from '../store/players.ts';
import type { StoredRoom } from '../store/rooms.ts';
import { groupByShard } from '../store/shards.ts';
import { leadOf, type Store } from '../store/store.ts';
import { UserError } from '../user-error.ts';
import { type DocumentItem, holdsSomething, type Item, readItems, writeItems } from './file.ts';

const BATCH = 250;
const KINDS = declared(STORED);

export type Contents = Record<Item['type'], number>;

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
  const ledger = new Ledger(store.players, STORED);
  const batch: DocumentItem[] = [];
  const rooms: (StoredRoom & { code: string })[] = [];
  let done = 0;
  for await (const item of readItems(file)) {
    onItem(++done);
    if (item.type === 'room') rooms.push(item);
    else if (item.type === 'blob') await store.players.putBlob(item);
    else if (batch.push(item) === BATCH || STORED[item.type].backup?.listedBy)
      await putDocuments(ledger, batch.splice(0));
  }
  await putDocuments(ledger, batch);
  // Last, or a running server could record a room's match and then have that overwritten.
  for (const room of rooms) await putRoom(store, room.code, room);
}

// The order matters. A match that finishes meanwhile is either in its room, to be recorded again for the players
// whose records lack it, or has its page here, and then every record read after that includes it.
async function* itemsOf(store: Store): AsyncIterable<Item> {
  const { rooms, players } = store;
  // A blob that nothing leads to was left by something deleted, and must not live on in backups.
  const owned = new Set<string>();
  const own = (keys: string[] = []): void => {
    for (const key of keys) owned.add(key);
  };
  for await (const code of rooms.codes()) {
    const stored = await rooms.load(code);
    if (typeof stored === 'string') continue;
    yield { type: 'room', code, ...shifted(stored, -leadOf(store)) };
    const { match, reports } = decodeRoom(stored).room;
    if (match) own(roundKeys(match.id, match.played));
    for (const report of reports) if (report.kind === 'match') own(roundKeys(report.matchId, report.rounds));
  }
  for (const [kind, { backup, blobs }] of KINDS) {
    if (!backup || backup.listedBy) continue;
    for await (const rows of players.scan(kind)) {
      for (const [key, text] of rows) {
        own(blobs?.(decode(text, STORED[kind].migrations)));
        yield* await withParts(players, kind, key, text);
      }
    }
  }
  for await (const blob of players.blobs()) if (owned.has(blob.key)) yield { type: 'blob', ...blob };
}

/** A document behind those that it lists. If one of them has gone meanwhile, it is read again. */
async function withParts(players: PlayerStore, kind: Kind, key: string, text: string): Promise<DocumentItem[]> {
  const items: DocumentItem[] = [];
  for (const [type, { backup }] of KINDS) {
    if (backup?.listedBy?.kind !== kind) continue;
    const keys = backup.listedBy.keys(decode(text, STORED[kind].migrations) as never);
    const parts = await players.read(type, keys);
    const [now] = parts.includes(null) ? await players.read(kind, [key]) : [text];
    if (now !== text) return now ? withParts(players, kind, key, now) : [];
    items.push(...keys.flatMap((each, at) => (parts[at] ? { type, key: each, value: JSON.parse(parts[at]) } : [])));
  }
  return [...items, { type: kind, key, value: JSON.parse(text) }];
}

export async function isEmpty({ rooms, players }: Store): Promise<boolean> {
  for await (const _code of rooms.codes()) return false;
  for (const [kind, { backup, migrations }] of KINDS) {
    if (!backup || backup.listedBy) continue;
    for await (const rows of players.scan(kind)) {
      if (rows.some(([, text]) => !backup.isIncidental?.(decode(text, migrations)))) return false;
    }
  }
  return true;
}

async function putDocuments(ledger: Ledger, items: DocumentItem[]): Promise<void> {
  const groups = groupByShard(items, ({ type, key }) => ledger.shards.of(type, key));
  for (const group of groups.values()) await putTogether(ledger, group);
}

function putTogether(ledger: Ledger, items: DocumentItem[]): Promise<void> {
  const names = items.flatMap((item) =>
    item.type === 'player' && item.value.status !== 'guest' ? nameKey(item.value.name) : [],
  );
  return ledger.transact(async (transaction) => {
    // In one go each, where `put` would ask the store for every one.
    for (const [kind] of KINDS)
      await transaction.load(
        kind,
        items.flatMap(({ type, key }) => (type === kind ? key : [])),
      );
    await transaction.load('name', names);
    for (const { type, key, value } of items) {
      const { restore } = STORED[type].backup ?? {};
      await (restore ? restore(transaction, key, value as never) : transaction.put(type, key, value));
    }
  });
}

/** A backup's rooms go by the date, since each store's steady clock has a lead of its own. */
function shifted(stored: StoredRoom, ms: number): StoredRoom {
  if (Math.abs(ms) <= STEP_MS) return stored;
  const { room, head } = decodeRoom(stored);
  const snapshot = { ...head, data: encodeSnapshot(shiftRoom(room, ms)) };
  return { snapshot, entries: [], wordList: JSON.stringify(room.list) };
}

async function putRoom(store: Store, code: string, stored: StoredRoom): Promise<void> {
  const { rooms, steady } = store;
  const { room } = decodeRoom(stored);
  const ttlMs = ttlOf(room);
  // Never into the future, though the other machine's date may have been ahead.
  const { snapshot, entries, wordList } = shifted(stored, Math.min(leadOf(store), steady.now() - room.changedAt));
  if (!(await rooms.create(code, snapshot, ttlMs, wordList))) return;
  for (const [i, entry] of entries.entries())
    await rooms.append(code, { after: entries[i - 1] ?? snapshot, entry, ttlMs });
  // So that a match in progress is finished and recorded even if nobody comes back.
  await rooms.markOpen(code);
}

function sumOf(contents: Contents): number {
  return Object.values(contents).reduce((sum, count) => sum + count);
}

function nothing(): Contents {
  const kinds = KINDS.flatMap(([kind, { backup }]) => (backup ? kind : []));
  return Object.fromEntries(['room', 'blob', ...kinds].map((type) => [type, 0])) as Contents;
}
