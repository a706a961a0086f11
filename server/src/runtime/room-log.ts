// One node's copy of a room, and its place in the room's log. It only ever holds what the store has confirmed.

import { applyPatch, diff } from '@parlor/shared/patch';
import { waitsForPupil } from '../room/kinds/attempt.ts';
import { type Room, runningMatch } from '../room/state.ts';
import { withTodaysGames } from '../room/stored-games.ts';
import type { Append, Entry, Head, Missing } from '../store/rooms.ts';
import { decodeEntry, encodeEntry, encodeSnapshot, type LoadedRoom, readRoom, SEE_SNAPSHOT } from './room-format.ts';
import type { RuntimeServices } from './services.ts';

const SNAPSHOT_EVERY = 128;
/** A longer change, such as a full room's results, is stored as a snapshot alone, so that the log stays small. */
const MAX_ENTRY_LENGTH = 100_000;
const MAX_NOTICES = 64;
const IDLE_MS = 24 * 3_600_000;
const UNUSED_MS = 3_600_000;
/** Unfinished homework outlasts its due date, which the teacher may yet put off. */
const OVERDUE_MS = 30 * IDLE_MS;

export function ttlOf(room: Room): number {
  if (!room.used || isSpent(room)) return UNUSED_MS;
  const waitsUntil = runningMatch(room) && room.attempt?.waitsUntil;
  return waitsUntil ? Math.max(IDLE_MS, waitsUntil + OVERDUE_MS - room.changedAt) : IDLE_MS;
}

/** An attempt that is over and recorded. A class leaves many, and they are kept only to show their results. */
function isSpent({ attempt, match, reports }: Room): boolean {
  return attempt !== undefined && match?.phase === 'over' && reports.length === 0;
}

/** Whether the room has something to finish even if nobody comes back to it. */
export function hasWork(room: Room): boolean {
  return room.reports.length > 0 || (runningMatch(room) !== null && !waitsForPupil(room));
}

export class RoomLog {
  room: Room;
  readonly #services: RuntimeServices;
  #head: Head;
  /** Our copy is not what the log leads to, so no patch fits either of them. */
  #migrated: boolean;
  /** Entries that the store has announced. */
  #notices: [entry: Entry, afterId: string][] = [];
  /** The store may know more than we do. */
  #stale = false;
  /** The id of our latest entry, which the store may announce before it answers the append. */
  #ownId = '';

  constructor(services: RuntimeServices, { room, head, migrated }: LoadedRoom) {
    this.#services = services;
    this.room = withTodaysGames(room, services.games);
    this.#head = head;
    this.#migrated = migrated || this.room !== room;
  }

  /** Whether to catch up before deciding anything. */
  get behind(): boolean {
    return this.#stale || this.hasNotices;
  }

  get hasNotices(): boolean {
    return this.#notices.length > 0;
  }

  markStale(): void {
    this.#stale = true;
  }

  notice(entry: Entry, afterId: string): void {
    if (entry.id === this.#ownId || entry.id === this.#head.id) return;
    if (this.#notices.length < MAX_NOTICES) this.#notices.push([entry, afterId]);
    else this.#stale = true;
  }

  /** False if another node got there first. */
  async append(room: Room): Promise<boolean> {
    const { rooms, localClock, metrics } = this.#services;
    const append = this.#appendFor(room);
    // First, so that no crash can leave an open match that the sweep does not know of.
    if (hasWork(room) && (!hasWork(this.room) || room.match?.id !== this.room.match?.id))
      await rooms.markOpen(room.code);
    const began = localClock.now();
    this.#ownId = append.entry.id;
    const stored = await rooms.append(room.code, append);
    metrics.commitSeconds.observe((localClock.now() - began) / 1000);
    if (stored) {
      this.#moveTo(room, append.entry);
      this.#migrated = false;
    } else {
      metrics.conflicts.inc();
      this.#stale = true;
    }
    return stored;
  }

  /** `reloaded` means that the log did not lead here from our place: the store may even have gone back in time. */
  async catchUp(): Promise<'followed' | 'reloaded' | Missing> {
    for (const [entry, afterId] of this.#notices.splice(0)) {
      if (entry.id !== this.#head.id && !(afterId === this.#head.id && this.#follow(entry))) this.#stale = true;
    }
    if (!this.#stale) return 'followed';
    this.#stale = false;
    const entries = await this.#services.rooms.since(this.room.code, this.#head);
    const outcome = entries?.every((entry) => this.#follow(entry)) ? 'followed' : await this.#reload();
    // Entries announced while we asked are most likely in the answer. If not, the next conflict or recheck tells.
    this.#notices = this.#notices.filter(([entry]) => entry.version > this.#head.version);
    return outcome;
  }

  #appendFor(room: Room): Append {
    const dropEarlier = room.erasures !== this.room.erasures || (isSpent(room) && !isSpent(this.room));
    const withList = this.#migrated || dropEarlier || room.list !== this.room.list;
    const patch = withList ? SEE_SNAPSHOT : encodeEntry(diff(this.room, room));
    const data = patch.length > MAX_ENTRY_LENGTH ? SEE_SNAPSHOT : patch;
    const entry = { version: this.#head.version + 1, id: this.#services.random.id(8), data };
    const withSnapshot = data === SEE_SNAPSHOT || entry.version % SNAPSHOT_EVERY === 0;
    return {
      after: this.#head,
      entry,
      snapshot: withSnapshot ? encodeSnapshot(room) : undefined,
      wordList: withList ? JSON.stringify(room.list) : undefined,
      dropEarlier,
      ttlMs: ttlOf(room),
    };
  }

  #follow(entry: Entry): boolean {
    const patch = entry.version === this.#head.version + 1 && !this.#migrated ? decodeEntry(entry.data) : null;
    if (patch) this.#moveTo(applyPatch(this.room, patch), entry);
    return patch !== null;
  }

  async #reload(): Promise<'reloaded' | Missing> {
    const loaded = await readRoom(this.#services.rooms, this.room.code);
    if (typeof loaded === 'string') return loaded;
    // The code has gone to another party since.
    if (loaded.room.createdAt !== this.room.createdAt) return 'expired';
    this.#moveTo(withTodaysGames(loaded.room, this.#services.games), loaded.head);
    this.#migrated = loaded.migrated || this.room !== loaded.room;
    return 'reloaded';
  }

  #moveTo(room: Room, { version, id }: Head): void {
    this.room = room;
    this.#head = { version, id };
  }
}
