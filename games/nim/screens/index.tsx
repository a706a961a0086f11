import type { GameScreens } from 'parlor/ui';
import type { NimTypes } from '../info.ts';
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
