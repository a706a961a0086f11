// What the dictionary makes of tiles. It is keyed without accents, so where they count, its spellings are asked too.

import { type Folding, foldingOf, type Lexicon } from 'parlor/game';

export interface Anagram {
  /** Folded as the tiles are. */
  word: string;
  spelling: string;
}

/** Takes a folded order of tiles. */
export function isWord(word: string, lexicon: Lexicon, folding: Folding): boolean {
  const key = foldingOf(lexicon.language).fold(word);
  return lexicon.accepted.has(key) && lexicon.spellings(key).some((spelling) => folding.plain(spelling) === word);
}

/** How many different words these folded letters spell, less those that are `listed`. */
export function countWords(letters: string, listed: ReadonlySet<string>, lexicon: Lexicon, folding: Folding): number {
  const keys = lexicon.anagrams(foldingOf(lexicon.language).fold(letters));
  return spelledWith(letters, keys, lexicon, folding).filter(({ word }) => !listed.has(word)).length;
}

/** The inoffensive words that these folded letters spell, commonest first. */
export function anagramsOf(letters: string, lexicon: Lexicon, folding: Folding): Anagram[] {
  const keys = lexicon
    .anagrams(foldingOf(lexicon.language).fold(letters))
    .filter((key) => !lexicon.isOffensive(key))
    .sort((a, b) => lexicon.commonness(b) - lexicon.commonness(a));
  return spelledWith(letters, keys, lexicon, folding);
}

function spelledWith(letters: string, keys: readonly string[], lexicon: Lexicon, folding: Folding): Anagram[] {
  const sorted = (text: string): string => [...text].sort().join('');
  return keys
    .flatMap((key) => lexicon.spellings(key))
    .map((spelling) => ({ word: folding.plain(spelling), spelling }))
    .filter(
      ({ word }, at, all) => sorted(word) === sorted(letters) && all.findIndex((other) => other.word === word) === at,
    );
}
