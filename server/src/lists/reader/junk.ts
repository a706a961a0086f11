// Whether what was read looks like words at all.

import type { ListEntry } from '@parlor/shared/word-list';

const MARKUP = /<\/?[a-z][^<>]*>|[{}]|\]\(|\*\*|&\w{2,8};/i;
/** Between letters, none of these is spelling, but for German's `Lehrer*in`. */
const SEPARATOR = /\p{L} ?(?:[|=~#@+^$>\\]+|\/\/+|--+|::) ?\p{L}| [-–—] |\p{L}[,;:*](?!in\b|innen\b)\p{L}/u;

/** The entries that hold markup, or a separator in their word, each as the text that shows it. */
export function junkIn(entries: readonly ListEntry[]): string[] {
  return entries.flatMap(({ word, clue }) => {
    if (MARKUP.test(word) || SEPARATOR.test(word)) return word;
    return clue && MARKUP.test(clue) ? clue : [];
  });
}
