import { seededRandom } from '@parlor/server/game/random';
import { drawWord, swapLastDraw } from '@parlor/server/game/word-draw';
import { capital, compose, fold, isLetter } from '@parlor/shared/games/letters';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const any = () => true;
const having = (used = '') => ({ used, earlier: '' });
const usedWords = ({ used }) => used.split('\n');

describe('drawing words', () => {
  test('every pass holds each suitable word once, is announced, and brings the oldest back first', () => {
    const lists = fc.uniqueArray(fc.stringMatching(/^[a-c]{1,4}$/), { minLength: 1, maxLength: 20 });
    fc.assert(
      fc.property(lists, fc.string(), (entries, seed) => {
        const suits = (entry: string) => entry.length > 1;
        const suitable = entries.filter(suits).sort();
        fc.pre(suitable.length > 1);
        const [memory, random] = [having(''), seededRandom(seed)];
        let before: string[] | undefined;
        for (let pass = 0; pass < 3; pass++) {
          const draws = suitable.map(() => drawWord(memory, { entries, suits }, random)!);
          expect(draws.map(({ word }) => word).sort()).toEqual(suitable);
          expect(draws.map(({ afresh }) => afresh)).toEqual(suitable.map((_, index) => pass > 0 && index === 0));
          before ??= draws.map(({ word }) => word);
          expect(draws.map(({ word }) => word)).toEqual(before);
        }
      }),
      { seed: 1 },
    );
  });

  test('each word is as likely as any other', () => {
    const random = seededRandom('fair');
    const pool = { entries: ['no', 'nor', 'one', 'nay', 'two', 'six'], suits: (entry: string) => entry[0] !== 'n' };
    const drawn = Array.from({ length: 3000 }, () => drawWord(having(''), pool, random)!.word);
    for (const word of ['one', 'two', 'six'])
      expect(drawn.filter((each) => each === word).length).toBeCloseTo(1000, -2.3);
  });

  test('an edited list brings no word back, and starting one list afresh leaves another alone', () => {
    const [memory, random] = [having('apple\nplum\nowl'), seededRandom('edit')];
    expect(drawWord(memory, { entries: ['plum', 'fig', 'apple'], suits: any }, random)).toEqual({
      word: 'fig',
      at: 1,
      afresh: false,
      again: false,
    });
    expect(drawWord(memory, { entries: ['owl'], suits: any }, random)).toEqual({
      word: 'owl',
      at: 0,
      afresh: true,
      again: true,
    });
    expect(usedWords(memory)).toEqual(['apple', 'plum', 'fig', 'owl']);
  });

  test('nothing is drawn when nothing suits', () => {
    const memory = having('cat');
    expect(drawWord(memory, { entries: ['cat', 'dog'], suits: () => false }, seededRandom(''))).toBeNull();
    expect(memory.used).toBe('cat');
  });

  test('the memory is bounded', () => {
    const memory = having(Array.from({ length: 10_000 }, (_, index) => `w${index}`).join('\n'));
    drawWord(memory, { entries: ['new'], suits: any }, seededRandom(''));
    expect(usedWords(memory)).toHaveLength(10_000);
    expect(usedWords(memory).at(-1)).toBe('new');
  });

  test('a draw can be swapped for the word that was played', () => {
    const memory = having('cat\ndog\nowl');
    swapLastDraw(memory, 'cat');
    expect(usedWords(memory)).toEqual(['dog', 'cat']);
  });
});

describe('letters', () => {
  test.each([
    ['Café', 'cafe', 'Cafe'],
    ['cafe\u0301', 'cafe', 'cafe'],
    ['Łódź', 'lodz', 'Lodz'],
    ['İstanbul', 'istanbul', 'Istanbul'],
    ['Straße', 'straße', 'Straße'],
    ['Ёжик, май', 'ежик, май', 'Ежик, май'],
    ['Ήλιος', 'ηλιοσ', 'Ηλιοσ'],
    ['שָׁלוֹם', 'שלום', 'שלום'],
    ['한글', '한글', '한글'],
  ])('%s folds to %s, or %s with its case', (text, folded, cased) => {
    expect([fold(compose(text)), fold(compose(text), true)]).toEqual([folded, cased]);
  });

  test('folding keeps the length and the letters of any text, and settles at once', () => {
    const everything = Array.from({ length: 0x2e00 }, (_, code) => compose(String.fromCharCode(code)));
    const changed = everything.filter((text) => {
      const folded = fold(text);
      return folded.length !== text.length || isLetter(folded) !== isLetter(text) || fold(fold(text, true)) !== folded;
    });
    expect(changed).toEqual([]);
  });

  test('ß has no capital of one letter', () => {
    expect(['é', 'ß', 'я'].map(capital)).toEqual(['É', 'ß', 'Я']);
  });
});
