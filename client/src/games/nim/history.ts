import type { NimReview, NimTable, ReviewedTable } from '@parlor/shared/games/nim/index';
import { afterTake } from '@parlor/shared/games/nim/rules';

/** A table as it stood after so many of its moves. */
export function tableAfter({ layout }: NimReview, { seats, moves, winner }: ReviewedTable, step: number): NimTable {
  const made = moves.slice(0, step);
  return {
    seats,
    rows: made.reduce(afterTake, layout),
    turn: made.length,
    last: made.at(-1) ?? null,
    deadline: null,
    winner: made.length === moves.length ? winner : null,
  };
}
