import type { ScrambleTypes } from '@parlor/shared/games/scramble/index';
import type { GameScreens } from '../screens.ts';
import { withWordLanguage } from '../word-language.tsx';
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
