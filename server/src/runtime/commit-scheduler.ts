// When rooms get to work: at once on a quiet node, and together on a short tick on a busy one, where they share one
// write to the store. Work that a player waits for has a lane of its own.

import { BREAK_MS, type Clock, SLICE_MS } from '../clock.ts';

/** Each tick wakes the process and waits for the disk. Nobody feels this much, and it shares that cost widely. */
const TICK_MS = 20;
const WINDOW_MS = 250;
/** Rooms, not commands: one quick player alone should not be made to wait. */
const BUSY_ROOMS_PER_WINDOW = 32;

type Task = () => void;

interface Lane {
  tasks: Task[];
  /** How long it waits after a tick that took its whole slice. */
  breakMs: number;
  planned: boolean;
  notBefore: number;
}

export class CommitScheduler {
  readonly #clock: Clock;
  readonly #busyRooms: number;
  readonly #urgent: Lane = { tasks: [], breakMs: 0, planned: false, notBefore: 0 };
  readonly #background: Lane = { tasks: [], breakMs: BREAK_MS, planned: false, notBefore: 0 };
  readonly #recent = new Set<Task>();
  #recentSince = 0;
  #busy = false;

  constructor(clock: Clock, busyRooms: number = BUSY_ROOMS_PER_WINDOW) {
    this.#clock = clock;
    this.#busyRooms = busyRooms;
  }

  get busy(): boolean {
    return this.#busy;
  }

  /** Someone waits for the answer. Each room passes the same function every time. */
  soon(task: Task): void {
    this.#recent.add(task);
    this.#urgent.tasks.push(task);
    this.#plan(this.#urgent);
  }

  /** For what can pile up, such as a thousand rounds that end together. */
  later(task: Task): void {
    this.#background.tasks.push(task);
    this.#plan(this.#background);
  }

  inBackground<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => this.later(() => void (async () => work())().then(resolve, reject)));
  }

  #plan(lane: Lane): void {
    if (lane.planned || lane.tasks.length === 0) return;
    lane.planned = true;
    const now = this.#clock.now();
    this.#measureLoad(now);
    this.#clock.after(Math.min(TICK_MS, lane.notBefore - now), () => this.#tick(lane));
  }

  #tick(lane: Lane): void {
    const began = this.#clock.now();
    let now = began;
    for (let left = lane.tasks.length; left > 0 && now - began < SLICE_MS; left--) {
      lane.tasks.shift()?.();
      now = this.#clock.now();
    }
    lane.notBefore = now - began >= SLICE_MS ? now + lane.breakMs : this.#busy ? began + TICK_MS : 0;
    lane.planned = false;
    this.#plan(lane);
  }

  #measureLoad(now: number): void {
    const elapsed = now - this.#recentSince;
    if (elapsed < WINDOW_MS && elapsed >= 0) return;
    this.#busy = elapsed > 0 && this.#recent.size / elapsed >= this.#busyRooms / WINDOW_MS;
    this.#recent.clear();
    this.#recentSince = now;
  }
}
