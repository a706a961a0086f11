import type { BluffTypes } from '@parlor/shared/games/bluff/index';
import type { GameScreens } from '../screens.ts';
import { withWordLanguage } from '../word-language.tsx';
import intro from './intro.tsx';
import { Replay, Review } from './review.tsx';
import { Round } from './round.tsx';
import './bluff.css';

const screens: GameScreens<BluffTypes> = {
  ...intro,
  Round: withWordLanguage(Round),
  Review: withWordLanguage(Review),
  Replay: withWordLanguage(Replay),
  replaySteps: (review) => review.bluffs.length + 1,
  answersIn: (review) => review.bluffs,
  totalsAt: 1,
};

export default screens;
