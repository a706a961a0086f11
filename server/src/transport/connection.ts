// One connection's requests. Each is answered exactly once.

import { type Answer, OK, type Refusal, refuse } from '@parlor/shared/answer';
import { readCode } from '@parlor/shared/code';
import { DEFAULT_LANGUAGE } from '@parlor/shared/language';
import type { Command, CreateRequest, Emoji, JoinRequest } from '@parlor/shared/protocol';
import * as refusals from '@parlor/shared/refusals/server';
import * as sessionRefusals from '@parlor/shared/refusals/session';
import type { ZodType } from 'zod';
import type { Cancel, Clock } from '../clock.ts';
import { type Limits, slowDown } from '../limits.ts';
import type { Logger } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import { isRoomCommand, NOT_MEMBER } from '../room/commands.ts';
import type { Visitor } from '../room/members/arrivals.ts';
import { memberOf } from '../room/members/roster.ts';
import type { CommitScheduler } from '../runtime/commit-scheduler.ts';
import { INTERNAL, MISSING, REJOIN, UNAVAILABLE } from '../runtime/refusals.ts';
import { RoomActor } from '../runtime/room-actor.ts';
import type { RoomRegistry } from '../runtime/room-registry.ts';
import type { Subscriber, ViewPatch } from '../sync/subscriber.ts';
import { commandSchema, createSchema, joinSchema, reactSchema, readRequest } from './requests.ts';
import type { Acknowledge, SocketChannel } from './socket-channel.ts';

export interface TransportServices {
  registry: RoomRegistry;
  scheduler: CommitScheduler;
  identify(token: string, guestToken?: string): Promise<Answer<Visitor>>;
  mayHost(token: string): Promise<Answer>;
  /** Calls back when the token's session has ended, or its account has changed. */
  watchToken(token: string, listener: (visitor: Answer<Visitor>, deleted: boolean) => void): Cancel;
  limits: Limits;
  clock: Clock;
  localClock: Clock;
  log: Logger;
  metrics: Metrics;
}

export interface Remote {
  id: string;
  /** What its rate is counted by: the same for every socket.io session on one transport. */
  rateKey: string;
  address: string;
  token: string;
}

interface Stay {
  actor: RoomActor;
  subscriber: Subscriber;
  /** Why commands are not taken, if they are not. */
  refusal: Refusal | null;
}

type Reply = (answer: Answer, patch?: ViewPatch | null) => void;

const UNKNOWN_EVENT = refuse('unknown-event', 'The events are create, join, command, sync, react and time.');

export class Connection {
  readonly #services: TransportServices;
  readonly #channel: SocketChannel;
  readonly #remote: Remote;
  #stay: Stay | null = null;
  /** Where the latest join asked to be let in, for a `leave` from the door or from a spectator. */
  #visit: { code: string; id: string } | null = null;
  /** Counts joins and departures, so that a join which has been overtaken gives up. */
  #turn = 0;
  #unwatch: Cancel | undefined;

  constructor(services: TransportServices, channel: SocketChannel, remote: Remote) {
    this.#channel = channel;
    this.#services = services;
    this.#remote = remote;
  }

