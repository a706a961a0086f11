// A search that goes on after the round: what has been found since, and the hint in hand.

import { findPath, type Path } from '../board.ts';
import { hintSteps } from '../rules.ts';

export interface SearchState {
  found: string[];
  /** Given away by the last degree of a hint. */
  shown: string[];
  hint: { word: string; degree: number } | null;
  /** Whether the rarer words are counted and hinted at too. */
  rare: boolean;
}

export const NEW_SEARCH: SearchState = { found: [], shown: [], hint: null, rare: false };

/** The dice that the hint gives away. */
export function hintedPath(board: string, { word, degree }: NonNullable<SearchState['hint']>): Path {
  const path = findPath(board, word) ?? [];
  return path.slice(0, hintSteps(path.length)[degree]);
}

export function isLastHint(board: string, { word, degree }: NonNullable<SearchState['hint']>): boolean {
  return degree >= hintSteps(findPath(board, word)?.length ?? 0).length - 1;
}

/** Begins a hint at this word, or says more of the one in hand, and in the end gives it away. */
export function withHint(search: SearchState, board: string, word: string): SearchState {
  const { hint } = search;
  if (hint?.word !== word) return { ...search, hint: { word, degree: 0 } };
  if (isLastHint(board, hint)) return { ...search, shown: [...search.shown, word], hint: null };
  return { ...search, hint: { word, degree: hint.degree + 1 } };
}

export function withFind(search: SearchState, word: string): SearchState {
  return { ...search, found: [...search.found, word], hint: search.hint?.word === word ? null : search.hint };
}

/** Shortest first. A length stays in the list once its words are all found. */
export function leftByLength(wanted: readonly string[], had: ReadonlySet<string>): [number, string[]][] {
  const lengths = [...new Set(wanted.map(({ length }) => length))].sort((a, b) => a - b);
  return lengths.map((length) => [length, wanted.filter((word) => word.length === length && !had.has(word))]);
}
