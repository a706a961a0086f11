// The rules that the page needs too: to answer a slip without a round trip, and to lay out the results.

import { DEFAULT_LANGUAGE, foldingOf, type Language, type Refusal, type Seat } from 'parlor/game';
import { findPath } from './board.ts';
import * as refusals from './generated/refusals.ts';
import type { BoggleOwn, Scoring, Sheet } from './info.ts';

export const MAX_TYPED_LENGTH = 64;

export function shortestWord(board: string): number {
  return board.length === 16 ? 3 : 4;
}

export function pointsFor(word: string): number {
  if (word.length <= 4) return 1;
  if (word.length <= 6) return word.length - 3;
  return word.length === 7 ? 5 : 11;
}

/** Phone keyboards add a capital and a space. */
export function cleanWord(text: string, language: Language = DEFAULT_LANGUAGE): string {
  return foldingOf(language).plain(text.trim());
}

/** Why a word cannot be played, as far as can be told without a dictionary. */
export function checkWord(board: string, own: BoggleOwn, word: string): Refusal | null {
  if (word.length < own.minLength) return refusals.tooShort({ min: own.minLength });
  if (!findPath(board, word)) return refusals.notOnBoard;
  if (own.words.includes(word)) return refusals.alreadyFound;
  return null;
}

/** How many dice each hint gives away: the first, half, and all but the last. A short word has fewer steps. */
export function hintSteps(dice: number): number[] {
  return [...new Set([1, Math.ceil(dice / 2), dice - 1])];
}

/** Who found each word. */
export function findersOf(sheets: readonly Pick<Sheet, 'seat' | 'words'>[]): Map<string, Seat[]> {
  const finders = new Map<string, Seat[]>();
  for (const { seat, words } of sheets) {
    for (const word of words) {
      const seats = finders.get(word);
      if (seats) seats.push(seat);
      else finders.set(word, [seat]);
    }
  }
  return finders;
}

/** What a word earns each of its finders in the end. */
export function earned(word: string, finders: number, scoring: Scoring): number {
  if (scoring === 'classic') return finders > 1 ? 0 : pointsFor(word);
  return finders > 1 || scoring === 'together' ? pointsFor(word) : 2 * pointsFor(word);
}

export function totalFor(words: readonly string[]): number {
  return words.reduce((sum, word) => sum + pointsFor(word), 0);
}

export function starsFor(points: number, targets: readonly number[]): number {
  return targets.filter((target) => points >= target).length;
}
