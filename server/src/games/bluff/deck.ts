// Words with their meanings, from the game's own file or the host's list.

import type { Refusal } from '@parlor/shared/answer';
import { type BluffSettings, bluffInfo } from '@parlor/shared/games/bluff/index';
import { MAX_MEANING } from '@parlor/shared/games/bluff/rules';
import type { Language } from '@parlor/shared/language';
import { visibleText } from '@parlor/shared/name';
import * as refusals from '@parlor/shared/refusals/bluff';
import type { Lexicon } from '../../words/lexicon.ts';
import type { Setup } from '../game.ts';
import { perList } from '../list-cache.ts';
import type { Random } from '../random.ts';
import { plainWords, writingKey } from '../writing.ts';

export interface Deck {
  words: readonly string[];
  /** Tidied, and empty for a word that has none. */
  meaningOf(word: string): string;
}

export interface Card {
  word: string;
  text: string;
}

/** All but a hyphen or an apostrophe inside a word, a mark inside a number, and signs that stand for words. */
const PUNCTUATION = /(?<![\p{L}\p{N}])[-’]|[-’](?![\p{L}\p{N}])|(?<!\d)[.,:]|[.,:](?!\d)|(?![-’.,:%&/])\p{P}/gu;

/** A dictionary and a thumb write differently, so neither keeps its capitals or punctuation. */
export function tidy(text: string): string {
  return visibleText(text.toLowerCase().replaceAll("'", '’').replace(PUNCTUATION, ' '));
}

function deckFrom(words: readonly string[], meanings: readonly string[]): Deck {
  const places = new Map(words.map((word, at) => [word, at]));
  return { words, meaningOf: (word) => tidy(meanings[places.get(word) ?? -1] ?? '') };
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
  return deckOfLines(lexicon.content(bluffInfo.id));
}

export function deckOf({ settings, lexicon, list, clues }: Setup<BluffSettings>): Deck {
  return settings.source === 'list' ? decksOfList(list)(clues) : builtInDeck(lexicon);
}

export function whyUnfit(word: string, deck: Deck): Refusal | null {
  const meaning = deck.meaningOf(word);
  if (meaning === '') return refusals.noClueBluff;
  if (meaning.length > MAX_MEANING) return refusals.clueTooLongBluff({ max: MAX_MEANING });
  return ` ${plainWords(meaning)} `.includes(` ${plainWords(word)} `) ? refusals.clueTells : null;
}

/** The first of these words that can be played and mean different things, up to `count`. */
export function distinctCards(words: Iterable<string>, count: number, deck: Deck, language: Language): Card[] {
  const cards = new Map<string, Card>();
  for (const word of words) {
    if (cards.size === count) break;
    if (whyUnfit(word, deck)) continue;
    const text = deck.meaningOf(word);
    const key = writingKey(text, language);
    if (!cards.has(key)) cards.set(key, { word, text });
  }
  return [...cards.values()];
}

/** The word's card, and then up to `spares` others at random. */
export function dealCards(word: string, spares: number, deck: Deck, language: Language, random: Random): Card[] {
  return distinctCards([word, ...random.shuffled(deck.words)], spares + 1, deck, language);
}
