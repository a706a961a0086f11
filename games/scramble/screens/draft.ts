// The guess being put together. Typing and tapping both edit it, in any mix.

import type { Folding } from 'parlor/game';
import { matchTiles, tilesOf } from '../rules.ts';

export interface Draft {
  /** As typed: rewriting it would upset a keyboard that is still composing. */
  text: string;
  /** For each of its letters, the index of the tile that it uses, or -1 for a letter that has none. */
  tiles: number[];
}

export const EMPTY: Draft = { text: '', tiles: [] };

/** One for each tile that the text needs: ß needs two. */
export function lettersIn(text: string, folding?: Folding): string[] {
  return tilesOf(folding?.expand(text) ?? text);
}

/** Letters that have not changed keep their tiles, so that of two Es the one that was tapped stays down. */
export function typed(draft: Draft, text: string, letters: readonly string[], folding?: Folding): Draft {
  const wanted = lettersIn(text, folding);
  const changed = draft.tiles.findIndex((tile, index) => tile < 0 || letters[tile] !== wanted[index]);
  const kept = changed < 0 ? draft.tiles : draft.tiles.slice(0, changed);
  const free = letters.map((letter, tile) => (kept.includes(tile) ? '' : letter));
  return { text, tiles: [...kept, ...matchTiles(wanted.slice(kept.length), free, folding)] };
}

/** Adds a tile, or takes it back if it is in use. Letters that have no tile are dropped. */
export function tapped(draft: Draft, tile: number, letters: readonly string[]): Draft {
  const others = draft.tiles.filter((used) => used >= 0 && used !== tile);
  const tiles = draft.tiles.includes(tile) ? others : [...others, tile];
  return { text: tiles.map((used) => letters[used]).join(''), tiles };
}

export function without(draft: Draft, position: number, folding?: Folding): Draft {
  return {
    text: lettersIn(draft.text, folding).toSpliced(position, 1).join(''),
    tiles: draft.tiles.toSpliced(position, 1),
  };
}

/** Another order of the rack: one that looks different, since a puzzle always has two different letters. */
export function reshuffled(order: readonly number[], letters: readonly string[]): number[] {
  for (;;) {
    const next = order
      .map((tile) => ({ tile, key: Math.random() }))
      .sort((a, b) => a.key - b.key)
      .map(({ tile }) => tile);
    if (next.some((tile, index) => letters[tile] !== letters[order[index] ?? tile])) return next;
  }
}
