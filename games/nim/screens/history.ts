import type { NimReview, NimTable, ReviewedTable } from '../info.ts';
import { afterTake } from '../rules.ts';

/** A table as it stood after so many of its moves. */
export function tableAfter({ layout }: NimReview, table: ReviewedTable, step: number): NimTable {
  const { seats, moves, winner, departures } = table;
  const made = moves.slice(0, step);
  return {
    seats,
    rows: made.reduce(afterTake, layout),
    turn: made.length,
    last: made.at(-1) ?? null,
    deadline: null,
    winner: made.length === moves.length ? winner : null,
    departures: departures?.filter(({ turn }) => made.length >= (turn ?? moves.length)),
  };
}
