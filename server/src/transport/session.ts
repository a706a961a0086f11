// One connection's requests, whatever carries them. Each is answered exactly once.

import { type Answer, OK, type Refusal, refuse } from '@parlor/shared/answer';
import { readCode } from '@parlor/shared/code';
import type { Command, Emoji, JoinRequest } from '@parlor/shared/protocol';
import type { ZodType } from 'zod';
import type { Clock } from '../clock.ts';
import { type Limits, slowDown } from '../limits.ts';
import { LiveRoom } from '../live/live-room.ts';
import { INTERNAL, MISSING, REJOIN, UNAVAILABLE } from '../live/parts.ts';
import type { Rooms } from '../live/rooms.ts';
import { type Message, messageOf, type Viewer } from '../live/viewer.ts';
import type { Logger } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import type { Visitor } from '../room/arrivals.ts';
import { commandStep, NOT_MEMBER } from '../room/commands.ts';
import { receiptOf } from '../room/receipts.ts';
import { memberOf } from '../room/roster.ts';
import type { Step } from '../room/step.ts';
import { commandSchema, joinSchema, reactSchema, readRequest } from './requests.ts';

export interface Services {
  rooms: Rooms;
  identify(token: string): Promise<Answer<Visitor>>;
  limits: Limits;
  clock: Clock;
  log: Logger;
  metrics: Metrics;
}

export interface Peer {
  connection: string;
  address: string;
  token: string;
}

interface MessageSink {
  send(message: Message, answerFollows: boolean): void;
}

interface Stay {
  live: LiveRoom;
  viewer: Viewer;
  /** Why commands are not taken, if they are not. */
  refusal: Refusal | null;
}

type Reply = (answer: Answer) => void;

const NOT_JOINED = refuse('not-joined', 'Join a room first.');
const UNKNOWN_EVENT = refuse('unknown-event', 'The events are create, join, command, sync, react and time.');
const NO_REACTIONS = refuse('reactions-off', 'The host has turned reactions off.');
/** Moves that only came at a bad time. They are no sign of guessing. */
const MISTIMED = new Set(['stale-round', 'round-over', 'round-not-started', 'game-over', 'paused', 'displaced']);

export class Session {
  readonly #services: Services;
  readonly #peer: Peer;
  readonly #outlet: MessageSink;
  #stay: Stay | null = null;
  /** Counts joins and departures, so that a join which has been overtaken gives up. */
  #turn = 0;
  #unanswered = 0;

  constructor(services: Services, peer: Peer, outlet: MessageSink) {
    this.#services = services;
    this.#peer = peer;
    this.#outlet = outlet;
  }

  handle(event: unknown, payload: unknown, reply: Reply): void {
    try {
      const wait = this.#services.limits.commands.take(this.#peer.connection);
      if (wait > 0) reply(slowDown('Too many requests', wait));
      else this.#route(event, payload, reply);
    } catch (err) {
      this.#services.log.error({ err }, 'A request threw');
      reply(INTERNAL);
    }
  }

  /** Leaves the room, if in one. A seat is kept, and shows as away. */
  exit(): void {
    const stay = this.#stay;
    this.#stay = null;
    this.#turn++;
    stay?.live.exit(stay.viewer);
  }

