import { type GameScreens, withWordLanguage } from 'parlor/ui';
import type { ScrambleTypes } from '../info.ts';
import intro from './intro.ts';
import { Replay, Review } from './review.tsx';
import { Round } from './round.tsx';
import './scramble.css';

const screens: GameScreens<ScrambleTypes> = {
  ...intro,
  Round: withWordLanguage(Round),
  Review: withWordLanguage(Review),
  Replay: withWordLanguage(Replay),
  // The last step shows the word.
  replaySteps: (review) => review.attempts.reduce((steps, attempt) => steps + attempt.guesses.length, 1),
};

export default screens;
