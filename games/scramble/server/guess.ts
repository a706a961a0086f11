// From what a player typed to the tiles of a guess.

import type { Answer, Folding } from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import { MAX_TILES, matchTiles, tilesOf } from '../rules.ts';

/** A misspelling may be longer than the longest word. */
const MAX_RECALLED_LETTERS = MAX_TILES + 10;

/** The tiles in the order of a guess, if it uses each of them once. */
export function arrange(guess: string, tiles: readonly string[], folding: Folding): Answer<{ letters: string[] }> {
  const { fold, expand } = folding;
  // A round that an earlier release dealt may have ß on a tile.
  const typed = tilesOf(tiles.every((tile) => expand(tile) === tile) ? expand(guess) : guess);
  const indexes = matchTiles(typed, tiles, folding);
  const stray = typed[indexes.indexOf(-1)];
  if (stray !== undefined) {
    const among = tiles.some((tile) => fold(tile) === fold(stray));
    return (among ? refusals.wrongLettersTooOften : refusals.wrongLettersAbsent)({ letter: stray });
  }
  if (typed.length < tiles.length) return refusals.wrongLettersTooFew({ count: tiles.length });
  return { ok: true, letters: indexes.map((index) => tiles[index] as string) };
}

/** With no tiles to go by, any letters are a guess. */
export function readRecalled(guess: string, { expand }: Folding): Answer<{ letters: string[] }> {
  const letters = tilesOf(expand(guess));
  const fits = letters.length <= MAX_RECALLED_LETTERS && /^[\p{L}\p{M}]+$/u.test(letters.join(''));
  return fits ? { ok: true, letters } : refusals.wrongLettersRecall({ max: MAX_RECALLED_LETTERS });
}
