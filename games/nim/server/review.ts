import type { Score } from 'parlor/game';
import type { NimRules, NimTable, Played, ReviewedTable } from '../info.ts';
import { afterTake } from '../rules.ts';
import { isLost, winningTakes } from './theory.ts';

/** A shorter run is luck as often as skill. */
const NOTABLE_RUN = 2;

export function reviewTable(
  { seats, winner, departures }: NimTable,
  played: readonly Played[],
  layout: readonly number[],
  rules: NimRules,
): { review: ReviewedTable; scores: Score[] } {
  const sides = seats.map((seat) => ({ seat, run: 0, longest: 0 }));
  let rows = layout;
  const moves = played.map((move, turn) => {
    const before = rows;
    rows = afterTake(before, move);
    const perfect = isLost(rows, rules);
    const side = sides[turn % 2];
    if (side) {
      side.run = perfect && !move.late ? side.run + 1 : 0;
      side.longest = Math.max(side.longest, side.run);
    }
    const thrownAway = !perfect && !isLost(before, rules);
    return {
      row: move.row,
      take: move.take,
      late: move.late,
      better: thrownAway ? (winningTakes(before, rules)[0] ?? null) : null,
    };
  });

  const scores = sides.map(({ seat, longest }): Score => {
    if (winner !== seat) return { seat, outcome: 'lost', points: 0 };
    return { seat, outcome: 'won', points: 1, bests: longest >= NOTABLE_RUN ? { perfectRun: { value: longest } } : {} };
  });
  return { review: { seats, winner, moves, ...(departures && { departures }) }, scores };
}
