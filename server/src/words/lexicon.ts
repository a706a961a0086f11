// The word knowledge that games are handed. Words are lower-case a–z unless noted.

/** Nodes are numbers and the root is 0. Letters are 0 for a to 25 for z. */
export interface Trie {
  /** The node reached by a letter, or 0 if no word goes on that way. */
  child(node: number, letter: number): number;
  /** A bit for each letter that goes on from a node. */
  letters(node: number): number;
  isWord(node: number): boolean;
  /** Takes any string. */
  has(word: string): boolean;
  readonly nodeCount: number;
}

export type Difficulty = 'easy' | 'medium' | 'hard';

export interface Lexicon {
  /** Every word that a player may use. Holds no slur. */
  readonly accepted: Trie;
  /** For finding words on a board. The operator's dictionary, if there is one, replaces `all` and narrows `everyday`. */
  readonly board: { readonly all: Trie; readonly everyday: Trie };
  /** From 0 (obscure or unknown) to 1. Most people know a word from `COMMON` up. */
  commonness(word: string): number;
  /** Words fit to be guessed. The operator's own may hold capitals, accents, phrases and other alphabets. */
  secrets(difficulty: Difficulty): readonly string[];
  /** The inoffensive everyday words of one length, commonest first: what a bot knows. */
  vocabulary(length: number): readonly string[];
  /** Accepted words with exactly these letters, the word itself included if it is one. */
  anagrams(word: string): readonly string[];
  define(word: string): string | null;
  /** Whether the server should avoid volunteering a word: as a secret, a bot's find or a missed word. */
  isOffensive(word: string): boolean;
  /** Whether any text from a player, such as a name, is rude. Lets Cummings and Scunthorpe through. */
  isRude(text: string): boolean;
}

export const COMMON = 0.5;
