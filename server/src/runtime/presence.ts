// Who is connected to a room through this node: letting them in, letting them go, and noticing those who are gone.

import { type Answer, type Refusal, retryAfter } from '@parlor/shared/answer';
import type { JoinRequest, Snapshot } from '@parlor/shared/protocol';
import * as refusals from '@parlor/shared/refusals/server';
import * as sessionRefusals from '@parlor/shared/refusals/session';
import { MAX_SPECTATORS, MAX_TVS } from '@parlor/shared/room';
import { type Arrival, DISPLACED, type Visitor } from '../room/members/arrivals.ts';
import { isBanned, REMOVED, spectatorOf } from '../room/members/door.ts';
import type { Input } from '../room/reduce.ts';
import type { Link, Room } from '../room/state.ts';
import type { Broadcaster } from '../sync/broadcaster.ts';
import { SpectatorTracker } from '../sync/spectators.ts';
import type { Subscriber } from '../sync/subscriber.ts';
import type { NodeLiveness } from './node-liveness.ts';
import { REJOIN } from './refusals.ts';
import type { RuntimeServices } from './services.ts';

const AWAITING = retryAfter(1500, refusals.awaitingApproval);
const CROWDED = refusals.roomFullWatchers({ max: MAX_SPECTATORS });
const TOO_MANY_TVS = refusals.roomFullTvs({ max: MAX_TVS });
const CLOSED = refusals.roomExpiredClosed;

/** What presence needs of the room's actor. */
interface RoomQueue {
  readonly room: Room;
  submit(input: Input, done?: (answer: Answer) => void): void;
  recheck(): void;
  releaseIfUnneeded(): void;
}

export class Presence {
  readonly spectators: SpectatorTracker;
  readonly #services: RuntimeServices;
  readonly #actor: RoomQueue;
  readonly #broadcaster: Broadcaster;
  readonly #liveness: NodeLiveness;
  /** Subscribers, and those on their way to being one. */
  readonly #connected = new Set<Subscriber>();
  /** As of the last look for subscribers who have lost their place. */
  #checked: Pick<Room, 'members' | 'banned' | 'spectators'>;

  constructor(services: RuntimeServices, actor: RoomQueue, broadcaster: Broadcaster, liveness: NodeLiveness) {
    const { node, clock, localClock, rooms, log } = services;
    const { code, members, banned, spectators } = actor.room;
    this.#services = services;
    this.#actor = actor;
    this.#broadcaster = broadcaster;
    this.#liveness = liveness;
    this.#checked = { members, banned, spectators };
    const signal = (text: string): void =>
      void rooms.signal(code, text).catch((err) => log.debug({ err }, 'A signal was lost'));
    this.spectators = new SpectatorTracker({ node, clock, localClock, signal }, broadcaster);
  }

  /** Someone is here, or holds a seat by a link that no other living node will look after. */
  get needsRoom(): boolean {
    return this.#connected.size > 0 || this.#links().some((link) => !this.#liveness.isOther(link.node));
  }

