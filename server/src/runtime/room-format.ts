// A room as text in the store: a snapshot, log entries that are patches to it, and the word list beside them.
//
// An entry is a patch to one shape of room, so it is replayed in its snapshot's format, and the result is migrated.
// The first write after a migration is a snapshot, so the entries behind one never differ from it in format.

import { pack, unpack } from '@parlor/shared/packed-patch';
import { applyPatch, type Patch } from '@parlor/shared/patch';
import { migrateRoom } from '../room/migrations.ts';
import { ROOM_FORMAT, type Room } from '../room/state.ts';
import type { Head, Missing, RoomStore, StoredRoom } from '../store/rooms.ts';

export interface LoadedRoom {
  room: Room;
  head: Head;
  /** The store still has it in an older format. */
  migrated: boolean;
}

/** Stands in the log for a change that only the snapshot written with it holds. */
export const SEE_SNAPSHOT: string = encodeEntry([]);

export function encodeEntry(patch: Patch): string {
  const [packed] = pack(patch, []);
  packed.unshift(ROOM_FORMAT);
  return JSON.stringify(packed);
}

export function encodeSnapshot(room: Room): string {
  return JSON.stringify({ ...room, list: null });
}

/** Null if the entry cannot be applied to a room in this format, which then has to be loaded afresh. */
export function decodeEntry(data: string, format: number = ROOM_FORMAT): Patch | null {
  const items: unknown[] = JSON.parse(data);
  // Format 1 has no number in front, and its patches are not packed.
  if (typeof items[0] !== 'number') return format === 1 ? (items as Patch) : null;
  return items.shift() === format && items.length > 0 ? unpack(items, [])[0] : null;
}

export function decodeRoom({ snapshot, entries, wordList }: StoredRoom): LoadedRoom {
  let room: Room = JSON.parse(snapshot.data);
  const { format } = room;
  for (const entry of format > ROOM_FORMAT ? [] : entries) {
    const patch = decodeEntry(entry.data, format);
    if (!patch) throw new Error(`Entry ${entry.version} of a room does not fit its snapshot.`);
    room = applyPatch(room, patch);
  }
  if (wordList !== null) room.list = JSON.parse(wordList);
  const { version, id } = entries.at(-1) ?? snapshot;
  return { room: migrateRoom(room), head: { version, id }, migrated: format < ROOM_FORMAT };
}

export async function readRoom(store: RoomStore, code: string): Promise<LoadedRoom | Missing> {
  const stored = await store.load(code);
  return typeof stored === 'string' ? stored : decodeRoom(stored);
}
