// A room while this node holds it. Inputs wait in its queue, and are stored a batch at a time before anyone is told.
// Other nodes may hold the same room.

import { type Answer, type Refusal, retryAfter } from '@parlor/shared/answer';
import type { Language } from '@parlor/shared/language';
import * as refusals from '@parlor/shared/refusals/server';
import { type Cancel, inSlices, TimeSlice } from '../clock.ts';
import { isRoomCommand } from '../room/commands.ts';
import { nextDeadline } from '../room/deadlines.ts';
import type { Input } from '../room/reduce.ts';
import type { Room } from '../room/state.ts';
import { isRead, readList } from '../room/word-list.ts';
import type { Entry } from '../store/rooms.ts';
import { Broadcaster } from '../sync/broadcaster.ts';
import type { Subscriber, ViewPatch } from '../sync/subscriber.ts';
import type { NodeLiveness } from './node-liveness.ts';
import { OutageWatch } from './outage-watch.ts';
import { Presence } from './presence.ts';
import { reduceBatch, type TimedInput } from './reduce-batch.ts';
import { INTERNAL, MISSING, REJOIN, UNAVAILABLE } from './refusals.ts';
import type { LoadedRoom } from './room-format.ts';
import { hasWork, RoomLog } from './room-log.ts';
import { type RuntimeServices, worldAt } from './services.ts';

const MAX_WAITING = 4000;
/** Notices can be lost, so a room that has been quiet for this long asks the store. */
const RECHECK_MS = 4000;
/** An empty room stays loaded for a deadline this near. The sweep comes back for later ones. */
const NEAR_MS = 60_000;
const BUSY = retryAfter(1000, refusals.busyRoom);

/** Called once. `patch` brings the sender up to date, and must reach them no later than the answer. */
export type Done = (answer: Answer, patch: ViewPatch | null) => void;

interface Job extends TimedInput {
  done: Done | undefined;
  sender: Subscriber | undefined;
}

export interface ActorOwner {
  liveness: NodeLiveness;
  record(actor: RoomActor): void;
  releaseIfUnneeded(actor: RoomActor): void;
}

export class RoomActor {
  readonly presence: Presence;
  readonly #services: RuntimeServices;
  readonly #owner: ActorOwner;
  readonly #log: RoomLog;
  readonly #broadcaster: Broadcaster;
  readonly #outages: OutageWatch;
  readonly #jobs: Job[] = [];
  #timer: { at: number; cancel: Cancel } | null = null;
  #confirmedAt: number;
  #working = false;
  /** Its last batch took a whole time slice, so it gives way to other rooms. */
  #costly = false;
  #voiding = false;
  #stopped: Refusal | null = null;

