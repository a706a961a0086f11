// Keeps a connection up: dials, notices silence, and dials again.

import type { Answer } from '@parlor/shared/answer';
import { readCode } from '@parlor/shared/code';
import type { ClientEvents } from '@parlor/shared/protocol';
import type { Connection, ConnectionHandlers, Dial } from './connection.ts';

export interface Timers {
  /** Steady milliseconds from any start. */
  now(): number;
  /** The device's own clock. It may be wrong, but unlike `now` it runs on while the device sleeps. */
  wall?(): number;
  after(ms: number, run: () => void): () => void;
}

type ReconnectorHandlers = Omit<ConnectionHandlers, 'peers'>;

// Counted in beats, not by the clock, so that a tab which the browser has throttled does not give up on a good line.
const BEAT_MS = 250;
/** How long to hear nothing before asking, and how long to wait for an answer. */
const PATIENT = { quiet: 12, late: 12 };
/** With another node to go to. It costs the server a request for each quiet second. */
const HASTY = { quiet: 4, late: 6 };
const MOST_LATE_BEATS = 60;
/** A connection that has lasted this long wipes the record of slow ones. */
const SOUND_BEATS = 60;
const SLEPT_MS = 500;
const MAX_BACKOFF_MS = 2000;

export class Reconnector {
  readonly #dial: Dial;
  readonly #timers: Timers;
  readonly #handlers: ReconnectorHandlers;
  #connection: Connection | null = null;
  #up = false;
  #cancel: (() => void) | null = null;
  #failures = 0;
  /** Connections given up as too slow. Each makes the next more patient, or a crowd would bury a slow server. */
  #timeouts = 0;
  #unanswered = 0;
  #silentBeats = 0;
  #beats = 0;
  #offset = Date.now();
  #wallLead = 0;
  #route: string | undefined;
  #hasPeers = false;

  constructor(dial: Dial, timers: Timers, handlers: ReconnectorHandlers) {
    this.#dial = dial;
    this.#timers = timers;
    this.#handlers = handlers;
    this.#offset -= timers.now();
  }

  get up(): boolean {
    return this.#up;
  }

  /** The server's time, whatever this device's clock says. */
  now(): number {
    return this.#timers.now() + this.#offset;
  }

  setNow(serverNow: number): void {
    this.#offset = serverNow - this.#timers.now();
    this.#wallLead = this.#measureWallLead();
  }

  open(): void {
    if (!this.#cancel) this.#connect();
  }

  /** A room costs least on one node, so its clients all ask for the same. A few bits give no code away to a log. */
  routeTo(code: string): void {
    const route = `r${[...(readCode(code) ?? '')].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 251, 0)}`;
    if (route !== this.#route && this.#hasPeers) this.close();
    this.#route = route;
  }

  close(): void {
    const connection = this.#connection;
    this.#cancel?.();
    this.#cancel = null;
    this.#connection = null;
    this.#up = false;
    connection?.close();
  }

  /** Gives up on this connection and makes another. */
  redial(): void {
    this.close();
    const wait = Math.min(MAX_BACKOFF_MS, 100 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#cancel = this.#timers.after(wait, () => this.#connect());
    this.#handlers.down();
  }

  send<T extends object>(event: keyof ClientEvents, request: object, answered: (answer: Answer<T>) => void): void {
    const connection = this.#connection;
    if (this.#unanswered++ === 0) this.#silentBeats = 0;
    connection?.send(event, request, (answer) => {
      if (connection !== this.#connection) return;
      this.#unanswered--;
      // A prompt welcome shows that the last node was frozen, and not that all are slow.
      if (event === 'join' && this.#hasPeers && this.#beats <= 1 && this.#timeouts > 0) this.#timeouts--;
      this.#silentBeats = 0;
      // Another node may fare better, and a fresh join is the simplest way back in either case.
      if (!answer.ok && (answer.code === 'unavailable' || answer.code === 'rejoin')) return this.redial();
      if (event !== 'time') this.#failures = 0;
      answered(answer as Answer<T>);
    });
  }

  #connect(): void {
    const handlers = this.#handlers;
    const heard =
      <Args extends unknown[]>(handle: (...args: Args) => void) =>
      (...args: Args): void => {
        if (connection !== this.#connection) return;
        this.#silentBeats = 0;
        handle(...args);
      };
    this.#unanswered = this.#silentBeats = this.#beats = 0;
    this.#cancel = this.#timers.after(BEAT_MS, this.#beat);
    const connection: Connection = this.#dial(
      {
        hello: heard((hello) => {
          this.#up = true;
          // After an outage of the store, a node takes a moment to see its peers again.
          this.#hasPeers ||= hello.hasPeers ?? false;
          handlers.hello(hello);
        }),
        peers: heard(() => {
          this.#hasPeers = true;
        }),
        patch: heard(handlers.patch),
        audience: heard(handlers.audience),
        reaction: heard(handlers.reaction),
        closed: heard((reason) => (reason.code === 'rejoin' ? this.redial() : handlers.closed(reason))),
        down: heard((refusal) => {
          if (!refusal) return this.redial();
          this.close();
          handlers.down(refusal);
        }),
      },
      this.#failures,
      this.#route,
    );
    this.#connection = connection;
  }

  #beat = (): void => {
    this.#cancel = this.#timers.after(BEAT_MS, this.#beat);
    this.#silentBeats++;
    const { quiet, late } = this.#hasPeers && this.#timeouts < 2 ? HASTY : PATIENT;
    if (this.#up && ++this.#beats === SOUND_BEATS) this.#timeouts = 0;
    if (this.#up && this.#unanswered === 0) {
      const slept = Math.abs(this.#measureWallLead() - this.#wallLead) > SLEPT_MS;
      if (slept || this.#silentBeats >= quiet) this.#setClock();
    } else if (
      this.#silentBeats >=
      Math.min(MOST_LATE_BEATS, (this.#up ? late : PATIENT.late) + Math.max(0, 8 * (this.#timeouts - 1)))
    ) {
      this.#timeouts++;
      this.redial();
    }
  };

  #measureWallLead(): number {
    return this.#timers.wall ? this.#timers.wall() - this.#timers.now() : 0;
  }

  #setClock(): void {
    const asked = this.#timers.now();
    this.#wallLead = this.#measureWallLead();
    this.send<{ now: number }>('time', {}, (answer) => {
      if (!answer.ok) return;
      // The server's time is now somewhere in this range. A guess that already lies in it may be the better one.
      const latest = answer.now + this.#timers.now() - asked;
      if (this.now() < answer.now || this.now() > latest) this.setNow((answer.now + latest) / 2);
    });
  }
}
