// A depth-first walk of the board and the trie together, which gives up on a path as soon as no word begins with it.
// Sets of dice are bit masks, so that the walk allocates nothing until it finds a word.

import type { Trie } from 'parlor/game';
import { lettersOf, neighbours } from '../board.ts';
import { pointsFor } from '../rules.ts';

export interface Solution {
  word: string;
  points: number;
  path: number[];
}

interface Search {
  trie: Trie;
  /** Each die's letter, and its neighbours. */
  letters: number[];
  around: readonly number[];
  /** The letters of the face Qu. */
  q: number;
  u: number;
  path: number[];
  /** The nodes of the words found so far. */
  found: Set<number>;
  /** Told each word once, with the length of the first path to it. */
  onWord(path: readonly number[], length: number): void;
}

const masksFor = (board: string): number[] =>
  [...board].map((_, die) => neighbours(board, die).reduce((mask, other) => mask | (1 << other), 0));
const AROUND_4 = masksFor('a'.repeat(16));
const AROUND_5 = masksFor('a'.repeat(25));

/** Every word on a board, once each. */
export function solve(board: string, trie: Trie, minLength: number): Solution[] {
  const solutions: Solution[] = [];
  walk(board, trie, (path, length) => {
    const word = wordAlong(board, path, length);
    if (word.length >= minLength) solutions.push({ word, points: pointsFor(word), path: path.slice(0, length) });
  });
  return solutions;
}

/** The same words in the same order, without the cost of their paths. */
export function findWords(board: string, trie: Trie, minLength: number): string[] {
  const words: string[] = [];
  walk(board, trie, (path, length) => {
    const word = wordAlong(board, path, length);
    if (word.length >= minLength) words.push(word);
  });
  return words;
}

function wordAlong(board: string, path: readonly number[], length: number): string {
  let word = '';
  for (let step = 0; step < length; step++) word += lettersOf(board, path[step] as number);
  return word;
}

function walk(board: string, trie: Trie, onWord: Search['onWord']): void {
  const { alphabet } = trie;
  const letters = board.split('').map((letter) => alphabet.indexOf(letter));
  const [q, u] = [alphabet.indexOf('q'), alphabet.indexOf('u')];
  const usable = letters.reduce((dice, letter, die) => (letter < 0 ? dice : dice | (1 << die)), 0);
  const around = board.length === 16 ? AROUND_4 : AROUND_5;
  visit({ trie, letters, around, q, u, path: letters.slice(), found: new Set(), onWord }, usable, usable, 0, 0);
}

function visit(search: Search, candidates: number, unused: number, parent: number, depth: number): void {
  const { trie, letters, around, path, found } = search;
  const onward = trie.letters(parent);
  for (let left = candidates; left !== 0; left &= left - 1) {
    const bit = left & -left;
    const die = 31 - Math.clz32(bit);
    const letter = letters[die] as number;
    if ((onward & (1 << letter)) === 0) continue;
    let node = trie.child(parent, letter);
    if (letter === search.q) node = trie.child(node, search.u);
    if (node === 0) continue;
    path[depth] = die;
    if (trie.isWord(node) && !found.has(node)) {
      found.add(node);
      search.onWord(path, depth + 1);
    }
    if (trie.letters(node) !== 0) visit(search, (around[die] as number) & unused, unused ^ bit, node, depth + 1);
  }
}