  enter(
    subscriber: Subscriber,
    visitor: Visitor,
    request: JoinRequest,
    done: (answer: Answer<Snapshot>) => void,
  ): void {
    const link = { node: this.#services.node, connection: subscriber.connection };
    this.#connected.add(subscriber);
    this.#actor.submit({ type: 'join', visitor, request, link }, (answer) => {
      const arrival = answer as Answer<Arrival>;
      if (arrival.ok && !arrival.knocking) subscriber.name = arrival.name;
      const atTheDoor = !arrival.ok ? arrival : arrival.knocking === true ? AWAITING : arrival.knocking;
      const refusal = atTheDoor || this.#reasonToTurnAway(subscriber);
      const entered = refusal ?? this.snapshot(subscriber);
      if (!entered.ok) this.exit(subscriber);
      else if (subscriber.role === 'watcher') this.spectators.changed();
      done(entered);
    });
    // A refusal writes nothing, so nothing else would show that it rests on a stale copy.
    this.#actor.recheck();
  }

  /** Patches go on from here. */
  snapshot(subscriber: Subscriber): Answer<Snapshot> {
    const views = this.#broadcaster.add(subscriber);
    if (!views) return REJOIN;
    return {
      ok: true,
      ...views,
      now: Math.round(this.#services.clock.now()),
      audience: this.spectators.everywhere,
    };
  }

  exit(subscriber: Subscriber): void {
    if (!this.#connected.delete(subscriber)) return;
    this.#broadcaster.remove(subscriber);
    if (subscriber.role === 'watcher') this.spectators.changed();
    if (subscriber.role === 'player') this.#actor.submit({ type: 'disconnect', connections: [subscriber.connection] });
    else this.#actor.releaseIfUnneeded();
  }

  /** After a change: lets go of whoever has been removed, has left or plays elsewhere now. */
  closeUnseated(reloaded: boolean): void {
    const { members, banned, spectators, closed } = this.#actor.room;
    const before = this.#checked;
    this.#checked = { members, banned, spectators };
    if (spectators !== before.spectators) this.#renameSpectators();
    const bansChanged = closed || banned !== before.banned;
    if (members === before.members && !bansChanged) return;
    for (const subscriber of this.#broadcaster.subscribers) {
      const reason = (bansChanged || subscriber.role === 'player') && this.#reasonToClose(subscriber, reloaded);
      if (reason) subscriber.close(reason);
    }
  }

  closeAll(reason: Refusal): void {
    this.#connected.clear();
    for (const subscriber of this.#broadcaster.subscribers) {
      this.#broadcaster.remove(subscriber);
      subscriber.close(reason);
    }
    this.spectators.stop();
  }

  checkUp(now: number): void {
    const here = new Set([...this.#connected].filter(({ role }) => role === 'player').map((each) => each.connection));
    const isLost = ({ node, connection }: Link): boolean =>
      node === this.#services.node ? !here.has(connection) : this.#liveness.isDead(node);
    const lost = this.#links().filter(isLost);
    if (lost.length > 0) this.#actor.submit({ type: 'disconnect', connections: lost.map((link) => link.connection) });
    this.spectators.checkUp(now);
  }

  #renameSpectators(): void {
    for (const subscriber of this.#connected) {
      const name = subscriber.role === 'watcher' && spectatorOf(this.#actor.room, subscriber.playerId)?.name;
      if (!name || name === subscriber.name) continue;
      subscriber.name = name;
      this.spectators.changed();
    }
  }

  #links(): Link[] {
    return this.#actor.room.members.flatMap((member) => member.link ?? []);
  }

  #reasonToTurnAway(subscriber: Subscriber): Refusal | null {
    if (!this.#connected.has(subscriber)) return REJOIN;
    if (subscriber.role === 'watcher' && this.spectators.everywhere.count >= MAX_SPECTATORS) return CROWDED;
    const isTv = (each: Subscriber): boolean => each.role === 'tv';
    if (isTv(subscriber) && this.#broadcaster.subscribers.filter(isTv).length >= MAX_TVS) return TOO_MANY_TVS;
    // A later change in the same batch may already have taken the seat away.
    return this.#reasonToClose(subscriber, false);
  }

  /** After a reload, a seat that does not match its connection may only have been forgotten. */
  #reasonToClose({ playerId, role, connection }: Subscriber, reloaded: boolean): Refusal | null {
    const { room } = this.#actor;
    if (room.closed) return CLOSED;
    if (isBanned(room, playerId)) return REMOVED;
    if (role !== 'player') return null;
    const member = room.members.find((each) => each.id === playerId);
    if (member?.link?.connection === connection) return null;
    if (reloaded || member?.link === null) return REJOIN;
    return member ? DISPLACED : sessionRefusals.left;
  }
}
