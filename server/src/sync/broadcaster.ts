// Keeps a room's subscribers on this node up to date. Each has a cursor: the views that it was last sent. So one can be
// brought up to date at any moment, with a single patch for all that it has missed, and this decides when.

import { diff, type Patch } from '@parlor/shared/patch';
import type { RoomView, YouView } from '@parlor/shared/room';
import { type Cancel, type Clock, SLICE_MS } from '../clock.ts';
import type { Game } from '../games/game.ts';
import type { Room } from '../room/state.ts';
import { isRaceProgress, roomView, youView } from '../room/view.ts';
import type { MessageWriter, RoomEvent, Subscriber, ViewPatch } from './subscriber.ts';

/** Writes are most of what a move costs, so a busy node gathers the others' progress in a race for this long. */
export const GATHER_MS = 250;
/** Between updates to everyone: 110 ms for 100 players and 1,000 spectators. */
const REST_MS_PER_HEAD = 0.1;
const MIN_REST_MS = 5;
const MAX_PER_WRITE = 100;

export interface Views {
  room: RoomView;
  you: YouView | null;
}

interface Cursor extends Views {
  subscriber: Subscriber;
}

/** Subscribers who are to be sent the same bytes. */
interface Group {
  from: RoomView;
  key: string;
  patch: ViewPatch;
  members: [cursor: Cursor, next: Views][];
}

export interface BroadcasterParts {
  games: readonly Game[];
  pace: Clock;
  writer: MessageWriter;
  isBusy(): boolean;
  gameThrew(error: unknown): void;
}

export class Broadcaster {
  /** On all nodes, so that every spectator sees the game at the same pace. */
  audienceSize = 0;
  readonly #parts: BroadcasterParts;
  readonly #cursors = new Map<Subscriber, Cursor>();
  /** To be sent to now, in this order. What one time slice does not reach waits for the next. */
  #due: Cursor[] = [];
  #room: Room;
  #roomView: RoomView | null = null;
  #timer: { at: number; cancel: Cancel } | null = null;
  #flushedAt = Number.NEGATIVE_INFINITY;

  constructor(parts: BroadcasterParts, room: Room) {
    this.#parts = parts;
    this.#room = room;
  }

  get subscribers(): Subscriber[] {
    return [...this.#cursors.keys()];
  }

  /** The views that patches will go on from. Null if the game cannot build them. */
  add(subscriber: Subscriber): Views | null {
    const views = this.#viewsOf(subscriber);
    // In place, since the cursor may be due.
    if (views) this.#cursors.set(subscriber, Object.assign(this.#cursors.get(subscriber) ?? { subscriber }, views));
    return views;
  }

  remove(subscriber: Subscriber): void {
    if (this.#cursors.delete(subscriber)) this.#due = this.#due.filter((due) => due.subscriber !== subscriber);
    if (this.#cursors.size > 0) return;
    this.#timer?.cancel();
    this.#timer = null;
  }

  /** Those in `answering` are about to get their patch with an answer. */
  publish(room: Room, answering: readonly (Subscriber | undefined)[]): void {
    const before = this.#room;
    if (room === before) return;
    this.#room = room;
    this.#roomView = null;
    if (this.#cursors.size === 0) return;

    const { pace, isBusy } = this.#parts;
    const isRace = this.#guarded(() => isRaceProgress(before, room, this.#parts.games));
    const rest = (room.members.length + this.audienceSize) * REST_MS_PER_HEAD;
    const restLeft = rest < MIN_REST_MS ? 0 : Math.min(rest, this.#flushedAt + rest - pace.now());
    const wait = isRace && isBusy() ? GATHER_MS : restLeft;
    if (wait > 0) this.#flushAllIn(wait);
    else this.#flushAll(answering);
    // A turn or a phase reaches the players at once, however many are watching.
    if (wait > 0 && !isRace) this.#flush((each) => each.role === 'player' && !answering.includes(each));
  }

  /** Moves a cursor to the present. The caller must send the patch, if there is one. */
  advance(subscriber: Subscriber): ViewPatch | null {
    const cursor = this.#cursors.get(subscriber);
    const next = cursor && this.#viewsOf(subscriber);
    if (!cursor || !next) return null;
    const patch = { room: diff(cursor.room, next.room), you: diff(cursor.you, next.you) };
    Object.assign(cursor, next);
    return patch.room.length + patch.you.length > 0 ? patch : null;
  }

  tell(event: RoomEvent): void {
    const connections = this.subscribers.map(({ connection }) => connection);
    this.#parts.writer.sendEvent(connections, event);
  }

  #flushAllIn(ms: number): void {
    const { pace } = this.#parts;
    const at = pace.now() + ms;
    if (this.#timer && this.#timer.at <= at) return;
    this.#timer?.cancel();
    this.#timer = { at, cancel: pace.after(ms, () => this.#flushAll([])) };
  }

  #flushAll(except: readonly (Subscriber | undefined)[]): void {
    this.#timer?.cancel();
    this.#timer = null;
    this.#flushedAt = this.#parts.pace.now();
    this.#flush((each) => !except.includes(each));
  }

  #flush(wanted: (subscriber: Subscriber) => boolean): void {
    const waiting = this.#due.length > 0 ? new Set(this.#due) : null;
    for (const cursor of this.#cursors.values()) {
      if (cursor.room !== this.#roomView && wanted(cursor.subscriber) && !waiting?.has(cursor)) this.#due.push(cursor);
    }
    if (!waiting) this.#sendDue();
  }

  #sendDue(): void {
    const { pace, writer } = this.#parts;
    const stopAt = pace.now() + SLICE_MS;
    while (this.#due.length > 0) {
      const groups = this.#group(this.#due.splice(0, MAX_PER_WRITE));
      for (const [index, { members, patch }] of groups.entries()) {
        for (const [cursor, next] of members) Object.assign(cursor, next);
        const connections = members.map(([cursor]) => cursor.subscriber.connection);
        if (patch.room.length + patch.you.length > 0) writer.sendPatch(connections, patch);
        if (pace.now() < stopAt) continue;
        this.#due.unshift(...groups.slice(index + 1).flatMap((group) => group.members.map(([cursor]) => cursor)));
        pace.after(0, () => this.#sendDue());
        return;
      }
    }
  }

  #group(cursors: Cursor[]): Group[] {
    const groups: Group[] = [];
    for (const cursor of cursors) {
      const next = this.#viewsOf(cursor.subscriber);
      if (!next) continue;
      const you = diff(cursor.you, next.you);
      const key = this.#parts.writer.encodingOf(cursor.subscriber.connection) + (you.length ? JSON.stringify(you) : '');
      const same = groups.find((group) => group.from === cursor.room && group.key === key);
      if (same) same.members.push([cursor, next]);
      else {
        const room: Patch = groups.find(({ from }) => from === cursor.room)?.patch.room ?? diff(cursor.room, next.room);
        groups.push({ from: cursor.room, key, patch: { room, you }, members: [[cursor, next]] });
      }
    }
    return groups;
  }

  #viewsOf({ role, playerId }: Subscriber): Views | null {
    const { games } = this.#parts;
    return this.#guarded(() => {
      this.#roomView ??= roomView(this.#room, games);
      return { room: this.#roomView, you: role === 'player' ? youView(this.#room, playerId, games) : null };
    });
  }

  #guarded<T>(askGame: () => T): T | null {
    try {
      return askGame();
    } catch (error) {
      this.#parts.gameThrew(error);
      return null;
    }
  }
}
