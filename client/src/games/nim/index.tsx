import type { NimTypes } from '@parlor/shared/games/nim/index';
import type { VNode } from 'preact';
import { formatClock } from '../../ui/format.ts';
import type { GameScreens } from '../screens.ts';
import { Replay, Review } from './review.tsx';
import { Round } from './round.tsx';
import { minutes, Settings } from './settings.tsx';
import './nim.css';

function HowToPlay(): VNode {
  return (
    <ul>
      <li>Two players take turns. On yours, take sticks from one row: up to three, unless the host changes that.</li>
      <li>Whoever takes the last stick loses, or wins if the host turns that round.</li>
      <li>
        Tap the sticks, then press Take. On a keyboard, ↑ and ↓ choose a row, → and ← how many, and Enter takes them.
      </li>
      <li>With more players everyone gets a table of their own, and the most wins takes the match.</li>
    </ul>
  );
}

const screens: GameScreens<NimTypes> = {
  HowToPlay,
  Settings,
  summary: ({ rows, limit, lastStick, bestOf, turnClock }) => [
    rows === 'random' ? 'Random rows' : `Rows ${rows.join('-')}`,
    limit === null ? 'Take any number' : limit === 1 ? 'Take 1' : `Take 1–${limit}`,
    `Last stick ${lastStick}`,
    ...(bestOf > 1 ? [`Best of ${bestOf}`] : []),
    ...(typeof turnClock === 'number' ? [`${formatClock(turnClock * 1000)} a turn`] : []),
  ],
  minutes,
  Round,
  Review,
  Replay,
  replaySteps: (review) => Math.max(...review.tables.map((table) => table.moves.length)),
};

export default screens;
