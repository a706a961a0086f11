// The rules that the page needs too, to offer only legal moves and to replay a table.

import type { ClockRange, Refusal, Seat } from 'parlor/game';
import * as refusals from './generated/refusals.ts';
import type { NimSettings, Take } from './info.ts';

export const MAX_ROWS = 8;
export const MAX_STICKS = 30;
export const TURN_SECONDS: ClockRange = { min: 5, max: 300, usual: 30 };

export function sticksLeft(rows: readonly number[]): number {
  return rows.reduce((sum, row) => sum + row, 0);
}

export function mover(seats: readonly [Seat, Seat], turn: number): Seat {
  return turn % 2 === 0 ? seats[0] : seats[1];
}

/** The most that one move may take from a row of this size. */
export function mostFrom(size: number, limit: number | null): number {
  return Math.min(size, limit ?? size);
}

export function afterTake(rows: readonly number[], { row, take }: Take): number[] {
  return rows.map((size, index) => (index === row - 1 ? size - take : size));
}

export function checkTake(rows: readonly number[], limit: number | null, { row, take }: Take): Refusal | null {
  if (!Number.isInteger(row) || !Number.isInteger(take)) {
    return refusals.notWholeNumber;
  }
  const size = rows[row - 1];
  if (size === undefined) return refusals.noSuchRow({ row, rows: rows.length });
  if (take < 1 || (limit !== null && take > limit)) {
    return limit === null ? refusals.takeNotAllowedNone : refusals.takeNotAllowedLimit({ limit });
  }
  if (take <= size) return null;
  return refusals.notEnoughSticks({ row, size });
}

export function checkSetup({ rows, limit }: Pick<NimSettings, 'rows' | 'limit'>): Refusal | null {
  if (rows !== 'random') {
    if (!within(rows.length, MAX_ROWS)) return refusals.impossibleSetupRows({ max: MAX_ROWS });
    const bad = rows.findIndex((size) => !within(size, MAX_STICKS));
    if (bad >= 0) return refusals.impossibleSetupSticks({ row: bad + 1, max: MAX_STICKS });
  }
  if (limit === null || within(limit, MAX_STICKS)) return null;
  return refusals.impossibleSetupLimit({ max: MAX_STICKS });
}

function within(count: number, most: number): boolean {
  return Number.isInteger(count) && count >= 1 && count <= most;
}
