// Words with their meanings, from the game's own file or the host's list.

import {
  type Language,
  type Lexicon,
  perList,
  type Random,
  type Refusal,
  type Setup,
  visibleText,
  writingKey,
} from 'parlor/game';
import { linesOf } from '../generated/content.ts';
import * as refusals from '../generated/refusals.ts';
import type { BluffSettings } from '../info.ts';
import { MAX_MEANING } from '../rules.ts';

export interface Deck {
  /** Those that can be played. */
  words: readonly string[];
  /** As it was listed, and empty for a word that has none. */
  clueOf(word: string): string;
}

export interface Card {
  word: string;
  text: string;
}

/** All but a hyphen or an apostrophe inside a word, a mark inside a number, and signs that stand for words. */
const PUNCTUATION = /(?<![\p{L}\p{N}])[-’]|[-’](?![\p{L}\p{N}])|(?<!\d)[.,:]|[.,:](?!\d)|(?![-’.,:%&/])\p{P}/gu;

const LETTER = /[\p{L}\p{N}]/u;
/** Comparing meanings is slow, so no search for different ones looks further. */
const MOST_COMPARED = 150;
const CLUE_TOO_LONG = refusals.clueTooLongBluff({ max: MAX_MEANING });

/** A dictionary and a thumb write differently, so neither keeps its capitals or punctuation. */
export function tidy(text: string): string {
  return visibleText(text.toLowerCase().replaceAll("'", '’').replace(PUNCTUATION, ' '));
}

function deckFrom(words: readonly string[], meanings: readonly string[]): Deck {
  const places = new Map(words.map((word, at) => [word, at]));
  return {
    // Of a word's several meanings one is played, so that no decoy is true.
    words: words.filter((word, at) => places.get(word) === at && !whyUnfit(word, meanings[at] ?? '')),
    clueOf: (word) => meanings[places.get(word) ?? -1] ?? '',
  };
}

const deckOfLines = perList((lines) => {
  const parts = lines.map((line) => line.split(': '));
  return deckFrom(
    parts.map(([word = '']) => word),
    parts.map(([, meaning = '']) => meaning),
  );
});

const decksOfList = perList((words) => perList((clues) => deckFrom(words, clues)));

export function builtInDeck(lexicon: Lexicon): Deck {
  return deckOfLines(linesOf(`${lexicon.language}.txt`));
}

export function deckOf({ settings, lexicon, list, clues }: Setup<BluffSettings>): Deck {
  return settings.source === 'list' ? decksOfList(list)(clues) : builtInDeck(lexicon);
}

export function whyUnfit(word: string, clue: string): Refusal | null {
  if (!LETTER.test(clue)) return refusals.noClueBluff;
  if (clue.length > MAX_MEANING) return CLUE_TOO_LONG;
  const around = clue.toLowerCase().split(word.toLowerCase());
  const standsAlone = (after: string, at: number): boolean =>
    at > 0 && !LETTER.test(`${around[at - 1]?.slice(-1)}${after.charAt(0)}`);
  return around.some(standsAlone) ? refusals.clueTells : null;
}

/** The first of these words that mean different things, up to `count`. */
export function distinctCards(words: readonly string[], count: number, deck: Deck, language: Language): Card[] {
  const cards = new Map<string, Card>();
  for (const word of words) {
    if (cards.size === count) break;
    const text = tidy(deck.clueOf(word));
    const key = writingKey(text, language);
    if (!cards.has(key)) cards.set(key, { word, text });
  }
  return [...cards.values()];
}

/** A match starts only if enough of these differ. */
export function firstWords(deck: Deck): string[] {
  return deck.words.slice(0, MOST_COMPARED);
}

/** The word's card, and then up to `spares` others: at random, and failing that the first, which are known to differ. */
export function dealCards(word: string, spares: number, deck: Deck, language: Language, random: Random): Card[] {
  const picked = Array.from({ length: MOST_COMPARED }, () => random.pick(deck.words));
  return distinctCards([word, ...picked, ...firstWords(deck)], spares + 1, deck, language);
}
