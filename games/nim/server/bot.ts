import type { Bot, Sight } from 'parlor/game';
import type { NimTable, NimTypes, Take } from '../info.ts';
import { mover, sticksLeft } from '../rules.ts';
import { legalTakes, smallestTake, winningTakes } from './theory.ts';

/** How often the medium bot sees a winning move before the ending. */
const EARLY_INSIGHT = 0.3;

export const bot: Bot<NimTypes> = {
  pause(sight) {
    const table = tableToMoveAt(sight);
    if (!table) return null;
    const ms = 900 + sight.random.int(1100);
    return table.deadline === null ? ms : Math.min(ms, Math.max(0, Math.floor((table.deadline - sight.now) / 2)));
  },

  move(sight) {
    const table = tableToMoveAt(sight);
    return table && { ...choose(table.rows, sight), turn: table.turn };
  },
};

function tableToMoveAt({ view, own, seat }: Sight<NimTypes>): NimTable | null {
  const table = view.tables[own.table];
  return table && table.winner === null && mover(table.seats, table.turn) === seat ? table : null;
}

function choose(rows: readonly number[], { level, settings, view, random }: Sight<NimTypes>): Take {
  const alert =
    level === 'hard' || (level === 'medium' && (isEnding(rows, view.layout) || random.next() < EARLY_INSIGHT));
  if (!alert) return random.pick(legalTakes(rows, settings.limit));
  const winning = winningTakes(rows, settings);
  // When lost, a long game leaves the opponent the most chances to slip.
  return winning.length > 0 ? random.pick(winning) : smallestTake(rows);
}

/** The second half of the game, but no more sticks than a person could think through. */
function isEnding(rows: readonly number[], layout: readonly number[]): boolean {
  return sticksLeft(rows) <= Math.max(4, Math.min(12, sticksLeft(layout) / 2));
}
