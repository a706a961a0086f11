// The only source of time outside the command line, so that tests can run on a clock of their own.

export type Cancel = () => void;

export interface Clock {
  now(): number;
  after(ms: number, run: () => void): Cancel;
}

/** Work that can be long is done this much at a time, with a turn of the event loop between, so that it stalls nobody. */
export const SLICE_MS = 10;

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, run) {
    const timer = ms > 0 ? setTimeout(run, ms) : undefined;
    const immediate = timer ? undefined : setImmediate(run);
    return () => (timer ? clearTimeout(timer) : clearImmediate(immediate));
  },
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
