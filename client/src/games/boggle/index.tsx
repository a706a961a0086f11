import type { BoggleTypes } from '@parlor/shared/games/boggle/index';
import type { GameScreens } from '../screens.ts';
import { withWordLanguage } from '../word-language.tsx';
import intro from './intro.ts';
import { Replay, replaySteps } from './replay.tsx';
import { Review } from './review.tsx';
import { Round } from './round.tsx';

const screens: GameScreens<BoggleTypes> = {
  ...intro,
  Round: withWordLanguage(Round),
  Review: withWordLanguage(Review),
  Replay: withWordLanguage(Replay),
  replaySteps,
};

export default screens;
