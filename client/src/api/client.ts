// A seat or a view of one room, kept up to date across reconnects. It needs no DOM: bots and tests use it too.

import { type Answer, OK, type Refusal } from '@parlor/shared/answer';
import { copyWith } from '@parlor/shared/copy';
import { applyPatch, type Patch } from '@parlor/shared/patch';
import type {
  Action,
  CommandAnswer,
  CreateRequest,
  Emoji,
  JoinRequest,
  Reaction,
  Snapshot,
} from '@parlor/shared/protocol';
import * as refusals from '@parlor/shared/refusals/session';
import { type Dial, socketDial, type Transport } from './connection.ts';
import { Outbox } from './outbox.ts';
import { Reconnector, type Timers } from './reconnector.ts';
import { type ClientState, IDLE } from './state.ts';
import { randomText } from './token.ts';

export interface ClientOptions {
  /** The server's address, base path included. */
  url: string;
  token: string;
  /** By default WebSocket, and polling where that is blocked. */
  transports?: Transport[];
  /** For tests: another clock, or another way to reach a server. */
  timers?: Timers;
  dial?: Dial;
}

export type JoinOptions = Pick<JoinRequest, 'code' | 'as' | 'name' | 'look' | 'guestToken' | 'resume'>;

/** Refusals of a join that pass, so that someone who was in the room just waits. */
const PASSING = ['slow-down', 'busy', 'server-full', 'internal'];
const RETRY_MS = 1500;

