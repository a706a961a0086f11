// The room's filter. Whatever a player typed passes here before anyone else sees it, or a record keeps it.

import { MASK_SIGNS } from '@parlor/shared/games/mask';
import type { Setup } from './game.ts';

export type Filter = Pick<Setup<unknown>, 'filter' | 'lexicon'>;

export function isFiltered(text: string, { filter, lexicon }: Filter): boolean {
  return filter && lexicon.isRude(text);
}

/** A stand-in of the same length for each word that is filtered. No two are alike, so who shared a word still shows. */
export function masksFor(words: Iterable<string>, room: Filter): Map<string, string> {
  const masks = new Map<string, string>();
  for (const word of words) {
    if (masks.has(word) || !isFiltered(word, room)) continue;
    const digits = [...masks.size.toString(MASK_SIGNS.length).padStart(word.length, '0')];
    masks.set(word, digits.map((digit) => MASK_SIGNS[Number(digit)]).join(''));
  }
  return masks;
}
