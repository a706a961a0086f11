import { type GameScreens, StrikeButton, withWordLanguage } from 'parlor/ui';
import type { QuipsTypes } from '../info.ts';
import { quipsIn } from '../rules.ts';
import intro from './intro.tsx';
import { Replay, Review } from './review.tsx';
import { Round } from './round.tsx';
import './quips.css';

const screens: GameScreens<QuipsTypes> = {
  ...intro,
  Round: withWordLanguage(Round),
  Review: withWordLanguage(Review),
  Replay: withWordLanguage(Replay),
  replaySteps: (review) => review.prompts.length,
  HostTools: ({ match, review }) => <StrikeButton match={match} items={quipsIn(review)} />,
  totalsAt: 1,
};

export default screens;
