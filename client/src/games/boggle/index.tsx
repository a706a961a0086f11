import type { BoggleTypes } from '@parlor/shared/games/boggle/index';
import { totalFor } from '@parlor/shared/games/boggle/rules';
import type { GameScreens } from '../screens.ts';
import { withWordLanguage } from '../word-language.tsx';
import intro from './intro.ts';
import { Replay, replaySteps } from './replay.tsx';
import { Review } from './review.tsx';
import { Round } from './round.tsx';
import { howFar } from './together.tsx';

const screens: GameScreens<BoggleTypes> = {
  ...intro,
  Round: withWordLanguage(Round),
  Review: withWordLanguage(Review),
  Replay: withWordLanguage(Replay),
  replaySteps,
  sharedResult: ({ sheets, targets = [] }) => howFar(totalFor(sheets.flatMap(({ words }) => words)), targets),
};

export default screens;
