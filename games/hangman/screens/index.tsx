import { type GameScreens, withWordLanguage } from 'parlor/ui';
import type { HangmanTypes } from '../info.ts';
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
