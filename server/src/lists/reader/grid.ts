// What every format is read into. roles.ts then says which columns are words, clues and notes.

import type { Refusal } from '@parlor/shared/answer';

/** Stands for whatever is typed between a word and its meaning: a dash, an equals sign, an arrow, a colon or brackets. */
export const TYPED_PAIR = ' - ';
/** The rows by which the shape of a list is judged. */
export const SAMPLE_ROWS = 200;

export interface Row {
  cells: string[];
  /** As it was typed. If it is just words, any separator divides them. */
  line?: string;
}

export interface Grid {
  rows: Row[];
  /** What divided the cells: a tab for a format that has cells of its own, and nothing for one column. */
  separator: string;
  /** What the format marks as titles and headings. */
  headings?: string[];
  /** Where the format says so. */
  hasHeader?: boolean;
  /** The format or the host says that a row is an entry, and not several words. */
  isPaired?: boolean;
  /** Columns in which the format keeps tags and the like. */
  ownColumns?: number[];
  doubts?: Refusal[];
}

export function gridOf(rows: string[][], known: Partial<Grid> = {}): Grid {
  return { rows: rows.map((cells) => ({ cells })), separator: '\t', ...known };
}

export function textOf({ cells, line = cells.join(' ') }: Row): string {
  return line.replace(/\s+/g, ' ').trim();
}

export function filledIn({ cells }: Row): number {
  return cells.filter(Boolean).length;
}
