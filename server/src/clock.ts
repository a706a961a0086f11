// The only source of time outside the command line, so that tests can run on a clock of their own.

import type { Steps } from './steps.ts';

export type Cancel = () => void;

export interface Clock {
  now(): number;
  after(ms: number, run: () => void): Cancel;
}

/** Work that can be long is done this much at a time, so that it stalls nobody. */
export const SLICE_MS = 10;
/** Between slices: time for a move in another room to go all its way, which takes several turns of the event loop. */
export const BREAK_MS = 2;

/** Two clocks that part by more than this at once have not drifted: one was set. */
export const STEP_MS = 250;

/** The machine's date, which can be set back or forwards at any moment. */
export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, run) {
    const timer = ms > 0 ? setTimeout(run, ms) : undefined;
    const immediate = timer ? undefined : setImmediate(run);
    return () => (timer ? clearTimeout(timer) : clearImmediate(immediate));
  },
};

/** For durations: nothing sets it. */
export const steadyClock: Clock = {
  now: () => Math.floor(performance.timeOrigin + performance.now()),
  after: systemClock.after,
};

/** Waits `ms` between the end of one run and the start of the next. `run` handles its own errors. */
export function every(clock: Clock, ms: number, run: () => void | Promise<void>): Cancel {
  let stopped = false;
  let cancel = clock.after(ms, turn);
  async function turn(): Promise<void> {
    await run();
    if (!stopped) cancel = clock.after(ms, turn);
  }
  return () => {
    stopped = true;
    cancel();
  };
}

export function wait(clock: Clock, ms: number): Promise<void> {
  return new Promise((resolve) => clock.after(ms, resolve));
}

export class TimeSlice {
  readonly #clock: Clock;
  #endsAt = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.restart();
  }

  get isOver(): boolean {
    return this.#clock.now() >= this.#endsAt;
  }

  restart(): void {
    this.#endsAt = this.#clock.now() + SLICE_MS;
  }

  /** Takes a break, and begins another. */
  async next(): Promise<void> {
    await wait(this.#clock, BREAK_MS);
    this.restart();
  }
}

export async function inSlices<T>(steps: Steps<T>): Promise<T> {
  const slice = new TimeSlice(steadyClock);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (slice.isOver) await slice.next();
  }
}
