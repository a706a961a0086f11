import type { CategoriesTypes } from '@parlor/shared/games/categories/index';
import { answersIn } from '@parlor/shared/games/categories/rules';
import type { GameScreens } from '../screens.ts';
import { withWordLanguage } from '../word-language.tsx';
import intro from './intro.tsx';
import { Replay, Review } from './review.tsx';
import { Round } from './round.tsx';
import './categories.css';

const screens: GameScreens<CategoriesTypes> = {
  ...intro,
  Round: withWordLanguage(Round),
  Review: withWordLanguage(Review),
  Replay: withWordLanguage(Replay),
  replaySteps: (review) => review.categories.length,
  answersIn,
};

export default screens;
