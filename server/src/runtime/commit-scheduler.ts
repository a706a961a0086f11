// When rooms get to work: at once on a quiet node, and together on a short tick on a busy one, where they share one
// write to the store. A tick lasts one time slice, and those for whom a player waits go first.

import { type Clock, SLICE_MS } from '../clock.ts';

const TICK_MS = 12;
const WINDOW_MS = 250;
/** Rooms, not commands: one quick player alone should not be made to wait. */
const BUSY_ROOMS_PER_WINDOW = 32;

type Task = () => void;

export class CommitScheduler {
  readonly #clock: Clock;
  readonly #busyRooms: number;
  readonly #urgent: Task[] = [];
  readonly #background: Task[] = [];
  readonly #recent = new Set<Task>();
  #recentSince = 0;
  #busy = false;
  #ticking = false;
  #ranAt = 0;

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
    this.#urgent.push(task);
    this.#wake();
  }

  /** For what can pile up, such as a thousand rounds that end together. */
  later(task: Task): void {
    this.#background.push(task);
    this.#wake();
  }

  inBackground<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => this.later(() => void (async () => work())().then(resolve, reject)));
  }

  #wake(): void {
    if (this.#ticking) return;
    this.#ticking = true;
    const now = this.#clock.now();
    this.#measureLoad(now);
    this.#clock.after(this.#busy ? Math.min(TICK_MS, this.#ranAt + TICK_MS - now) : 0, this.#tick);
  }

  #measureLoad(now: number): void {
    const elapsed = now - this.#recentSince;
    if (elapsed >= WINDOW_MS || elapsed < 0) {
      this.#busy = elapsed > 0 && this.#recent.size / elapsed >= this.#busyRooms / WINDOW_MS;
      this.#recent.clear();
      this.#recentSince = now;
    }
  }

  #tick = (): void => {
    this.#ranAt = this.#clock.now();
    this.#measureLoad(this.#ranAt);
    // Each gets a slice of its own, so that neither can starve the other.
    this.#runSlice(this.#urgent);
    this.#runSlice(this.#background);
    this.#ticking = this.#urgent.length + this.#background.length > 0;
    if (this.#ticking) this.#clock.after(0, this.#tick);
  };

  #runSlice(tasks: Task[]): void {
    const stopAt = this.#clock.now() + SLICE_MS;
    for (let left = tasks.length; left > 0 && this.#clock.now() < stopAt; left--) tasks.shift()?.();
  }
}
