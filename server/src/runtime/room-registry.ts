// The rooms that this node holds. It owns none of them: it loads one when it is wanted, and lets go when it is not.

import { type Answer, type Refusal, retryAfter } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/server';
import { type Cancel, every } from '../clock.ts';
import { candidateCodes } from '../room/codes.ts';
import { newRoom, type Room } from '../room/state.ts';
import { migrationCounts } from '../room/stored-games.ts';
import type { OpenMark } from '../store/rooms.ts';
import { BEAT_MS, NodeLiveness } from './node-liveness.ts';
import { MISSING, UNAVAILABLE } from './refusals.ts';
import { ResultRecorder } from './result-recorder.ts';
import { type ActorOwner, RoomActor } from './room-actor.ts';
import { decodeRoom, encodeSnapshot, readRoom } from './room-format.ts';
import { hasWork, ttlOf } from './room-log.ts';
import type { RuntimeServices } from './services.ts';

const SWEEP_MS = 5000;
/** Longer than any append is under way, so that a mark is not cleared just before its match is stored. */
const SWEEP_AGE_MS = 15_000;
const SWEEP_ROOMS = 200;

const NODE_FULL = retryAfter(60_000, refusals.serverFull);

interface Held {
  actor: RoomActor;
  unsubscribe(): void;
}

export class RoomRegistry {
  readonly #services: RuntimeServices;
  readonly #liveness: NodeLiveness;
  readonly #recorder: ResultRecorder;
  readonly #owner: ActorOwner;
  readonly #held = new Map<string, Held>();
  /** With those who wait for each. */
  readonly #loading = new Map<string, ((actor: RoomActor | Refusal) => void)[]>();
  #timers: Cancel[] = [];
  #closing = false;
  #onQuiet = (): void => {};

