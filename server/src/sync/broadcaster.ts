// Keeps a room's subscribers on this node up to date. Each has a cursor: the views that it was last sent. So one can be
// brought up to date at any moment, with a single patch for all that it has missed, and this decides when.

import type { RoomView, YouView } from '@parlor/shared/room';
import { BREAK_MS, type Cancel, type Clock, TimeSlice } from '../clock.ts';
import type { Game } from '../game/game.ts';
import type { Room } from '../room/state.ts';
import { type Restriction, restrictedFrame, restrictedGame, restrictionOf } from '../room/views/restricted-view.ts';
import { gameView, haveSameFrames, isRace, ownView, roomFrame, youFrame } from '../room/views/view.ts';
import type { RoomEvent, Subscriber, ViewPatch } from './subscriber.ts';
import { roomPatch, type Views, whole, youPatch } from './view-diff.ts';

/** Writes are most of what a move costs, so a busy node gathers the others' progress in a race for this long. */
export const GATHER_MS = 500;
/** Rooms whose time is up within one step are flushed together, which wakes the process less often. */
const GATHER_STEP_MS = 50;
/** Between updates to everyone: 110 ms for 100 players and 1,000 spectators. */
const REST_MS_PER_HEAD = 0.1;
const MIN_REST_MS = 5;
/** A full room's results take a millisecond to write to each. */
const MAX_PER_WRITE = 16;

interface Cursor extends Views {
  subscriber: Subscriber;
  /** The broadcaster's, when it was last moved. */
  version: number;
}

/** Subscribers who are to be sent the same bytes. */
interface Group {
  encoding: string;
  /** The `you` patch as text. */
  you: string;
  patch: ViewPatch;
  cursors: Cursor[];
  next: Views[];
}

export interface BroadcasterParts {
  games: readonly Game[];
  localClock: Clock;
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
  /** Of `#room`, built when first wanted. */
  #frame: RoomView | null = null;
  #game: unknown;
  /** What is left of those two for some subscribers, by `Restriction.key`. */
  readonly #restrictedFrames = new Map<string, RoomView>();
  readonly #restrictedGames = new Map<string, unknown>();
  /** Rises whenever a view may have changed. */
  #version = 0;
  #timer: { at: number; cancel: Cancel } | null = null;
  #flushedAt = Number.NEGATIVE_INFINITY;
  /** The version from which all that has changed is progress that is being gathered, if any is. */
  #gatheredSince: number | null = null;

  constructor(parts: BroadcasterParts, room: Room) {
    this.#parts = parts;
    this.#room = room;
  }

