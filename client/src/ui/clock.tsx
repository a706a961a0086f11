import * as t from '@parlor/shared/messages/ui';
import { type MatchClock, matchTime } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useEffect, useReducer, useRef } from 'preact/hooks';
import { announce } from '../page/announce.ts';
import { client } from '../page/session.ts';
import { classes } from './classes.ts';
import { formatClock } from './format.ts';
import { sound } from './sound.ts';
import './clock.css';

const LAST_SECONDS = 10;
/** When the time left is spoken, soonest last. A turn is short, so it gets one late warning. */
const WARNINGS = { round: [30, LAST_SECONDS], turn: [5] };

/** Match time by the server's clock, whatever this device's says. Draws the caller again every `everyMs`. */
export function useMatchNow(clock: MatchClock, everyMs = 200): number {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const stopped = clock.pausedAt !== null || !Number.isFinite(everyMs);
  useEffect(() => {
    if (stopped) return;
    const timer = setInterval(redraw, everyMs);
    return () => clearInterval(timer);
  }, [stopped, everyMs]);
  return matchTime(clock, client().now());
}

export function useSecondsLeft(clock: MatchClock, until: number): number {
  return Math.ceil((until - useMatchNow(clock, 100)) / 1000);
}

interface ClockProps {
  clock: MatchClock;
  /** In match time. */
  until: number;
  label?: string;
}

export function Clock({ clock, until, label = t.timeLeft }: ClockProps): VNode {
  const left = until - useMatchNow(clock, 100);
  return (
    <span class={classes('clock', left <= LAST_SECONDS * 1000 && 'urgent')} role="timer" aria-label={label}>
      {[...formatClock(left)].map((character, index) => (
        <span key={index} class={classes(character !== ':' && 'digit')}>
          {character}
        </span>
      ))}
    </span>
  );
}

/** Warns by ear that a round, or the reader's turn, is running out. */
export function LastSeconds({ clock, until, turn }: Omit<ClockProps, 'label'> & { turn?: boolean }): null {
  const seconds = useSecondsLeft(clock, until);
  const warnings = WARNINGS[turn ? 'turn' : 'round'];
  const warning = warnings.findLast((mark) => seconds <= mark);
  const said = useRef(warning);
  useEffect(() => {
    const due = warning !== undefined && seconds > 0;
    if (due && warning === warnings.at(-1)) sound('tick');
    if (due && warning !== said.current) announce(t.secondsLeft({ seconds, turn: !!turn }));
    said.current = warning;
  }, [seconds, warning]);
  return null;
}
