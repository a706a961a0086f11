// Plays what suits the room's phase. The TV loads this only once its sound is on, and unmounts it to mute it.

import type { MatchView } from '@parlor/shared/room';
import { useEffect, useRef } from 'preact/hooks';
import { useSecondsLeft } from '../../ui/clock.tsx';
import { soundBlocked, wakeSound } from '../../ui/sound.ts';
import { barOf, type Loop, STINGS, type Sting } from './score.ts';
import { playPhrase } from './synth.ts';

/** The thinking loop quickens over this last part of a clock. */
const URGENT_SECONDS = 45;
/** Longer than the second to which a hidden tab's timers are slowed. */
const AHEAD_SECONDS = 1.2;
const TOP_UP_MS = 200;
const FADE_SECONDS = 0.05;
const NO_CLOCK = { offset: 0, pausedAt: 0 };

interface Cue {
  sting?: Sting;
  loop?: Loop;
}

function cueFor(match: MatchView | null): Cue {
  if (!match || (match.phase === 'countdown' && match.held)) return { loop: 'lobby' };
  if (match.phase === 'over') return { sting: 'podium', loop: 'lobby' };
  if (match.phase === 'reveal') return { sting: 'reveal' };
  return match.phase === 'playing' && match.clock.pausedAt === null ? { loop: 'thinking' } : {};
}

export default function Music({ match }: { match: MatchView | null }): null {
  const { sting, loop } = cueFor(match);
  const left = useSecondsLeft(match?.clock ?? NO_CLOCK, (loop === 'thinking' && match?.until) || Infinity);
  const urgency = useRef(0);
  urgency.current = Math.max(0, 1 - left / URGENT_SECONDS);
  const blocked = soundBlocked.value;

  useEffect(() => {
    const audio = wakeSound();
    if (!audio || blocked) return;
    const output = new GainNode(audio);
    output.connect(audio.destination);
    let next = sting ? playPhrase(STINGS[sting], output, audio.currentTime) : 0;
    let bar = 0;
    const topUp = (): void => {
      // After a stall it goes on from now: what was missed would all sound at once.
      next = Math.max(next, audio.currentTime + FADE_SECONDS);
      while (loop && next < audio.currentTime + AHEAD_SECONDS)
        next = playPhrase(barOf(loop, bar++, urgency.current), output, next);
    };
    topUp();
    const timer = setInterval(topUp, TOP_UP_MS);
    return () => {
      clearInterval(timer);
      output.gain.setTargetAtTime(0, audio.currentTime, FADE_SECONDS);
      setTimeout(() => output.disconnect(), 10_000 * FADE_SECONDS);
    };
  }, [sting, loop, blocked]);
  return null;
}
