import type { HangmanTypes } from '@parlor/shared/games/hangman/index';
import type { GameScreens } from '../screens.ts';
import { withWordLanguage } from '../word-language.tsx';
import intro from './intro.ts';
import { Replay } from './replay.tsx';
import { Review } from './review.tsx';
import { Round } from './round.tsx';

const screens: GameScreens<HangmanTypes> = {
  ...intro,
  Round: withWordLanguage(Round),
  Review: withWordLanguage(Review),
  Replay: withWordLanguage(Replay),
  replaySteps: (review) => review.guesses.length,
};

export default screens;