  get subscribers(): Subscriber[] {
    return [...this.#cursors.keys()];
  }

  /** The views that patches will go on from. Null if the game cannot build them. */
  add(subscriber: Subscriber): { room: RoomView; you: YouView | null } | null {
    const views = this.#viewsOf(subscriber);
    if (!views) return null;
    // In place, since the cursor may be due.
    this.#cursors.set(
      subscriber,
      Object.assign(this.#cursors.get(subscriber) ?? { subscriber }, views, { version: this.#version }),
    );
    return whole(views);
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
    const sameFrames = haveSameFrames(before, room);
    if (sameFrames && room.match?.round === before.match?.round) return;
    if (!sameFrames) {
      this.#frame = null;
      this.#restrictedFrames.clear();
    }
    // Clearing allocates, even when it is empty.
    if (this.#restrictedGames.size > 0) this.#restrictedGames.clear();
    this.#version++;
    this.#game = undefined;
    if (this.#cursors.size === 0) return;

    const { localClock, isBusy } = this.#parts;
    const isProgress = sameFrames && this.#isRace(before) && this.#isRace(room);
    const rest = (room.members.length + this.audienceSize) * REST_MS_PER_HEAD;
    const restLeft = rest < MIN_REST_MS ? 0 : Math.min(rest, this.#flushedAt + rest - localClock.now());
    const gathers = isProgress && isBusy();
    this.#gatheredSince = gathers ? (this.#gatheredSince ?? this.#version - 1) : null;
    const wait = gathers ? GATHER_MS - (localClock.now() % GATHER_STEP_MS) : restLeft;
    if (wait > 0) this.#flushAllIn(wait);
    else this.#flushAll(answering);
    // A turn or a phase reaches the players at once, however many are watching.
    if (wait > 0 && !isProgress) this.#flush((each) => each.role === 'player' && !answering.includes(each));
  }

  /** Moves a cursor to the present. The caller must send the patch, if there is one. */
  advance(subscriber: Subscriber): ViewPatch | null {
    const cursor = this.#cursors.get(subscriber);
    // The mover gets only their own view, and so stays in step for the one frame that the whole room is sent.
    const isOwnOnly = !!cursor && cursor.version >= (this.#gatheredSince ?? Infinity);
    const next = cursor && this.#viewsOf(subscriber, cursor, isOwnOnly);
    if (!cursor || !next) return null;
    const patch = { room: roomPatch(cursor, next), you: youPatch(cursor, next) };
    moveCursor(cursor, next, patch, isOwnOnly ? cursor.version : this.#version);
    return patch.room.length + patch.you.length > 0 ? patch : null;
  }

  tell(event: RoomEvent): void {
    const channels = this.subscribers.map(({ channel }) => channel);
    channels[0]?.sendEvent(event, channels);
  }

  #flushAllIn(ms: number): void {
    const { localClock } = this.#parts;
    const at = localClock.now() + ms;
    if (this.#timer && this.#timer.at <= at) return;
    this.#timer?.cancel();
    this.#timer = { at, cancel: localClock.after(ms, () => this.#flushAll([])) };
  }

  #flushAll(except: readonly (Subscriber | undefined)[]): void {
    this.#timer?.cancel();
    this.#timer = null;
    this.#gatheredSince = null;
    this.#flushedAt = this.#parts.localClock.now();
    this.#flush((each) => !except.includes(each));
  }

  #flush(wanted: (subscriber: Subscriber) => boolean): void {
    const waiting = this.#due.length > 0 ? new Set(this.#due) : null;
    for (const cursor of this.#cursors.values()) {
      const isBehind = cursor.version !== this.#version;
      if (isBehind && wanted(cursor.subscriber) && !waiting?.has(cursor)) this.#due.push(cursor);
    }
    if (!waiting) this.#sendDue();
  }

  #sendDue(): void {
    const { localClock } = this.#parts;
    const slice = new TimeSlice(localClock);
    while (this.#due.length > 0) {
      const groups = this.#group(this.#due.splice(0, MAX_PER_WRITE));
      for (const [index, { cursors, next, patch }] of groups.entries()) {
        const channels = cursors.map(
          (cursor, at) => moveCursor(cursor, next[at] as Views, patch, this.#version).subscriber.channel,
        );
        if (patch.room.length + patch.you.length > 0) channels[0]?.sendPatch(patch, channels);
        if (!slice.isOver) continue;
        this.#due.unshift(...groups.slice(index + 1).flatMap((group) => group.cursors));
        localClock.after(BREAK_MS, () => this.#sendDue());
        return;
      }
    }
  }

  #group(cursors: Cursor[]): Group[] {
    const groups: Group[] = [];
    for (const cursor of cursors) {
      const next = this.#viewsOf(cursor.subscriber, cursor);
      if (!next) continue;
      const own = youPatch(cursor, next);
      const you = own.length > 0 ? JSON.stringify(own) : '';
      const { encoding } = cursor.subscriber.channel;
      let alike: Group | undefined;
      let group: Group | undefined;
      for (const each of groups) {
        if (each.cursors[0]?.room !== cursor.room || each.cursors[0].game !== cursor.game) continue;
        if (each.next[0]?.room !== next.room || each.next[0].game !== next.game) continue;
        alike = each;
        if (each.encoding === encoding && each.you === you) group = each;
      }
      if (!group) {
        const patch = { room: alike?.patch.room ?? roomPatch(cursor, next), you: own };
        groups.push({ encoding, you, patch, cursors: [cursor], next: [next] });
        continue;
      }
      group.cursors.push(cursor);
      group.next.push(next);
    }
    return groups;
  }

  /** Null if the game throws. */
  #viewsOf({ role, playerId }: Subscriber, known?: Views, isOwnOnly = false): Views | null {
    const { games, gameThrew } = this.#parts;
    try {
      if (known && isOwnOnly) {
        const { room, game, you } = known;
        return { room, game, you, own: you && ownView(this.#room, you.seat, games) };
      }
      this.#frame ??= roomFrame(this.#room, games);
      this.#game ??= gameView(this.#room, games);
      const restriction = restrictionOf(this.#room, playerId, role === 'tv', games);
      const room = restriction ? this.#restrictedFrame(this.#frame, restriction) : this.#frame;
      const game = restriction ? this.#restrictedGame(restriction) : this.#game;
      const you = known?.room === room ? known.you : role === 'player' ? youFrame(this.#room, playerId) : null;
      return { room, game, you, own: you && ownView(this.#room, you.seat, games) };
    } catch (error) {
      gameThrew(error);
      return null;
    }
  }

  #restrictedFrame(frame: RoomView, restriction: Restriction): RoomView {
    const made = this.#restrictedFrames.get(restriction.key) ?? restrictedFrame(frame, restriction, this.#parts.games);
    this.#restrictedFrames.set(restriction.key, made);
    return made;
  }

  #restrictedGame(restriction: Restriction): unknown {
    const made =
      this.#restrictedGames.get(restriction.key) ??
      restrictedGame(this.#room, this.#game, restriction, this.#parts.games);
    this.#restrictedGames.set(restriction.key, made);
    return made;
  }

  #isRace(room: Room): boolean {
    try {
      return isRace(room, this.#parts.games);
    } catch (error) {
      this.#parts.gameThrew(error);
      return false;
    }
  }
}

function moveCursor(cursor: Cursor, next: Views, patch: ViewPatch, version: number): Cursor {
  cursor.version = version;
  cursor.room = next.room;
  cursor.game = next.game;
  cursor.you = next.you;
  // An equal view that is kept is one more for the garbage collector to move.
  if (patch.you.length > 0) cursor.own = next.own;
  return cursor;
}