  constructor(services: RuntimeServices) {
    this.#services = services;
    this.#liveness = new NodeLiveness(services.node, services.nodes);
    this.#recorder = new ResultRecorder(services);
    this.#owner = {
      liveness: this.#liveness,
      record: (actor) => this.#recorder.add(actor),
      releaseIfUnneeded: (actor) => this.#releaseIfUnneeded(actor),
    };
  }

  get heldRooms(): Room[] {
    return Array.from(this.#held.values(), ({ actor }) => actor.room);
  }

  get hasPeers(): boolean {
    return this.#liveness.hasPeers;
  }

  onPeers(listener: () => void): void {
    this.#liveness.onPeers = listener;
  }

  async start(): Promise<void> {
    const { clock, log } = this.#services;
    const repeat = (ms: number, run: () => Promise<void>): Cancel =>
      every(clock, ms, () => run().catch((err) => log.warn({ err }, 'The store failed')));
    await this.#liveness.beat();
    if (!this.hasPeers) this.#liveness.startedAloneAt = clock.now();
    this.#timers = [repeat(BEAT_MS, () => this.#checkUp()), repeat(SWEEP_MS, () => this.#sweep())];
  }

  async create(prepare: (room: Room) => Room = (room) => room): Promise<Answer<{ code: string }>> {
    const { rooms, random, games, maxRooms, privateRooms } = this.#services;
    if (this.#held.size >= maxRooms) return NODE_FULL;
    for (const code of candidateCodes(random)) {
      const room = prepare(newRoom(code, games[0]?.info.id ?? '', Math.round(this.#services.clock.now())));
      Object.assign(room, migrationCounts(games));
      if (privateRooms) room.options.private = true;
      const snapshot = { version: 0, id: random.id(8), data: encodeSnapshot(room) };
      if (await rooms.create(code, snapshot, ttlOf(room), room.list && JSON.stringify(room.list)))
        return { ok: true, code };
    }
    return NODE_FULL;
  }

  /** The room stays only if `use` gives it a reason to before returning, such as a subscriber or an input. */
  open(code: string, use: (actor: RoomActor | Refusal) => void): void {
    const held = this.#held.get(code);
    const waiting = this.#loading.get(code);
    if (this.#closing) use(UNAVAILABLE);
    else if (held) use(held.actor);
    else if (waiting) waiting.push(use);
    else if (this.#held.size + this.#loading.size >= this.#services.maxRooms) use(NODE_FULL);
    else {
      this.#loading.set(code, [use]);
      this.#load(code)
        .catch((err) => {
          this.#services.log.warn({ err, room: code }, 'A room could not be loaded');
          return UNAVAILABLE;
        })
        .then((actor) => this.#handOut(code, actor))
        .catch((err) => this.#services.log.error({ err, room: code }, 'A room could not be handed out'));
    }
  }

  /** Takes no more work, and resolves once what was begun has been stored and answered. */
  async drain(): Promise<void> {
    this.#closing = true;
    for (const cancel of this.#timers) cancel();
    await this.#recorder.stop();
    await this.#quiet();
  }

  async close(): Promise<void> {
    await this.drain();
    for (const held of this.#held.values()) this.#release(held);
    await this.#liveness.signOff().catch((err) => this.#services.log.warn({ err }, 'Could not sign off'));
  }

  async #quiet(): Promise<void> {
    while (this.#loading.size > 0 || [...this.#held.values()].some(({ actor }) => !actor.idle)) {
      await new Promise<void>((resolve) => {
        this.#onQuiet = resolve;
      });
    }
  }

  async #load(code: string): Promise<RoomActor | Refusal> {
    let actor: RoomActor | undefined;
    let missed = false;
    const recheck = (): void => {
      missed = true;
      actor?.recheck();
    };
    // Subscribe first: an entry that falls between the two is then heard of, not lost.
    const unsubscribe = await this.#services.rooms.subscribe(code, {
      entry: (entry, afterId) => (actor ? actor.notice(entry, afterId) : recheck()),
      signal: (text) => actor?.presence.spectators.hear(text),
      recheck,
    });
    try {
      const stored = await this.#services.rooms.load(code);
      if (typeof stored === 'string') return MISSING[stored];
      const loaded = await this.#services.scheduler.inBackground(() => decodeRoom(stored));
      actor = new RoomActor(this.#services, loaded, this.#owner);
    } finally {
      if (!actor) unsubscribe();
    }
    if (missed) actor.recheck();
    this.#held.set(code, { actor, unsubscribe });
    this.#services.metrics.rooms.set(this.#held.size);
    return actor;
  }

  #handOut(code: string, actor: RoomActor | Refusal): void {
    const waiting = this.#loading.get(code) ?? [];
    this.#loading.delete(code);
    for (const use of waiting) use(this.#closing ? UNAVAILABLE : actor);
    if (actor instanceof RoomActor) this.#releaseIfUnneeded(actor);
    this.#onQuiet();
  }

  #releaseIfUnneeded(actor: RoomActor): void {
    const held = this.#held.get(actor.room.code);
    if (held?.actor === actor && !actor.needed) this.#release(held);
    this.#onQuiet();
  }

  #release({ actor, unsubscribe }: Held): void {
    this.#held.delete(actor.room.code);
    this.#services.metrics.rooms.set(this.#held.size);
    actor.stop();
    unsubscribe();
  }

  async #checkUp(): Promise<void> {
    await this.#liveness.beat();
    if (this.#closing) return;
    for (const { actor } of this.#held.values()) {
      actor.checkUp();
      this.#releaseIfUnneeded(actor);
    }
  }

  /** Looks in on rooms with a match open, so that one which nobody holds still finishes and is recorded. */
  async #sweep(): Promise<void> {
    for (const mark of await this.#services.rooms.claimOpen(SWEEP_AGE_MS, SWEEP_ROOMS)) {
      if (await this.#isDone(mark)) await this.#services.rooms.clearOpen(mark);
    }
  }

  async #isDone({ code }: OpenMark): Promise<boolean> {
    const found = await new Promise<RoomActor | Refusal>((resolve) => this.open(code, resolve));
    if (!(found instanceof RoomActor)) return found === MISSING.unknown || found === MISSING.expired;
    if (hasWork(found.room)) return false;
    // Our copy may lag, and a mark cleared by mistake is never set again.
    const read = await readRoom(this.#services.rooms, code);
    return typeof read === 'string' || !hasWork(read.room);
  }
}
