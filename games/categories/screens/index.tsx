import { type GameScreens, StrikeButton, withWordLanguage } from 'parlor/ui';
import type { CategoriesTypes } from '../info.ts';
import { answersIn } from '../rules.ts';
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
  HostTools: ({ match, review }) => <StrikeButton match={match} items={answersIn(review)} />,
};

export default screens;
