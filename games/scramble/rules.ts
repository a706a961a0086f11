// The rules that the page needs too, to light up tiles as they are typed and to explain a score.

import { type ClockRange, compose, DEFAULT_LANGUAGE, type Folding, foldingOf } from 'parlor/game';
import type { Attempt } from './info.ts';

export const GUESSES = 3;
export const MAX_ROUNDS = 20;
export const MIN_TILES = 2;
export const MAX_TILES = 20;
export const ROUND_SECONDS: ClockRange = { min: 10, max: 600, usual: 60 };

const SOLVE_POINTS = 20;
const SPARE_GUESS_POINTS = 15;
const SPEED_POINTS = 50;
const SPEED_HALF_LIFE_MS = 20_000;

/** Without spaces or punctuation. A capital or a final sigma would give away where its tile belongs, so neither is kept. */
export function plainLetters(text: string): string {
  return compose(text.toLowerCase())
    .replaceAll('ς', 'σ')
    .replace(/[\s\p{P}\p{Default_Ignorable_Code_Point}]/gu, '');
}

/** Each character with its marks. */
export function tilesOf(text: string): string[] {
  return plainLetters(text).match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}

/** What stands between each tile and the next. Undefined for a single word. */
export function gapsOf(text: string): string[] | undefined {
  const between = [...compose(text).matchAll(/\p{L}\p{M}*([\s\p{P}]*)/gu)].map(([, gap = '']) => gap);
  const gaps = [...between.slice(0, -1), ''];
  return gaps.some(Boolean) ? gaps : undefined;
}

/** Tiles as text, with a phrase's gaps put back. */
export function writeOut(tiles: readonly string[], gaps: readonly string[] = []): string {
  return tiles.map((tile, at) => (at > 0 ? (gaps[at - 1] ?? '') : '') + tile).join('');
}

/** Equal for orders of tiles that count as the same word. */
export function spelling(tiles: readonly string[], { fold }: Folding): string {
  return fold(tiles.join(''));
}

/** For each typed letter, the index of a tile of its own, or -1 if none is left for it. */
export function matchTiles(
  typed: readonly string[],
  tiles: readonly string[],
  { fold }: Folding = foldingOf(DEFAULT_LANGUAGE),
): number[] {
  const free = new Set(tiles.keys());
  const claim = (fits: (tile: string) => boolean): number => {
    const index = tiles.findIndex((tile, at) => free.has(at) && fits(tile));
    free.delete(index);
    return index;
  };
  // Exact matches first, so that a plain e does not use up the é that is typed after it.
  return typed
    .map((letter) => ({ letter, exact: claim((tile) => tile === letter) }))
    .map(({ letter, exact }) => (exact >= 0 ? exact : claim((tile) => fold(tile) === fold(letter))));
}

/** From 20 to 100 for a solve. The reward for speed fades instead of running out, since the clock may be off. */
export function pointsFor({ solved, guesses }: Attempt): number {
  const last = guesses.at(-1);
  if (!solved || !last) return 0;
  const speed = Math.round(SPEED_POINTS * 0.5 ** (last.ms / SPEED_HALF_LIFE_MS));
  return SOLVE_POINTS + SPARE_GUESS_POINTS * Math.max(0, GUESSES - guesses.length) + speed;
}
