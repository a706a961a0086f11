// From what a player typed to the tiles of a guess.

import { type Answer, type Folding, nearlyRight, type Verdict, visibleText } from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import type { Guess } from '../info.ts';
import { MAX_TILES, matchTiles, tilesOf } from '../rules.ts';

/** A misspelling may be longer than the longest word. */
const MAX_RECALLED_LETTERS = MAX_TILES + 10;

/** `tiles` is null for a word that is asked from memory. A right answer need not be the one on the tiles. */
export function readGuess(
  guess: string,
  tiles: readonly string[] | null,
  verdict: Verdict | undefined,
  folding: Folding,
): Answer<Pick<Guess, 'letters' | 'typed'>> {
  const read = tiles ? arrange(guess, tiles, folding) : readRecalled(guess, folding);
  const typed = visibleText(guess);
  if (read.ok) return tiles ? read : { ...read, typed };
  if (verdict?.is === 'right') return { ok: true, letters: tilesOf(folding.expand(guess)), typed };
  // What does not fit the tiles costs nothing, so it earns no hint at the letters.
  return verdict?.slip && verdict.slip !== 'letter' ? nearlyRight({ slip: verdict.slip }) : read;
}

/** Longer than a guess that stops short. One that is nearly right is also lined up with the word's end. */
export function placedIn(letters: string[], secret: string[], isNearly: boolean): boolean[] {
  const shift = secret.length - letters.length;
  const endsAlike = (at: number): boolean => letters.slice(at).join('') === secret.slice(at + shift).join('');
  const placed = letters.map((tile, at) => tile === secret[at] || (isNearly && at + shift >= 0 && endsAlike(at)));
  return shift > 0 || !placed.includes(false) ? [...placed, false] : placed;
}

/** The tiles in the order of a guess, if it uses each of them once. */
function arrange(guess: string, tiles: readonly string[], folding: Folding): Answer<{ letters: string[] }> {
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
function readRecalled(guess: string, { expand }: Folding): Answer<{ letters: string[] }> {
  const letters = tilesOf(expand(guess));
  const fits = letters.length <= MAX_RECALLED_LETTERS && /^[\p{L}\p{M}]+$/u.test(letters.join(''));
  return fits ? { ok: true, letters } : refusals.wrongLettersRecall({ max: MAX_RECALLED_LETTERS });
}
