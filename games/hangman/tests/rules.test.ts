import { describe, expect, test } from 'vitest';
import { lexicon } from '../../../test/support/lexicon.ts';
import { must } from '../../../test/support/table.ts';
import { lossMessage } from '../rules.ts';
import { HangmanTable, playing } from './support.ts';

describe('Classic', () => {
  test('e, r, o, s, p, m, l, n wins LEMON with 3 misses left', () => {
    const table = playing('LEMON');
    expect(table.board()).toMatchObject({ mask: '_____', left: 6 });
    table.guesses('erospml');
    expect(table.board().mask).toBe('LEMO_');
    expect(table.guesses('n')).toEqual({ hit: true, found: 1, left: 3, message: 'Great! You saved the man!' });
    expect(table.scores).toMatchObject([{ outcome: 'won', points: 80, bests: { hitsInARow: { value: 3 } } }]);
    expect(table.review).toMatchObject({ word: 'LEMON', definition: lexicon.define('lemon') });
    expect(table.review.definition).toMatch(/fruit/);
  });

  test('the sixth miss loses', () => {
    const table = playing('practice');
    table.guesses('bdfgh');
    expect(table.match.phase).toBe('playing');
    table.guesses('j');
    expect(table.scores).toMatchObject([{ outcome: 'lost', points: 0 }]);
    expect(lossMessage(table.review.word!)).toBe('You lost! (The word was practice)');
  });

  test('the whole word may be tried, and a wrong try costs a miss and shows nothing', () => {
    const table = playing('lemon');
    expect(table.guesses(['melon'])).toMatchObject({ hit: false, left: 5 });
    expect(table.board().mask).toBe('_____');
    expect(table.guesses([' Lemon '])).toMatchObject({ found: 5, left: 5 });
  });

  test.each([
    ['e', 'already-guessed'],
    ['Z', 'already-guessed'],
    ['melon', 'already-guessed'],
    ['le', 'wrong-length'],
    ['lemons', 'wrong-length'],
    ['', 'not-letters'],
    ['7', 'not-letters'],
    ['_', 'not-letters'],
    ['le-mon', 'not-letters'],
    ['ж', 'not-a-key'],
  ])('%j is refused as %s, at no cost', (text, code) => {
    const table = playing('lemon');
    table.guesses(['e', 'z', 'melon']);
    const before = table.room;
    expect(table.guess(text)).toMatchObject({ ok: false, code });
    expect(table.room).toEqual(before);
  });

  test('a repeated guess says that it is free', () => {
    const table = playing('lemon');
    table.guesses('z');
    expect(table.guess('z')).toMatchObject({ message: 'z has been guessed already. That costs nothing.' });
  });
});

describe('Fragments', () => {
  const fragments = { rules: 'fragments' } as const;

  test('practice', () => {
    const table = playing('practice', fragments);
    expect(table.board().left).toBe(10);
    table.guesses(['ice']);
    expect(table.board()).toMatchObject({ mask: '_____ice', left: 10 });
    expect(table.guesses('k')).toMatchObject({ message: 'k does not occur in the word.', left: 9 });
    expect(table.guesses(['cat'])).toMatchObject({ hit: false, left: 8 });
    expect(table.guesses('i')).toMatchObject({ hit: true, found: 0, left: 8 });
    table.guesses('c');
    expect(table.board().mask).toBe('___c_ice');
    expect(table.guess('practices')).toMatchObject({ code: 'wrong-length' });
    expect(table.guesses(['pract']).message).toBe('Great! You saved the man!');
  });

  test('a run shows wherever it occurs', () => {
    const table = playing('murmured', fragments);
    table.guesses(['ur']);
    expect(table.board().mask).toBe('_ur_ur__');
  });

  test('enjoy, bona fide and sadness are never drawn', () => {
    const list = ['enjoy', 'bona fide', 'sadness', 'practice', 'monkey'];
    const table = new HangmanTable({ ...fragments, rounds: 8 }, { list }).start();
    expect(new Set(Array.from({ length: 8 }, () => table.nextWord()))).toEqual(new Set(['practice', 'monkey']));
  });

  test.each([
    ['enjoy', 'word-too-short', /at least 6 letters/],
    ['bona fide', 'word-not-letters', /only letters/],
    ['sadness', 'word-repeats-letter', /three times, and s does/],
    ['Sadness', 'word-repeats-letter', /three times/],
  ])('setting %s is refused with the reason', (word, code, reason) => {
    const table = new HangmanTable({ ...fragments, source: 'player' }).start();
    expect(table.set(word)).toMatchObject({ code, message: expect.stringMatching(reason) });
    expect(table.round.stage).toBe('setting');
  });
});

