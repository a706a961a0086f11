// A trie in one flat array, so that it loads with a single read and gives the garbage collector nothing to visit.
// Node n is two cells: a bit for each letter that goes on from it, and twice the number of its first child, plus
// one if a word ends there.
// Siblings sit side by side, so a child is found by counting the bits below its letter.

import type { Trie } from './lexicon.ts';

const MAX_LETTERS = 32;
const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';

export class FlatTrie implements Trie {
  readonly alphabet: string;
  readonly cells: Int32Array;
  readonly nodeCount: number;
  readonly #letterOf: Int8Array;

  constructor(cells: Int32Array, letters: string) {
    this.alphabet = inCodeOrder(letters);
    this.#letterOf = letterTable(this.alphabet);
    this.cells = cells;
    this.nodeCount = cells.length / 2;
  }

  child(node: number, letter: number): number {
    const letters = this.cells[2 * node] as number;
    const bit = 1 << letter;
    return (letters & bit) === 0 ? 0 : ((this.cells[2 * node + 1] as number) >> 1) + countBits(letters & (bit - 1));
  }

  letters(node: number): number {
    return this.cells[2 * node] as number;
  }

  isWord(node: number): boolean {
    return ((this.cells[2 * node + 1] as number) & 1) !== 0;
  }

  has(word: string): boolean {
    return this.find(word) !== 0;
  }

  /** The node where a word ends, or 0. It is the word's key in any table kept beside the trie. */
  find(word: string): number {
    let node = 0;
    for (let i = 0; i < word.length; i++) {
      const letter = this.#letterOf[word.charCodeAt(i)] ?? -1;
      node = letter >= 0 ? this.child(node, letter) : 0;
      if (node === 0) return 0;
    }
    return this.isWord(node) ? node : 0;
  }

  /** The words spelled with exactly these letters, in the order of `alphabet`. */
  anagrams(word: string): string[] {
    if (!isSpelledWith(word, this.#letterOf)) return [];
    const pile = new Int32Array(this.alphabet.length);
    for (const char of word) pile[this.alphabet.indexOf(char)] = word.split(char).length - 1;
    const found: string[] = [];
    // `inPile` has a bit for each letter that is left.
    const walk = (node: number, prefix: string, inPile: number): void => {
      if (inPile === 0 && this.isWord(node)) found.push(prefix);
      for (let bits = this.letters(node) & inPile; bits !== 0; bits &= bits - 1) {
        const letter = 31 - Math.clz32(bits & -bits);
        const left = pile[letter] as number;
        pile[letter] = left - 1;
        walk(
          this.child(node, letter),
          prefix + this.alphabet.charAt(letter),
          left > 1 ? inPile : inPile ^ (1 << letter),
        );
        pile[letter] = left;
      }
    };
    const inPile = pile.reduce((bits, count, letter) => (count > 0 ? bits | (1 << letter) : bits), 0);
    walk(0, '', inPile);
    return found;
  }
}

/** Tells whether a text is one word in these letters. */
export function wordTest(letters: string): (text: string) => boolean {
  const letterOf = letterTable(inCodeOrder(letters));
  return (text) => isSpelledWith(text, letterOf);
}

function isSpelledWith(text: string, letterOf: Int8Array): boolean {
  for (let i = 0; i < text.length; i++) if ((letterOf[text.charCodeAt(i)] ?? -1) < 0) return false;
  return text !== '';
}

/** The order in which words sort, so that a sorted list is already in the trie's order. */
function inCodeOrder(letters: string): string {
  if (letters.length > MAX_LETTERS) throw new RangeError(`An alphabet has at most ${MAX_LETTERS} letters: ${letters}`);
  return [...letters].sort().join('');
}

/** By character code: the letter's number, or -1. */
function letterTable(alphabet: string): Int8Array {
  const table = new Int8Array(alphabet.charCodeAt(alphabet.length - 1) + 1).fill(-1);
  for (let letter = 0; letter < alphabet.length; letter++) table[alphabet.charCodeAt(letter)] = letter;
  return table;
}

/** Takes words in any order, repeats included. One with any other character than these letters is left out. */
export function buildTrie(words: Iterable<string>, alphabet = A_TO_Z): FlatTrie {
  const letterOf = letterTable(inCodeOrder(alphabet));
  const sorted = [...words].sort().filter((word, at, all) => word !== all[at - 1] && isSpelledWith(word, letterOf));
  const cells = new Int32Array(2 * sorted.reduce((letters, word) => letters + word.length, 1));
  const letterAt = (index: number, depth: number): number =>
    letterOf[(sorted[index] as string).charCodeAt(depth)] as number;
  let nodeCount = 1;

  // The words from `start` up to `end` all begin with the `depth` letters that lead to `node`.
  const fill = (node: number, start: number, end: number, depth: number): void => {
    const ends = sorted[start]?.length === depth;
    let from = ends ? start + 1 : start;
    let letters = 0;
    for (let i = from; i < end; i++) letters |= 1 << letterAt(i, depth);
    let child = nodeCount;
    cells[2 * node] = letters;
    cells[2 * node + 1] = 2 * child + Number(ends);
    nodeCount += countBits(letters);
    while (from < end) {
      let to = from + 1;
      while (to < end && letterAt(to, depth) === letterAt(from, depth)) to++;
      fill(child++, from, to, depth + 1);
      from = to;
    }
  };
  fill(0, 0, sorted.length, 0);
  return new FlatTrie(cells.slice(0, 2 * nodeCount), alphabet);
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
