import { type GameScreens, withWordLanguage } from 'parlor/ui';
import type { BoggleTypes } from '../info.ts';
import { totalFor } from '../rules.ts';
import { AllDay } from './all-day.tsx';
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
  AllDay: withWordLanguage(AllDay),
  replaySteps,
  sharedResult: ({ sheets, targets = [] }) => howFar(totalFor(sheets.flatMap(({ words }) => words)), targets),
};

export default screens;
