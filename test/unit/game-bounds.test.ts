// The worst that a host or a player can legally do to a game, checked by size and by counted work.

import { perList } from '@parlor/server/game/list-cache';
import { seededRandom } from '@parlor/server/game/random';
import { drawWord } from '@parlor/server/game/word-draw';
import { foldingOf } from '@parlor/shared/games/folding';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { shapeOf, uncover } from '../../games/hangman/rules.ts';
import { fitting, indexOf, outlook, outlookFor } from '../../games/hangman/server/fitting.ts';
import { HangmanTable, playing } from '../../games/hangman/tests/support.ts';
import { spelling, tilesOf } from '../../games/scramble/rules.ts';
import { entriesWith, familiesOf } from '../../games/scramble/server/families.ts';
import { shuffle, suits } from '../../games/scramble/server/puzzle.ts';
import { lexicon } from '../support/lexicon.ts';

const folding = foldingOf('en');
const random = seededRandom('bounds');
const word = (length: number, first: number, letters: number) =>
  String.fromCharCode(...Array.from({ length }, () => first + random.int(letters)));

function orders(tiles: string[]): string[] {
  if (tiles.length === 0) return [''];
  return tiles.flatMap((tile, index) => orders(tiles.toSpliced(index, 1)).map((rest) => tile + rest));
}

test('what is worked out from a list is worked out once', () => {
  const build = vi.fn((entries: readonly string[]) => entries.length);
  const [count, list] = [perList(build), ['owl']];
  expect([count(list), count(list), count([])]).toEqual([1, 1, 0]);
  expect(build).toHaveBeenCalledTimes(2);
});

test('starting a used-up list again judges only a few of its entries', () => {
  const entries = Array.from({ length: 10_000 }, (_, index) => `w${index}`);
  const suits = vi.fn(() => true);
  expect(drawWord({ used: entries.join('\n'), earlier: '' }, { entries, suits }, random)).toMatchObject({
    afresh: true,
  });
  expect(suits.mock.calls.length).toBeLessThan(5);
});

describe('Hangman', () => {
  test('all the indexes of a list of ideographs take two bytes a character', () => {
    const list = Array.from({ length: 10_000 }, (_, index) => word(2 + (index % 59), 0x4e00, 20_000));
    const indexes = Array.from({ length: 60 }, (_, index) => indexOf(list, index + 1, foldingOf('en')));
    expect(indexes.reduce((bytes, { codes }) => bytes + codes.byteLength, 0)).toBe(2 * list.join('').length);
  });

  test('a guess against 10,000 lines of 33 ideographs keeps a few megabytes at most', () => {
    const list = Array.from({ length: 10_000 }, () => word(33, 0x4e00, 20_000));
    const before = process.memoryUsage().arrayBuffers;
    const table = new HangmanTable({}, { list }).start();
    table.guesses(table.round.keys[0]!);
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(5e6);
    table.nextWord();
  });

  test('the outlooks kept for early boards are right, and at most one for every four words', () => {
    const list = Array.from({ length: 200 }, () => word(3, 0x61, 26));
    const index = indexOf(list, 3, foldingOf('en'));
    const sizes = Array.from({ length: 300 }, () => {
      const misses = [...word(1 + random.int(2), 0x61, 26)].filter((letter) => !list[0]!.includes(letter));
      expect(outlookFor(index, list[0]!, '___', misses)).toEqual(outlook(index, fitting(index, '___', misses), '___'));
      return index.early.size;
    });
    expect(Math.max(...sizes)).toBe(Math.ceil(index.words.length / 4));
  });

  test('an evil round on a sample of a huge family still dodges, and ends on a word that fits its answers', () => {
    const list = Array.from({ length: 3000 }, () => word(40, 0x61, 26));
    const table = new HangmanTable({ evil: true, mode: 'turns', rounds: 1 }, { list }).start();
    expect(table.guesses('e').hit).toBe(false);
    table.guesses('taoin');
    const mask = table.match.view?.table?.mask;
    const secret = table.match.finished ? table.review.word! : table.nextWord();
    const replayed = [...'etaoin'].reduce(
      (shown, text) => uncover(secret, shown, text, foldingOf('en')) ?? shown,
      shapeOf(secret),
    );
    expect(replayed).toBe(mask ?? shapeOf(secret));
  });

  test('runs that uncover nothing are limited, and letters and useful runs are not', () => {
    const table = playing('background', { rules: 'fragments' });
    table.guesses(['backgr', 'ba', 'ac', 'ck', 'kg', 'gr', 'bac', 'ack', 'ckg', 'kgr', 'back']);
    const board = table.board();
    expect(table.guess('ackg')).toMatchObject({ ok: false, code: 'already-guessed' });
    expect(table.board()).toEqual(board);
    expect(table.guesses(['b', 'rou'])).toMatchObject({ found: 2, left: board.left });
  });
});

describe('Scramble', () => {
  const all = orders([...'bcdfghj']);

  test('a list of every order of its letters is one family, refused without a look at the dictionary', () => {
    const anagrams = vi.fn(lexicon.anagrams);
    expect(all.some((entry) => suits(entry, { entries: all, folding, lexicon: { ...lexicon, anagrams } }))).toBe(false);
    expect(anagrams).not.toHaveBeenCalled();
    expect(familiesOf(all, folding).byKey.size).toBe(1);
  });

  test('the one order that a list lacks is found', () => {
    const entries = all.slice(0, -1);
    expect(shuffle(tilesOf(all[0]!), { entries, folding, lexicon }, random).join('')).toBe(all.at(-1));
  });

  test('families agree with trying every order of every entry', () => {
    const tile = fc.constantFrom('o', 'n', 'N', 'ó', 'कि', 'का', 'क', '𐐀');
    const entry = fc.array(tile, { minLength: 2, maxLength: 3 }).map((tiles) => tiles.join(''));
    fc.assert(
      fc.property(fc.uniqueArray(entry, { maxLength: 60, size: 'max' }), (entries) => {
        const listed = new Set(entries.map((each) => spelling(tilesOf(each), folding)));
        for (const each of entries) {
          const spellings = [...new Set(orders(tilesOf(each)).map((order) => spelling([order], folding)))];
          expect(entriesWith(tilesOf(each), entries, folding).sort()).toEqual(
            spellings.filter((one) => listed.has(one)).sort(),
          );
          const disguised = spellings.some((one) => !listed.has(one) && !lexicon.accepted.has(one));
          expect(suits(each, { entries, folding, lexicon })).toBe(disguised);
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
