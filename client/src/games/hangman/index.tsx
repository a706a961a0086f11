import type { HangmanTypes } from '@parlor/shared/games/hangman/index';
import type { GameScreens } from '../screens.ts';
import { HowToPlay } from './how-to-play.tsx';
import { Replay } from './replay.tsx';
import { Review } from './review.tsx';
import { Round } from './round.tsx';
import { minutes, Settings, summary } from './settings.tsx';

const screens: GameScreens<HangmanTypes> = {
  HowToPlay,
  Settings,
  summary,
  minutes,
  Round,
  Review,
  Replay,
  replaySteps: (review) => review.guesses.length,
};

export default screens;
