import type { ClockSetting } from '@parlor/shared/game';
import * as t from '@parlor/shared/messages/writing';
import type { VNode } from 'preact';
import { ClockField, Stepper } from '../ui/fields.tsx';
import { formatClock } from '../ui/format.ts';

interface WritingFieldsProps {
  settings: { rounds: number; clock: ClockSetting };
  maxRounds: number;
  seconds: { min: number; max: number; usual: number };
  change(settings: Partial<WritingFieldsProps['settings']>): void;
}

/** The rounds, and the time to write. */
export function WritingFields({ settings, maxRounds, seconds, change }: WritingFieldsProps): VNode {
  return (
    <>
      <Stepper
        label={t.rounds}
        value={settings.rounds}
        min={1}
        max={maxRounds}
        onChange={(rounds) => change({ rounds })}
      />
      <ClockField label={t.time} value={settings.clock} {...seconds} onChange={(clock) => change({ clock })} />
    </>
  );
}

/** For a summary: the time, if the host has chosen one. */
export function clockNotes(clock: ClockSetting): string[] {
  return typeof clock === 'number' ? [formatClock(clock * 1000)] : [];
}
