import { type GameScreens, StrikeButton, withWordLanguage } from 'parlor/ui';
import type { BluffTypes } from '../info.ts';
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
  HostTools: ({ match, review }) => <StrikeButton match={match} items={review.bluffs} />,
  totalsAt: 1,
};

export default screens;
