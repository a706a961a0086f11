// The steady clock of a file. It must go on after a restart, so the file keeps how far it is ahead of the date.

import { type Clock, STEP_MS, steadyClock } from '../../clock.ts';
import type { Facts } from './facts.ts';

const NOTE_EVERY_MS = 1000;

export interface FileClock extends Clock {
  /** Whether the date has been stepped since the last `save`. */
  isStepped(): boolean;
  /** Inside a write. */
  save(): void;
}

export function fileClock(calendar: Clock, facts: Facts): FileClock {
  // The date may have been set back while nothing ran.
  const start = Math.max(calendar.now() + facts.get('clock-lead'), facts.get('clock-reached'));
  const offset = start - steadyClock.now();
  const now = (): number => steadyClock.now() + offset;
  const lead = (): number => now() - calendar.now();
  const isStepped = (): boolean => Math.abs(lead() - facts.get('clock-lead')) > STEP_MS;
  let notedAt = -Infinity;
  return {
    now,
    after: steadyClock.after,
    isStepped,
    save() {
      if (now() - notedAt < NOTE_EVERY_MS) return;
      notedAt = now();
      facts.set('clock-reached', notedAt);
      if (isStepped()) facts.set('clock-lead', lead());
    },
  };
}
