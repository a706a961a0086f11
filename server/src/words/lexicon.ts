// The word knowledge that games are handed. Unless noted, words are plain: in lower case, and folded to the
// language's alphabet.

import type { Difficulty } from '@parlor/shared/games/clues';
import type { Language } from '@parlor/shared/language';

/** Nodes are numbers and the root is 0. A letter is its position in `alphabet`. */
export interface Trie {
  readonly alphabet: string;
  /** The node reached by a letter, or 0 if no word goes on that way. */
  child(node: number, letter: number): number;
  /** A bit for each letter that goes on from a node. */
  letters(node: number): number;
  isWord(node: number): boolean;
  /** Takes any string. */
  has(word: string): boolean;
  readonly nodeCount: number;
}

export interface Lexicon {
  readonly language: Language;
  /** Every word that a player may use. Holds no slur. */
  readonly accepted: Trie;
  /** For finding words on a board. The operator's dictionary, if there is one, replaces `all` and narrows `everyday`. */
  readonly board: { readonly all: Trie; readonly everyday: Trie };
  /** Each die's faces, by the side of the board. */
  readonly dice: Readonly<Record<4 | 5, readonly string[]>>;
  /** The alphabet and its accented letters, commonest first. */
  readonly commonestLetters: string;
  /** From 0 (obscure or unknown) to 1. Most people know a word from `COMMON` up. */
  commonness(word: string): number;
  /** Words fit to be guessed, in their proper spelling. The operator's own may be phrases, in any alphabet. */
  secrets(difficulty: Difficulty): readonly string[];
  /** The clue of a secret for `kids`. */
  emojiFor(secret: string): string | null;
  /** The inoffensive everyday words of one length, commonest first and with their accents: what a bot knows. */
  vocabulary(length: number): readonly string[];
  /** Accepted words with exactly these letters, the word itself included if it is one. */
  anagrams(word: string): readonly string[];
  /** The ways to write an accepted word, likeliest first: `strasse` gives `Straße`. Any other word gives itself. */
  spellings(word: string): [string, ...string[]];
  /** Whether every word of a phrase, typed in any way, is a word of the language. */
  knows(phrase: string): boolean;
  define(word: string): string | null;
  /** Whether the server should avoid volunteering a word: as a secret, a bot's find or a missed word. */
  isOffensive(word: string): boolean;
  /** Whether any text from a player, such as a name, is rude. Lets Cummings and Scunthorpe through. */
  isRude(text: string): boolean;
}

export const COMMON = 0.5;
