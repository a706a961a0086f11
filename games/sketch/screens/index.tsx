import { type GameScreens, StrikeButton, withWordLanguage } from 'parlor/ui';
import type { Mark, SketchTypes } from '../info.ts';
import { strikable } from './guesses.tsx';
import intro from './intro.tsx';
import { Paper } from './paper.tsx';
import { Replay, Review, replaySteps } from './review.tsx';
import { Round } from './round.tsx';
import './sketch.css';

const screens: GameScreens<SketchTypes> = {
  ...intro,
  Round: withWordLanguage(Round),
  Review: withWordLanguage(Review),
  Replay: withWordLanguage(Replay),
  replaySteps,
  HostTools: ({ match, review }) => <StrikeButton match={match} items={strikable(review.guesses, !!review.ink)} />,
  Picture: ({ picture, label }) => <Paper ink={picture as Mark[]} label={label} />,
};

export default screens;