describe('case', () => {
  test('ICE is ice by default', () => {
    const table = playing('practice', { rules: 'fragments' });
    table.guesses(['ICE']);
    expect(table.board().mask).toBe('_____ice');
    expect(table.guess('ice')).toMatchObject({ code: 'already-guessed' });
  });

  test('when it counts, i does not reveal the I of Italy', () => {
    const table = playing('Italy', { caseSensitive: true });
    expect(table.guesses('i')).toMatchObject({ hit: false, left: 5 });
    expect(table.guesses(['italy'])).toMatchObject({ hit: false, left: 4 });
    table.guesses('I');
    expect(table.board().mask).toBe('I____');
  });
});

describe("the host's list", () => {
  test('entries keep their case, and e reveals é', () => {
    const table = playing('Café');
    table.guesses('ec');
    expect(table.board().mask).toBe('C__é');
    expect(table.guess('é')).toMatchObject({ code: 'already-guessed' });
    expect(table.round.keys).toBe('abcdefghijklmnopqrstuvwxyz');
  });

  test.each(["rock 'n' roll!", 'ROCK N ROLL', 'rocknroll'])(
    'a phrase shows its punctuation, and %j solves it',
    (text) => {
      const table = playing("Rock 'n' roll!");
      expect(table.round.shape).toBe("____ '_' ____!");
      expect(table.guesses([text])).toMatchObject({ hit: true, found: 9 });
    },
  );

  test.each([
    [['кошка', 'жираф'], 32],
    [['ήλιος', 'νερό'], 24],
    [['שלום', 'ספר'], 27],
    [['þorn', 'garden'], 28],
  ])('%j gets the same keys whichever word is drawn', (list, count) => {
    const table = new HangmanTable({ rounds: 2 }, { list }).start();
    const { keys } = table.round;
    table.nextWord();
    expect(table.round.keys).toBe(keys);
    expect(keys).toHaveLength(count);
  });

  test.each(['кошка', 'їжак', 'ήλιος', 'שָׁלוֹם', 'مدرسة', 'ねこ', '熊猫', '고양이', 'किताब', 'Straße', 'Əli'])(
    '%s can be solved on its keys, which hold many other letters',
    (word) => {
      const table = new HangmanTable({}, { list: [word] }).start();
      const { keys } = table.round;
      expect(keys.length).toBeGreaterThanOrEqual(24);
      const hits = [...keys].filter((key) => {
        const trial = new HangmanTable({}, { list: [word] }).start();
        return trial.guesses(key).hit;
      });
      expect(table.guesses(hits).message).toBe('Great! You saved the man!');
    },
  );

  test.each([
    [['enjoy', 'bona fide'], /No word on the list suits Fragments/],
    [[], /list is empty/],
  ])('the host is told before the start that %j will not do', (list, message) => {
    const table = new HangmanTable({ rules: 'fragments', source: 'list' }, list.length > 0 ? { list } : {});
    expect(table.send('Ann', { type: 'start' })).toMatchObject({
      code: 'no-words',
      message: expect.stringMatching(message),
    });
    expect(table.view.match).toBeNull();
  });

  test('no word repeats in a room until all are used, and then the room is told', () => {
    const list = ['apple', 'bread', 'cheese', 'dates'];
    const table = new HangmanTable({ rounds: 2 }, { list });
    const words = [0, 1].flatMap(() => {
      expect(table.start().round.afresh).toBe(false);
      return [table.nextWord(), table.nextWord()];
    });
    expect(words.sort()).toEqual(list);
    expect(table.start().round.afresh).toBe(true);
    expect(table.match.rated).toBe(false);
  });
});

describe('settings', () => {
  test.each(['easy', 'medium', 'hard'] as const)('a match draws three %s secrets', (difficulty) => {
    const table = new HangmanTable({ difficulty }).start();
    for (let round = 0; round < 3; round++) expect(lexicon.secrets(difficulty)).toContain(table.nextWord());
    expect(table.match.phase).toBe('over');
  });

  test.each([
    [{ rounds: 0 }, /1 to 20 words/],
    [{ rounds: 21 }, /1 to 20 words/],
    [{ turnClock: 2 }, /5 to 120 seconds/],
    [{ evil: true }, /Evil Hangman needs/],
    [{ evil: true, mode: 'turns', rules: 'fragments' }, /Evil Hangman needs/],
    [{ evil: true, mode: 'turns', source: 'player' }, /Evil Hangman needs/],
  ])('%j is refused', (settings, message) => {
    const answer = new HangmanTable().send('Ann', { type: 'choose', game: 'hangman', settings });
    expect(answer).toMatchObject({ ok: false, message: expect.stringMatching(message) });
  });

  test('Turns takes 16 players', () => {
    const table = new HangmanTable({ mode: 'turns' }, { bots: Array(15).fill('easy') });
    must(table.join('Bo'));
    expect(table.send('Ann', { type: 'start' })).toMatchObject({ code: 'too-many-players' });
  });
});
