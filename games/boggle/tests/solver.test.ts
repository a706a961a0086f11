import { seededRandom } from '@parlor/server/game/random';
import { COMMON } from '@parlor/server/words/lexicon';
import { buildTrie } from '@parlor/server/words/trie';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wordsOn } from '../../../test/support/boggle.ts';
import { lexicon } from '../../../test/support/lexicon.ts';
import { findPath } from '../board.ts';
import { info } from '../info.ts';
import { roll, rollPlayable } from '../server/dice.ts';
import { findWords, solve } from '../server/solver.ts';

// The naive solver shares nothing with the real one: it tries each word in turn, by coordinates.

function touching(board: string, a: number, b: number) {
  const side = Math.sqrt(board.length);
  return Math.abs((a % side) - (b % side)) <= 1 && Math.abs(Math.floor(a / side) - Math.floor(b / side)) <= 1;
}

function fits(board: string, rest: string, used: number[] = []): boolean {
  if (rest === '') return true;
  return [...board].some((letter, die) => {
    const face = letter === 'q' ? 'qu' : letter;
    if (!rest.startsWith(face) || used.includes(die) || !touching(board, used.at(-1) ?? die, die)) return false;
    return fits(board, rest.slice(face.length), [...used, die]);
  });
}

function expectSameAsNaive(board: string, words: string[], trie: ReturnType<typeof buildTrie>, minLength: number) {
  const solutions = solve(board, trie, minLength);
  const naive = words.filter((word) => word.length >= minLength && fits(board, word));
  expect(solutions.map(({ word }) => word).sort()).toEqual(naive.sort());
  for (const { word, path } of solutions) {
    expect(path.map((die) => board[die]!.replace('q', 'qu')).join('')).toBe(word);
    expect(new Set(path).size).toBe(path.length);
    expect(path.slice(1).every((die, index) => touching(board, path[index]!, die))).toBe(true);
  }
  expect(words.filter((word) => word.length >= minLength && findPath(board, word)).sort()).toEqual(naive);
}

describe('the solver agrees with a naive one', () => {
  test('on rolled boards and English', () => {
    const words = [3, 4, 5, 6, 8].flatMap((length) => lexicon.vocabulary(length).slice(0, 2000));
    const trie = buildTrie(words);
    const random = seededRandom('solver');
    for (const size of [4, 5] as const) {
      for (let count = 0; count < 15; count++)
        expectSameAsNaive(roll(lexicon.dice[size], random), words, trie, size - 1);
    }
  });

  test('on boards of few letters, where paths cross and Qu is everywhere', () => {
    const unit = fc.constantFrom(...'abqu');
    const board = fc.oneof(...[16, 25].map((length) => fc.string({ unit, minLength: length, maxLength: length })));
    const words = fc.uniqueArray(fc.string({ unit, minLength: 1, maxLength: 7 }), { minLength: 30, maxLength: 60 });
    fc.assert(
      fc.property(board, words, fc.integer({ min: 1, max: 5 }), (board, words, minLength) => {
        expectSameAsNaive(board, words, buildTrie(words), minLength);
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe('the dice', () => {
  const commonOn = (board: string) => wordsOn(board).filter(({ word }) => lexicon.commonness(word) >= COMMON).length;

  test.each([4, 5] as const)('of size %i are rolled again when they fall badly', (size) => {
    const random = seededRandom('dice');
    const raw = Array.from({ length: 200 }, () => roll(lexicon.dice[size], random));
    const dealt = raw.map(() => rollPlayable({ ...info.defaults, size }, lexicon, random));
    expect(Math.min(...raw.map(commonOn))).toBeLessThan(30);
    expect(Math.min(...dealt.map(commonOn))).toBeGreaterThanOrEqual(30);
    expect(new Set(dealt).size).toBe(200);
    expect(new Set(raw.join('')).size).toBe(26);
  });

  test.each([
    [4, 'all'],
    [4, 'everyday'],
    [5, 'all'],
    [5, 'everyday'],
  ] as const)('leave no die out of every word: size %i, %s words', (size, words) => {
    const random = seededRandom('every die');
    const hasIdleDie = (board: string) => {
      const shown = solve(board, lexicon.board[words], size - 1).filter(({ word }) => !lexicon.isOffensive(word));
      return new Set(shown.flatMap(({ path }) => path)).size < board.length;
    };
    const deal = () => rollPlayable({ ...info.defaults, size, words }, lexicon, random);
    expect(Array.from({ length: 20 }, () => roll(lexicon.dice[size], random)).some(hasIdleDie)).toBe(true);
    expect(Array.from({ length: 100 }, deal).filter(hasIdleDie)).toEqual([]);
  });

  test('are rolled again when a row or a column would offend', () => {
    const deal = (offensive: string) =>
      rollPlayable(info.defaults, { ...lexicon, isOffensive: (word) => word === offensive }, seededRandom('rude'));
    const board = deal('');
    const faces = [...board].map((letter) => letter.replace('q', 'qu'));
    expect(deal(faces.slice(4, 8).join(''))).not.toBe(board);
    expect(deal(faces.filter((_, die) => die % 4 === 3).join(''))).not.toBe(board);
  });

  test("make the best of an operator's tiny dictionary", () => {
    const tiny = { ...lexicon, board: { all: buildTrie(['tee', 'toe', 'set']), everyday: buildTrie([]) } };
    const board = rollPlayable(info.defaults, tiny, seededRandom('tiny'));
    expect(solve(board, tiny.board.all, 3).length).toBeGreaterThan(1);
  });
});

test('findWords gives the words of solve, in its order', () => {
  for (const board of ['perslatgsineters', 'qaicdrneetasnnil', 'rscliedaibsetnogaersdlimp']) {
    expect(findWords(board, lexicon.board.all, 4)).toEqual(solve(board, lexicon.board.all, 4).map(({ word }) => word));
  }
});