  handle(event: unknown, payload: unknown, acknowledge: Acknowledge): void {
    const { limits, scheduler, log } = this.#services;
    const reply: Reply = (answer, patch = null) => this.#channel.sendAnswer(acknowledge, answer, patch);
    try {
      const wait = limits.commands.take(this.#remote.rateKey);
      if (wait === 0) this.#route(event, payload, reply);
      else if (acknowledge) scheduler.later(() => reply(slowDown('requests', wait)));
    } catch (err) {
      log.error({ err }, 'A request threw');
      reply(INTERNAL);
    }
  }

  /** Leaves the room, if in one. A seat is kept, and shows as away. */
  exit(): void {
    const stay = this.#stay;
    this.#stay = null;
    this.#visit = null;
    this.#turn++;
    this.#unwatch?.();
    stay?.actor.presence.exit(stay.subscriber);
  }

  #route(event: unknown, payload: unknown, reply: Reply): void {
    const checked = <T>(schema: ZodType<T>, use: (request: T) => void): void => {
      const read = readRequest(schema, payload);
      if (read.ok) use(read.request);
      else reply(read);
    };
    if (event === 'command') checked(commandSchema(payload), (command) => this.#command(command, reply));
    else if (event === 'time') reply(this.#time());
    else if (event === 'react') checked(reactSchema, ({ emoji }) => reply(this.#react(emoji)));
    // A full room's snapshot takes milliseconds, and a client may ask for hundreds at once.
    else if (event === 'sync') this.#services.scheduler.later(() => reply(this.#sync()));
    else if (event === 'create')
      checked(createSchema, (request) => this.#create(request).then(reply, (err) => reply(this.#storeFailed(err))));
    else if (event === 'join') checked(joinSchema, (request) => this.#join(request, reply));
    else reply(UNKNOWN_EVENT);
  }

  #command(command: Command, reply: Reply): void {
    const stay = this.#stay;
    if (command.type === 'leave' && this.#visit && stay?.subscriber.role !== 'player') {
      this.#withdraw(this.#visit, command, reply);
      return;
    }
    const role = stay?.subscriber.role;
    if (!stay || stay.refusal || !(role === 'player' || (role === 'watcher' && !isRoomCommand(command)))) {
      reply(stay ? (stay.refusal ?? NOT_MEMBER) : sessionRefusals.notJoined);
      return;
    }
    const { playerId: member, connection } = stay.subscriber;
    const answered: Reply = (answer, patch) => {
      // This one will be sent again after a new join, and those behind it must not overtake it.
      if (answer === UNAVAILABLE) stay.refusal = UNAVAILABLE;
      this.#services.metrics.countCommand(answer.ok ? 'ok' : answer.code);
      reply(answer, patch);
    };
    stay.actor.submit({ type: 'command', member, connection, command }, answered, stay.subscriber);
  }

  #withdraw({ code, id }: { code: string; id: string }, command: Command, reply: Reply): void {
    this.exit();
    this.#services.registry.open(code, (found) => {
      if (found instanceof RoomActor) found.submit({ type: 'command', member: id, connection: '', command }, reply);
      else reply(found);
    });
  }

  #time(): Answer<{ now: number }> {
    return { ok: true, now: Math.round(this.#services.clock.now()) };
  }

  #sync(): Answer {
    const stay = this.#stay;
    return stay ? (stay.refusal ?? stay.actor.presence.snapshot(stay.subscriber)) : sessionRefusals.notJoined;
  }

  async #create({ language = DEFAULT_LANGUAGE }: CreateRequest): Promise<Answer> {
    const wait = this.#services.limits.rooms.take(this.#remote.address);
    const allowed = wait > 0 ? slowDown('rooms', wait) : await this.#services.mayHost(this.#remote.token);
    if (!allowed.ok) return allowed;
    return this.#services.registry.create((room) => ({ ...room, options: { ...room.options, language } }));
  }

  #join(request: JoinRequest, reply: Reply): void {
    const { limits, registry, identify, watchToken } = this.#services;
    const code = readCode(request.code);
    // Past the limit right codes are refused like wrong ones, but people who are only coming back get through.
    const wait = limits.wrongCodes.wait(this.#remote.address);
    const limited = wait > 0 ? slowDown('codes', wait) : null;
    if (!code || (limited && !request.resume)) {
      reply(limited ?? MISSING.unknown);
      return;
    }

    this.exit();
    const turn = this.#turn;
    const { token } = this.#remote;
    this.#unwatch = watchToken(token, this.#tokenChanged.bind(this));
    const arrive = (visitor: Visitor, found: RoomActor | Refusal): void => {
      const admitted = turn === this.#turn ? this.#admit(visitor, found, limited) : REJOIN;
      if (admitted instanceof RoomActor) this.#enter(admitted, visitor, request, reply);
      else reply(admitted);
    };
    identify(token, request.guestToken).then(
      (visitor) => (visitor.ok ? registry.open(code, (found) => arrive(visitor, found)) : reply(visitor)),
      (err) => reply(this.#storeFailed(err)),
    );
  }

  #tokenChanged(visitor: Answer<Visitor>, deleted: boolean): void {
    const stay = this.#stay;
    if (visitor.ok) stay?.actor.submit({ type: 'accountChanged', visitor });
    // A join may be under way, on the strength of an earlier look at the token.
    else if (!stay) this.exit();
    else {
      if (deleted) stay.actor.submit({ type: 'accountDeleted', member: stay.subscriber.playerId });
      stay.subscriber.close(visitor);
    }
  }

  #admit({ id }: Visitor, found: RoomActor | Refusal, limited: Refusal | null): RoomActor | Refusal {
    const { limits } = this.#services;
    const { address } = this.#remote;
    if (found instanceof RoomActor) {
      return memberOf(found.room, id) ? found : (limited ?? limits.admitGuest(id, address) ?? found);
    }
    if (found !== MISSING.unknown && found !== MISSING.expired) return found;
    limits.wrongCodes.take(address);
    return limited ?? found;
  }

  #enter(actor: RoomActor, visitor: Visitor, request: JoinRequest, reply: Reply): void {
    const subscriber: Subscriber = {
      connection: this.#remote.id,
      channel: this.#channel,
      playerId: visitor.id,
      role: request.as,
      name: null,
      close: (reason) => {
        this.exit();
        this.#channel.sendEvent(['closed', reason]);
      },
    };
    const stay: Stay = { actor, subscriber, refusal: sessionRefusals.notJoined };
    this.#stay = stay;
    actor.presence.enter(subscriber, visitor, request, (answer) => {
      const hasNoSeat = answer.ok ? !memberOf(actor.room, visitor.id) : answer.code === 'awaiting-approval';
      if (hasNoSeat && this.#stay === stay) this.#visit = { code: actor.room.code, id: visitor.id };
      if (answer.ok) stay.refusal = null;
      else if (this.#stay === stay) this.#stay = null;
      reply(answer);
    });
  }

  #react(emoji: Emoji): Answer {
    const stay = this.#stay;
    if (!stay || stay.refusal) return stay?.refusal ?? sessionRefusals.notJoined;
    const { actor, subscriber } = stay;
    if (!actor.room.options.reactions || subscriber.name === null) return refusals.reactionsOff;
    const { reactions, roomReactions } = this.#services.limits;
    const wait = reactions.take(subscriber.playerId) || roomReactions.take(actor.room.code);
    if (wait > 0) return slowDown('reactions', wait);
    actor.presence.spectators.react({
      emoji,
      name: memberOf(actor.room, subscriber.playerId)?.name ?? subscriber.name,
    });
    return OK;
  }

  #storeFailed(err: unknown): Refusal {
    this.#services.log.warn({ err }, 'The store failed');
    return UNAVAILABLE;
  }
}
