import type { ScrambleTypes } from '@parlor/shared/games/scramble/index';
import type { VNode } from 'preact';
import { formatClock, plural } from '../../ui/format.ts';
import type { GameScreens } from '../screens.ts';
import { Replay, Review } from './review.tsx';
import { Round } from './round.tsx';
import { minutes, Settings } from './settings.tsx';
import './scramble.css';

const WORDS = { easy: 'Easy words', medium: 'Medium words', hard: 'Hard words' };

function HowToPlay(): VNode {
  return (
    <ul>
      <li>Everyone gets the same shuffled word. Tap the tiles or type to put it back together.</li>
      <li>You have three guesses. After a wrong one, a tick marks each letter that was in the right place.</li>
      <li>Any word that uses all the tiles is correct. Faster solves and fewer guesses score more.</li>
      <li>Stuck? Shuffle the tiles for a fresh look, with the button or the space bar. It costs nothing.</li>
    </ul>
  );
}

const screens: GameScreens<ScrambleTypes> = {
  HowToPlay,
  Settings,
  summary: ({ source, difficulty, rounds, clock }) => [
    source === 'list' ? 'The host’s words' : WORDS[difficulty],
    rounds === null ? 'Until the host ends it' : plural(rounds, 'round'),
    ...(typeof clock === 'number' ? [formatClock(clock * 1000)] : []),
  ],
  minutes,
  Round,
  Review,
  Replay,
  // The last step shows the word.
  replaySteps: (review) => review.attempts.reduce((steps, attempt) => steps + attempt.guesses.length, 1),
};

export default screens;
