import { HowTo, type HowToProps, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { NimTypes } from '../info.ts';
import { Board } from './board.tsx';
import { handFor, placesOf } from './hand.ts';

const ROWS = [2, 3, 4];

export function HowToPlay({ settings: { limit, lastStick }, players }: HowToProps<NimTypes>): VNode {
  const picture = <Board layout={ROWS} standing={placesOf(ROWS)} hand={handFor(ROWS, { row: 3, take: 2 })} />;
  return (
    <HowTo picture={picture} caption={t.howToTake({ limit: limit ?? 0 })}>
      <p>{t.howToLose({ lastStick })}</p>
      <p>{t.howToPick}</p>
      {players > 2 && <p>{t.howToTables}</p>}
    </HowTo>
  );
}
