// The running order of a word's reveal in Hangman and Scramble: the answer, the scorers called out with the best last,
// and then the table. The server takes the length from here and the TV its scenes, so they agree.

import type { Score } from '../game.ts';

/** Rows that a table on the TV shows at once. */
export const TABLE_PAGE = 16;
export const ANSWER_MS = 3500;

/** However many play, only the best few are called out by name. */
const MAX_NAMED = 3;
const CALLOUT_MS = 1400;
const PAGE_MS = 2000;
const MAX_PAGES = 2;

export interface Callouts {
  /** Whose points land, and when. The first may be a crowd. */
  calls: { scores: Score[]; at: number }[];
  /** When only the table is left to look at. */
  tableAt: number;
  ms: number;
}

export function planCallouts(scores: readonly Score[]): Callouts {
  const scorers = scores
    .filter(({ points }) => points > 0)
    .sort((a, b) => a.points - b.points || (b.tiebreak ?? 0) - (a.tiebreak ?? 0));
  const calls = [scorers.slice(0, -MAX_NAMED), ...scorers.slice(-MAX_NAMED).map((score) => [score])]
    .filter((group) => group.length > 0)
    .map((group, index) => ({ scores: group, at: ANSWER_MS + index * CALLOUT_MS }));
  const tableAt = ANSWER_MS + calls.length * CALLOUT_MS;
  return { calls, tableAt, ms: tableAt + PAGE_MS * Math.min(MAX_PAGES, Math.ceil(scores.length / TABLE_PAGE)) };
}