  constructor(services: RuntimeServices, loaded: LoadedRoom, owner: ActorOwner) {
    const { games, localClock, scheduler } = services;
    this.#services = services;
    this.#owner = owner;
    this.#log = new RoomLog(services, loaded);
    this.#confirmedAt = services.clock.now();
    this.#outages = new OutageWatch(services, owner.liveness);
    const gameThrew = (error: unknown): void => this.#voidMatch(error);
    this.#broadcaster = new Broadcaster({ games, localClock, isBusy: () => scheduler.busy, gameThrew }, this.room);
    this.presence = new Presence(services, this, this.#broadcaster, owner.liveness);
    this.#armTimer();
  }

  get room(): Room {
    return this.#log.room;
  }

  get idle(): boolean {
    return !this.#working;
  }

  get stopped(): boolean {
    return this.#stopped !== null;
  }

  get needed(): boolean {
    if (this.#stopped) return false;
    const { room } = this;
    if (this.#working || this.presence.needsRoom || room.reports.length > 0) return true;
    const isNear = (this.#timer?.at ?? Infinity) - this.#services.clock.now() < NEAR_MS;
    return isNear && hasWork(room) && room.members.every((member) => member.link === null);
  }

  submit(input: Input, done?: Done, sender?: Subscriber): void {
    const refusal = this.#stopped ?? (this.#jobs.length >= MAX_WAITING ? BUSY : null);
    if (refusal) done?.(refusal, null);
    else this.#jobs.push({ input, receivedAt: this.#services.clock.now(), done, sender });
    this.#wake();
  }

  notice(entry: Entry, afterId: string): void {
    this.#log.notice(entry, afterId);
    if (this.#log.behind) this.#wake();
  }

  recheck(): void {
    this.#log.markStale();
    this.#wake();
  }

  /** Every few seconds: mends whatever a lost notice, a failed write or a dead node has left undone. */
  checkUp(): void {
    const now = this.#services.clock.now();
    if (now - this.#confirmedAt >= RECHECK_MS) this.recheck();
    if (this.#outages.needsPulse(this.room)) this.submit({ type: 'pulse' });
    if (this.room.reports.length > 0) this.#owner.record(this);
    this.presence.checkUp(now);
    this.#armTimer();
  }

  releaseIfUnneeded(): void {
    this.#owner.releaseIfUnneeded(this);
  }

  stop(reason: Refusal = REJOIN): void {
    this.#stopped = reason;
    this.#timer?.cancel();
    this.presence.closeAll(reason);
    this.#refuseWaiting(reason);
  }

  /** The way of every change: reduce, append, broadcast, answer. */
  async #commit(): Promise<void> {
    // Jobs may arrive while a language loads, and ask for another.
    for (let language = this.#missingLanguage(); language; language = this.#missingLanguage()) {
      if (!(await this.#load(language))) return this.#refuseWaiting(INTERNAL);
    }
    const { list } = this.room;
    if (list && !isRead(list)) await inSlices(readList(list));
    if (this.#outages.foundOutage(this.room)) {
      const receivedAt = this.#services.clock.now();
      this.#jobs.unshift({ input: { type: 'outage' }, receivedAt, done: undefined, sender: undefined });
    }
    const slice = new TimeSlice(this.#services.localClock);
    const { room, answers, wrongMoves } = reduceBatch(this.room, this.#jobs, this.#services);
    this.#costly = slice.isOver;
    if (this.#costly) await slice.next();

    const changed = room !== this.room;
    // If another node got there first, the jobs stay in the queue, to be reduced again on what it stored.
    if (changed && !(await this.#log.append(room))) return;
    const jobs = this.#jobs.splice(0, answers.length);
    for (const playerId of wrongMoves) this.#services.limits.noteRefusedMove(playerId);
    if (this.#costly) await slice.next();

    slice.restart();
    if (changed) this.#broadcast(jobs, false);

    for (const [index, job] of jobs.entries()) {
      if (slice.isOver) await slice.next();
      this.#answer(job, answers[index] as Answer);
    }
  }

  /** One that the room plays in, or that a waiting job switches it to, and that this node has not loaded. */
  #missingLanguage(): Language | undefined {
    const { options, match } = this.room;
    const isMissing = (language?: Language): boolean => !!language && !this.#services.lexicons.has(language);
    return [options.language, match?.language, ...this.#jobs.map(languageAskedBy)].find(isMissing);
  }

  async #load(language: Language): Promise<boolean> {
    try {
      await this.#services.lexicons.load(language);
      return true;
    } catch (err) {
      this.#services.log.error({ err, room: this.room.code, language }, 'A language could not be loaded');
      return false;
    }
  }

  #wake(): void {
    if (this.#working || this.#stopped) return;
    this.#working = true;
    const { scheduler } = this.#services;
    const awaited =
      this.#log.hasNotices || this.#jobs.some(({ input }) => input.type === 'command' || input.type === 'join');
    if (awaited && !this.#costly) scheduler.soon(this.#work);
    else scheduler.later(this.#work);
  }

  #work = async (): Promise<void> => {
    let failed = false;
    try {
      do {
        if (this.#log.behind) await this.#catchUp();
        if (this.#jobs.length > 0) await this.#commit();
      } while (this.#log.behind && this.#jobs.length > 0 && !this.#costly);
    } catch (err) {
      this.#services.log.warn({ err, room: this.room.code }, 'The store failed');
      // The write may have landed all the same, so look before deciding anything more.
      this.#log.markStale();
      this.#outages.storeFailed();
      failed = true;
    }
    this.#working = false;
    // After a failure it waits for an input or the check-up, or a store that is down would be asked without a break.
    if (failed) this.#refuseWaiting(UNAVAILABLE);
    else if (this.#jobs.length > 0 || this.#log.behind) this.#wake();
    this.releaseIfUnneeded();
  };

  async #catchUp(): Promise<void> {
    const outcome = await this.#log.catchUp();
    if (outcome === 'followed' || outcome === 'reloaded') this.#broadcast([], outcome === 'reloaded');
    else this.stop(MISSING[outcome]);
  }

  #broadcast(jobs: Job[], reloaded: boolean): void {
    const { room } = this;
    const senders = jobs.map((job) => job.sender);
    this.#confirmedAt = this.#services.clock.now();
    this.#outages.saw(room);
    this.presence.closeUnseated(reloaded);
    this.#broadcaster.publish(room, senders);
    this.#armTimer();
    if (room.reports.length > 0) this.#owner.record(this);
  }

  #answer({ done, sender }: Job, answer: Answer): void {
    try {
      done?.(answer, sender ? this.#broadcaster.advance(sender) : null);
    } catch (err) {
      this.#services.log.error({ err, room: this.room.code }, 'An answer could not be given');
    }
  }

  #refuseWaiting(refusal: Refusal): void {
    for (const job of this.#jobs.splice(0)) this.#answer(job, refusal);
  }

  /** For a throw outside `reduceBatch`: in a view, or in the search for the next deadline. */
  #voidMatch(err: unknown): void {
    const { code, match } = this.room;
    if (this.#voiding) return;
    this.#services.log.error({ err, room: code, game: match?.game }, 'A bug: a game threw');
    if (!match) return;
    this.#voiding = true;
    this.submit({ type: 'void', matchId: match.id }, () => {
      this.#voiding = false;
    });
  }

  #armTimer(): void {
    if (this.#stopped) return;
    const { clock, metrics } = this.#services;
    let at: number | null = null;
    try {
      at = nextDeadline(this.room, worldAt(clock.now(), this.#services));
    } catch (error) {
      this.#voidMatch(error);
    }
    if (at === (this.#timer?.at ?? null)) return;
    this.#timer?.cancel();
    this.#timer = null;
    if (at === null) return;
    const cancel = clock.after(at - clock.now(), () => {
      metrics.timerLateSeconds.observe(Math.max(0, clock.now() - at) / 1000);
      this.submit({ type: 'tick' }, (answer) => {
        if (this.#timer?.cancel === cancel) this.#timer = null;
        if (answer.ok) this.#armTimer();
      });
    });
    this.#timer = { at, cancel };
  }
}

function languageAskedBy({ input }: Job): Language | undefined {
  const command = input.type === 'command' && isRoomCommand(input.command) ? input.command : null;
  return command?.type === 'setOptions' ? command.options.language : undefined;
}
