import * as t from '@parlor/shared/messages/nim';
import type { VNode } from 'preact';
import { HowTo } from '../how-to.tsx';
import { Board } from './board.tsx';
import { handFor, placesOf } from './hand.ts';

const ROWS = [2, 3, 4];

export function HowToPlay(): VNode {
  const picture = <Board layout={ROWS} standing={placesOf(ROWS)} hand={handFor(ROWS, { row: 3, take: 2 })} />;
  return (
    <HowTo picture={picture} caption={t.howToTake}>
      <p>{t.howToLose}</p>
      <p>{t.howToPick}</p>
      <p>{t.howToTables}</p>
    </HowTo>
  );
}
