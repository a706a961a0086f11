// Which entries make a puzzle, and how they are shuffled. An order of tiles is a word if the dictionary has it, or if
// the entries that it was drawn from do.

import type { Folding, Lexicon, Random, Refusal } from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import { MAX_TILES, MIN_TILES, matchTiles, spelling } from '../rules.ts';
import { countWords, isWord } from './dictionary.ts';
import { entriesWith, type Family, familiesOf } from './families.ts';

export interface Source {
  entries: readonly string[];
  lexicon: Lexicon;
  folding: Folding;
  /** Whether a clue tells the entry from its anagrams, from the start. */
  isClued?(which: number | string): boolean;
}

const WORD_OR_PHRASE = /^[ \p{P}]*(?:\p{L}\p{M}*[ \p{P}]*)+$/u;
const RANDOM_TRIES = 40;

/** Whether one of the entries is a word or phrase of a playable length that some order of its tiles disguises. */
export function suits(entry: string, source: Source, at?: number): boolean {
  const family = familiesOf(source.entries, source.folding).byEntry.get(entry);
  if (!family || family.tiles < MIN_TILES || family.orders < 2 || !WORD_OR_PHRASE.test(entry)) return false;
  return hasDisguise(family, source) || (source.isClued?.(at ?? entry) ?? false);
}

function hasDisguise(family: Family, { lexicon, folding }: Source): boolean {
  const spare = family.orders - family.members.length;
  if (spare <= 0) return false;
  const letters = folding.fold(family.members[0] as string);
  // Listing a large family is the costly part, and hardly ever needed.
  if (spare > countWords(letters, new Set(), lexicon, folding)) return true;
  return spare > countWords(letters, new Set(family.members.map(folding.fold)), lexicon, folding);
}

export function whyNoPuzzle(entry: string, source: Source): Refusal | null {
  if (suits(entry, source)) return null;
  if (!WORD_OR_PHRASE.test(entry)) return refusals.wordNotLettersScramble;
  const family = familiesOf(source.entries, source.folding).byEntry.get(entry);
  if (!family) return refusals.wordTooLongScramble({ max: MAX_TILES });
  if (family.tiles < MIN_TILES) return refusals.wordTooShortScramble({ min: MIN_TILES });
  return refusals.wordUndisguisable;
}

/** Takes the tiles of an entry that suits. If it can help it, gives no word, and nothing rude or nearly solved. */
export function shuffle(tiles: readonly string[], source: Source, random: Random): string[] {
  const spellsWord = wordTest(tiles, source);
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    const order = random.shuffled(tiles);
    const inPlace = order.filter((tile, index) => tile === tiles[index]).length;
    if (tries < RANDOM_TRIES / 2 && inPlace > tiles.length / 3) continue;
    if (!spellsWord(order) && !source.lexicon.isRude(order.join(''))) return order;
  }
  const { folding } = source;
  const isAnswer: WordTest = (order) => spelling(order, folding) === spelling(tiles, folding);
  const order = firstDisguise(tiles, spellsWord, folding) ?? firstDisguise(tiles, isAnswer, folding);
  if (!order) throw new RangeError('These tiles have only one order.');
  return order;
}

type WordTest = (order: readonly string[]) => boolean;

function wordTest(tiles: readonly string[], { entries, lexicon, folding }: Source): WordTest {
  const listed = new Set(entriesWith(tiles, entries, folding));
  return (order) => {
    const word = spelling(order, folding);
    return listed.has(word) || isWord(word, lexicon, folding);
  };
}

/** Walks the orders alphabetically. Ends soon however many tiles there are, since each that fails is a different word. */
function firstDisguise(tiles: readonly string[], spellsWord: WordTest, folding: Folding): string[] | null {
  const order = tiles.map(folding.fold).sort();
  while (spellsWord(order)) if (!advance(order)) return null;
  return matchTiles(order, tiles, folding).map((index) => tiles[index] as string);
}

/** To the next order in the alphabet. False after the last. */
function advance(order: string[]): boolean {
  const pivot = order.findLastIndex((tile, index) => tile < (order[index + 1] ?? ''));
  if (pivot < 0) return false;
  const swap = order.findLastIndex((tile) => tile > (order[pivot] as string));
  [order[pivot], order[swap]] = [order[swap] as string, order[pivot] as string];
  order.push(...order.splice(pivot + 1).reverse());
  return true;
}
