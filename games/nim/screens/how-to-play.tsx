import { HowTo, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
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
