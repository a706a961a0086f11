import type { BoggleTypes } from '@parlor/shared/games/boggle/index';
import type { GameScreens } from '../screens.ts';
import { HowToPlay } from './how-to-play.tsx';
import { Replay, replaySteps } from './replay.tsx';
import { Review } from './review.tsx';
import { Round } from './round.tsx';
import { minutes, Settings, summary } from './settings.tsx';

const screens: GameScreens<BoggleTypes> = { HowToPlay, Settings, summary, minutes, Round, Review, Replay, replaySteps };

export default screens;