const REAL_TIMERS: Timers = {
  now: () => performance.now(),
  wall: () => Date.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

export class ParlorClient {
  #state = IDLE;
  readonly #reconnector: Reconnector;
  readonly #timers: Timers;
  readonly #outbox = new Outbox();
  readonly #listeners = new Set<(state: ClientState) => void>();
  readonly #reactionListeners = new Set<(reaction: Reaction) => void>();
  readonly #creations = new Map<(answer: Answer<{ code: string }>) => void, CreateRequest>();
  readonly #tab = randomText(8);
  #attempt = 0;
  /** The room that this client is in or wants to be in, and who waits to hear how that went. */
  #goal: { options: JoinOptions; leaving?: boolean; joined(answer: Answer<Snapshot>): void } | null = null;
  #cancelRetry = (): void => {};

  constructor({ url, token, transports, timers = REAL_TIMERS, dial }: ClientOptions) {
    this.#timers = timers;
    this.#reconnector = new Reconnector(dial ?? socketDial(url, token, { transports }), timers, {
      hello: ({ build }) => {
        for (const [created, request] of this.#creations) this.#reconnector.send('create', request, created);
        this.#sendJoin();
        this.#set({ build });
      },
      patch: (room, you) => this.#patch(room, you),
      audience: (audience) => this.#set({ audience }),
      reaction: (reaction) => {
        for (const listener of this.#reactionListeners) listener(reaction);
      },
      closed: (reason) => {
        // While joining, it can only be about the room or role that we are moving on from.
        if (this.#state.status === 'live') this.#end(reason);
      },
      down: (refusal) => this.#down(refusal),
    });
  }

  /** Replaced, never changed. What has stayed the same keeps its identity. */
  get state(): ClientState {
    return this.#state;
  }

  subscribe(listener: (state: ClientState) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  onReaction(listener: (reaction: Reaction) => void): () => void {
    this.#reactionListeners.add(listener);
    return () => void this.#reactionListeners.delete(listener);
  }

  /** The first state, from the present one on, of which `test` holds. */
  until(test: (state: ClientState) => unknown): Promise<ClientState> {
    return new Promise((resolve) => {
      if (test(this.#state)) return resolve(this.#state);
      const stop = this.subscribe((state) => {
        if (!test(state)) return;
        stop();
        resolve(state);
      });
    });
  }

  /** The server's time. */
  now(): number {
    return this.#reconnector.now();
  }

  /** Makes an empty room. The first to join it as a player is its host. */
  create(request: CreateRequest = {}): Promise<Answer<{ code: string }>> {
    return new Promise((resolve) => {
      const created = (answer: Answer<{ code: string }>): void => {
        this.#creations.delete(created);
        resolve(answer);
      };
      this.#creations.set(created, request);
      if (this.#reconnector.up) this.#reconnector.send('create', request, created);
      else this.#reconnector.open();
    });
  }

  /** Resolves once in the room or refused. It waits for the server, and for the host's approval. */
  join(options: JoinOptions): Promise<Answer<Snapshot>> {
    this.#goal?.joined(refusals.left);
    this.#outbox.refuseAll(refusals.left);
    return new Promise((joined) => {
      this.#goal = { options, joined };
      this.#set({ status: 'joining', reason: null });
      this.#reconnector.routeTo(options.code);
      if (this.#reconnector.up) this.#sendJoin();
      else this.#reconnector.open();
    });
  }

  /**
   * Resolves once the server has decided, however many reconnects that takes. `state` shows the outcome by then.
   * With an `id` of your own, a command that a later client sends again still counts once.
   */
  send<Reply = unknown>(action: Action, { id }: { id?: string } = {}): Promise<CommandAnswer<Reply>> {
    if (!this.#goal) return Promise.resolve(this.#state.reason ?? refusals.notJoined);
    return this.#outbox.add(action, id) as Promise<CommandAnswer<Reply>>;
  }

  /** A move in the round that `state` shows. */
  move<Reply = unknown>(move: unknown): Promise<CommandAnswer<Reply>> {
    return this.send({ type: 'move', round: this.#state.room?.match?.round ?? 0, move });
  }

  react(emoji: Emoji): Promise<Answer> {
    if (this.#state.status !== 'live') return Promise.resolve(this.#goal ? refusals.offlineSocket : refusals.notJoined);
    // Not worth sending again, so a lost connection is its answer.
    return new Promise((resolve) => {
      const stop = this.subscribe(({ status }) => status === 'live' || done(refusals.offlineSocket));
      const done = (answer: Answer): void => {
        stop();
        resolve(answer);
      };
      this.#reconnector.send('react', { emoji }, done);
    });
  }

  /** Gives up the seat, the spectator's place or the knock for good, and disconnects. */
  async leave(): Promise<Answer> {
    const goal = this.#goal;
    if (goal && this.#state.you) {
      goal.leaving = true;
      await this.send({ type: 'leave' });
    } else if (goal && this.#reconnector.up) {
      this.#reconnector.send('command', { type: 'leave', id: this.#tab }, () => {});
    }
    if (this.#goal === null || this.#goal === goal) this.close();
    return OK;
  }

  /** Disconnects. A seat is kept, and shows as away. The client can join again. */
  close(): void {
    for (const created of this.#creations.keys()) created(refusals.left);
    this.#end(refusals.left, IDLE);
  }

  #sendJoin(): void {
    this.#cancelRetry();
    const goal = this.#goal;
    if (!goal || !this.#reconnector.up) return;
    const attempt = ++this.#attempt;
    this.#reconnector.send<Snapshot>('join', { ...goal.options, tab: this.#tab, attempt }, (answer) => {
      if (goal !== this.#goal || attempt !== this.#attempt) return;
      if (!answer.ok) return this.#joinRefused(answer);
      goal.options = { ...goal.options, resume: true };
      this.#outbox.resume((command, answered) => this.#reconnector.send('command', command, answered));
      this.#adopt(answer);
      goal.joined(answer);
    });
  }

  #joinRefused(refusal: Refusal): void {
    // Someone whose goodbye went unanswered may be out already, and should not ask to be let in to repeat it.
    const knocking = refusal.code === 'awaiting-approval' && !this.#goal?.leaving;
    if (knocking || this.#canWaitOut(refusal)) this.#cancelRetry = this.#timers.after(RETRY_MS, () => this.#sendJoin());
    else this.#end(refusal);
    if (knocking && this.#state.status !== 'knocking') this.#set({ status: 'knocking' });
  }

  #canWaitOut(refusal: Refusal): boolean {
    return this.#state.status !== 'joining' && this.#goal !== null && PASSING.includes(refusal.code);
  }

  #adopt({ now, room, you, audience }: Snapshot): void {
    this.#reconnector.setNow(now);
    this.#set({ status: 'live', room, you, audience });
  }

  #patch(roomPatch: Patch, youPatch: Patch): void {
    const { status, room: before, you } = this.#state;
    if (status !== 'live' || !before) return;
    const room = applyPatch(before, roomPatch);
    // What has happened on the server cannot lie in our future.
    const began = room.match ? room.match.since + room.match.clock.offset : 0;
    if (began > this.now()) this.#reconnector.setNow(began);
    this.#set({ room, you: applyPatch(you, youPatch) });
  }

  #down(refusal?: Refusal): void {
    this.#outbox.hold();
    if (!refusal) {
      if (this.#state.status === 'live') this.#set({ status: 'reconnecting' });
    } else if (this.#canWaitOut(refusal)) {
      this.#reconnector.redial();
    } else {
      for (const created of this.#creations.keys()) created(refusal);
      this.#end(refusal);
    }
  }

  #end(reason: Refusal, state: Partial<ClientState> = { status: 'closed', reason }): void {
    const goal = this.#goal;
    this.#goal = null;
    this.#cancelRetry();
    if (this.#creations.size === 0) this.#reconnector.close();
    this.#outbox.refuseAll(reason);
    this.#set(state);
    goal?.joined(reason);
  }

  #set(change: Partial<ClientState>): void {
    this.#state = copyWith(this.#state, change);
    for (const listener of this.#listeners) listener(this.#state);
  }
}
