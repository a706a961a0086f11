import type { NimTypes } from '@parlor/shared/games/nim/index';
import type { GameScreens } from '../screens.ts';
import intro from './intro.ts';
import { Replay, Review } from './review.tsx';
import { Round } from './round.tsx';
import './nim.css';

const screens: GameScreens<NimTypes> = {
  ...intro,
  Round,
  Review,
  Replay,
  replaySteps: (review) => Math.max(...review.tables.map((table) => table.moves.length)),
};

export default screens;