  #route(event: unknown, payload: unknown, reply: Reply): void {
    const checked = <T>(schema: ZodType<T>, use: (request: T) => void): void => {
      const read = readRequest(schema, payload);
      if (read.ok) use(read.request);
      else reply(read);
    };
    if (event === 'command') checked(commandSchema, (command) => this.#command(command, reply));
    else if (event === 'time') reply(this.#time());
    else if (event === 'react') checked(reactSchema, ({ emoji }) => reply(this.#react(emoji)));
    else if (event === 'sync') reply(this.#sync());
    else if (event === 'create') this.#create().then(reply, (err) => reply(this.#storeFailed(err)));
    else if (event === 'join') checked(joinSchema, (request) => this.#join(request, reply));
    else reply(UNKNOWN_EVENT);
  }

  #time(): Answer<{ now: number }> {
    return { ok: true, now: Math.round(this.#services.clock.now()) };
  }

  #sync(): Answer {
    const stay = this.#stay;
    return stay ? (stay.refusal ?? { ok: true, ...stay.live.snapshot(stay.viewer) }) : NOT_JOINED;
  }

  async #create(): Promise<Answer> {
    const wait = this.#services.limits.rooms.take(this.#peer.address);
    return wait > 0 ? slowDown('Too many new rooms from your network', wait) : this.#services.rooms.create();
  }

  #join(request: JoinRequest, reply: Reply): void {
    const { limits, rooms, identify } = this.#services;
    const code = readCode(request.code);
    // Past the limit right codes are refused like wrong ones, but people who are only coming back get through.
    const wait = limits.wrongCodes.wait(this.#peer.address);
    const limited = wait > 0 ? slowDown('Too many wrong room codes from your network', wait) : null;
    if (!code || (limited && !request.resume)) {
      reply(limited ?? MISSING.unknown);
      return;
    }

    this.exit();
    const turn = this.#turn;
    const arrive = (visitor: Visitor, found: LiveRoom | Refusal): void => {
      const admitted = turn === this.#turn ? this.#admit(visitor, found, limited) : REJOIN;
      if (admitted instanceof LiveRoom) this.#enter(admitted, visitor, request, reply);
      else reply(admitted);
    };
    identify(this.#peer.token).then(
      (visitor) => (visitor.ok ? rooms.open(code, (found) => arrive(visitor, found)) : reply(visitor)),
      (err) => reply(this.#storeFailed(err)),
    );
  }

  #admit({ id }: Visitor, found: LiveRoom | Refusal, limited: Refusal | null): LiveRoom | Refusal {
    const { limits } = this.#services;
    const { address } = this.#peer;
    if (found instanceof LiveRoom) {
      return memberOf(found.room, id) ? found : (limited ?? limits.admitGuest(id, address) ?? found);
    }
    if (found !== MISSING.unknown && found !== MISSING.expired) return found;
    limits.wrongCodes.take(address);
    return limited ?? found;
  }

  #storeFailed(err: unknown): Refusal {
    this.#services.log.warn({ err }, 'The store failed');
    return UNAVAILABLE;
  }

  #enter(live: LiveRoom, visitor: Visitor, request: JoinRequest, reply: Reply): void {
    const viewer: Viewer = {
      connection: this.#peer.connection,
      playerId: visitor.id,
      role: request.as,
      name: null,
      send: (message) => this.#outlet.send(message, this.#unanswered > 0),
      close: (reason) => {
        this.exit();
        viewer.send(messageOf('closed', reason));
      },
    };
    const stay: Stay = { live, viewer, refusal: NOT_JOINED };
    this.#stay = stay;
    live.enter(viewer, visitor, request, (answer) => {
      if (answer.ok) stay.refusal = null;
      else if (this.#stay === stay) this.#stay = null;
      reply(answer);
    });
  }

  #command(command: Command, reply: Reply): void {
    const stay = this.#stay;
    if (!stay || stay.refusal || stay.viewer.role !== 'player') {
      reply(stay ? (stay.refusal ?? NOT_MEMBER) : NOT_JOINED);
      return;
    }
    this.#unanswered++;
    stay.live.queue.submit(this.#stepFor(stay.viewer, command), (answer) => {
      this.#unanswered--;
      // This one will be sent again after a new join, and those behind it must not overtake it.
      if (answer === UNAVAILABLE) stay.refusal = UNAVAILABLE;
      this.#services.metrics.commands.inc({ outcome: answer.ok ? 'ok' : answer.code });
      reply(answer);
    });
  }

  // Wrong moves are counted as they are decided, so that a hundred sent at once fare no better than one by one.
  #stepFor({ playerId: id, connection }: Viewer, command: Command): Step {
    const step = commandStep({ id, connection }, command);
    if (command.type !== 'move') return step;
    const { limits } = this.#services;
    return (room, world, edits) => {
      const pause = limits.entryPause(id);
      if (pause && !receiptOf(room, id, command.id)) return [pause, room];
      const [answer, next] = step(room, world, edits);
      if (!answer.ok && !MISTIMED.has(answer.code)) limits.noteRefusedMove(id);
      return [answer, next];
    };
  }

  #react(emoji: Emoji): Answer {
    const stay = this.#stay;
    if (!stay || stay.refusal) return stay?.refusal ?? NOT_JOINED;
    const { live, viewer } = stay;
    if (!live.room.options.reactions || viewer.name === null) return NO_REACTIONS;
    const { reactions, roomReactions } = this.#services.limits;
    const wait = reactions.take(viewer.playerId) || roomReactions.take(live.room.code);
    if (wait > 0) return slowDown('Too many reactions', wait);
    live.crowd.react({ emoji, name: memberOf(live.room, viewer.playerId)?.name ?? viewer.name });
    return OK;
  }
}
