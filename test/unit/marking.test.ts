import {
  askedWhole,
  plainForm,
  splitNote,
  withAlternative,
  withoutAlternative,
  writtenForms,
} from '@parlor/shared/games/entry';
import { markAnswer } from '@parlor/shared/games/marking';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { must, Table } from '../support/table.ts';

function mark(answer: string, word: string, settings = {}, language: any = 'en') {
  const { is, slip } = markAnswer(answer, { word }, language, settings);
  return slip ?? is;
}

test.each([
  ['das Sofa / die Couch', 'das Sofa', 'die Couch'],
  ['sofa/couch', 'sofa', 'couch'],
  ['quick, fast', 'quick', 'fast'],
  ['big; large', 'big', 'large'],
  ['(to) borrow', 'borrow', 'to borrow'],
  ['colo(u)r', 'color', 'colour'],
  ['to look (at, for)', 'to look', 'to look at, for'],
  ['bueno/a', 'bueno', 'buena'],
  ['jefe/a', 'jefe', 'jefa'],
  ['profesores/as', 'profesores', 'profesoras'],
  ['el/la profesor/a', 'el profesor', 'la profesora'],
  ['un/a amigo/a', 'un amigo', 'una amiga'],
  ['un/une ami/e', 'un ami', 'une amie'],
  ['der/die Lehrer/in', 'der Lehrer', 'die Lehrerin'],
  ['like/as', 'like', 'as'],
  ['inside/in', 'inside', 'in'],
  ['der/die Angestellte', 'der Angestellte', 'die Angestellte'],
  ['to begin/start', 'to begin', 'start', 'to start'],
  ['film/motion picture', 'film', 'motion picture'],
  ['dog (m)', 'dog'],
  ['silva, -ae f.', 'silva'],
  ['and/or', 'and/or'],
  ['km/h', 'km/h'],
  ['Yes, please', 'Yes, please'],
  ['“salt, pepper”', 'salt, pepper'],
  ['(gloss)', '(gloss)'],
])('%s asks for %s', (side, ...forms) => {
  expect([plainForm(side), writtenForms(side)]).toEqual([forms[0], forms]);
  for (const form of [side, ...forms]) expect(mark(form, side)).toBe('right');
});

test.each([
  ['laudare (laudo 1, -avi, -atum)', 'laudare', 'laudo 1, -avi, -atum'],
  ['hortus m.', 'hortus', 'm.'],
  ['das Haus n', 'das Haus', 'n'],
  ['der Hund, -e [hʊnt]', 'der Hund', 'hʊnt; -e'],
  ['el libro (m) / la obra (f)', 'el libro / la obra', 'm; f'],
  ['bank (of a river)', 'bank (of a river)', ''],
  ['the letter before n', 'the letter before n', ''],
])('%s is %s, and a note', (side, text, note) => {
  expect(splitNote(side)).toEqual({ text, note });
});

test.each([
  ['Katze', 'die Katze', 'noArticle'],
  ['Katze', 'die Katze', 'right', { articleOptional: true }],
  ['der Katze', 'die Katze', 'article', { articleOptional: true }],
  ['der Katze', 'die Katze / Katze', 'article'],
  ['Katze', '(die) Katze', 'right'],
  ['der Katze', '(die) Katze', 'article'],
  ['die Katze', 'Katze', 'right'],
  ['eau', 'l’eau', 'noArticle'],
  ['swim', 'to swim', 'right'],
  ['a dog', 'the dog', 'right'],
  ['the book', 'to book', 'article'],
  ['dog', 'a dog', 'right', {}, 'es'],
  ['menudo', 'a menudo', 'letter', {}, 'es'],
  ['cafe', 'café', 'right'],
  ['cafe', 'café', 'accent', { accentsCount: true }],
  ['nino', 'niño', 'accent', {}, 'es'],
  ['haus', 'Haus', 'capital', { caseSensitive: true }],
  ['die Kaze', 'die Katze', 'letter'],
  ['colouur', 'colo(u)r', 'letter'],
  ['fast, quick', 'quick, fast', 'right'],
  ['fast, slow', 'quick, fast', 'wrong'],
  ['die', 'die Katze', 'wrong'],
  ['die Maus', 'die Katze', 'wrong'],
  ['yes', 'Yes, please', 'wrong'],
  ['no', 'go', 'wrong'],
  ['', 'dog', 'wrong'],
])('%s for %s: %s', (answer, word, verdict, settings = {}, language = 'en') => {
  expect(mark(answer, word, settings, language)).toBe(verdict);
});

test('sixty optional parts are matched without trying each choice', () => {
  const word = `ab${'(c)(d)'.repeat(30)}`;
  expect([mark(`ab${'dc'.repeat(12)}`, word), mark('abddxdd', word), mark('abxx', word)]).toEqual([
    'right',
    'letter',
    'wrong',
  ]);
});

test('whatever is added to a side is right, leaves what is asked alone, and can be taken off', () => {
  const text = fc.string({ unit: fc.constantFrom('ab', 'die ', ' ', '/', ', ', '(cd)', ' m', 'é'), maxLength: 6 });
  fc.assert(
    fc.property(text, text, (start, typed) => {
      const [side, answer] = [`xyz${start}q`, `ef${typed}g`].map((each) => each.replace(/ +/g, ' '));
      const learnt = withAlternative(side, answer);
      expect([plainForm(learnt), mark(answer, learnt)]).toEqual([plainForm(side), 'right']);
      expect(plainForm(withoutAlternative(learnt, answer))).toBe(plainForm(side));
      expect(plainForm(askedWhole(answer)).replaceAll(' ', '')).toBe(answer.replaceAll(' ', ''));
    }),
    { seed: 24, numRuns: 500 },
  );
});

describe('in play', () => {
  function play(game: string, pairs: string[][], settings = {}, reversed = false) {
    const table = new Table<any>({
      game,
      people: ['Ann', 'Bo'],
      settings: { source: 'list', rounds: pairs.length, ...settings },
    });
    const [words, clues] = [0, 1].map((side) => pairs.map((pair) => pair[side]!));
    must(table.input({ type: 'setWordList', member: table.host, list: { words: words!, clues, reversed } }));
    return table.start();
  }
  function reveal(table: Table<any>) {
    must(table.send('Ann', { type: 'endRound', round: table.room.round }));
    return table.match.result!.review;
  }

  test('Hangman shows one form, takes any, and says what is off', () => {
    const table = play('hangman', [['das Sofa / die Couch', 'sofa']]);
    const guess = (text: string) => table.move('Ann', { type: 'guess', text });
    expect(table.match.view.shape).toBe('___ ____');
    expect(guess('Sofa')).toMatchObject({ code: 'nearly-right', message: 'Nearly: the article is missing.' });
    expect(must(guess('der Sofa')).reply).toMatchObject({
      hit: false,
      left: 5,
      message: 'Nearly: the article is wrong.',
    });
    expect(must(guess('die Couch')).reply).toMatchObject({ hit: true, found: 7 });
    expect(reveal(table)).toMatchObject({ word: 'das Sofa', written: 'das Sofa / die Couch' });
  });

  test('a note that an old list has in its clue is neither asked nor shown until the reveal', () => {
    const table = play('scramble', [['perro', 'dog (m)']], {}, true);
    expect(table.match.view.letters.toSorted()).toEqual(['d', 'g', 'o']);
    expect(must(table.move('Ann', { guess: 'dog' })).reply.correct).toBe(true);
    expect(reveal(table)).toMatchObject({ word: 'dog', clue: 'perro', note: 'm' });
  });

  test('a translation that is spelled like its word is shown whole', () => {
    expect(play('scramble', [['sofa/couch', 'das Sofa']], { recall: true }).match.view).toMatchObject({
      clue: 'das Sofa',
      letters: [],
    });
  });

  test('from memory, the pupil is told what is off, and no other pupil is sent what they typed', () => {
    const table = play('scramble', [['die Katze', 'cat']], { recall: true });
    expect(must(table.move('Ann', { guess: 'Katze' })).reply).toMatchObject({
      correct: false,
      slip: 'noArticle',
      placed: [true, true, true, true, true, false],
    });
    expect(JSON.stringify(reveal(table))).not.toContain('typed');
  });

  test.each([true, false])('another entry with the same clue is right only from memory (%s)', (recall) => {
    const table = play(
      'scramble',
      [
        ['big', 'groß'],
        ['large', 'groß'],
      ],
      { recall },
    );
    const other = (table.room.match!.round as any).word === 'big' ? 'large' : 'big';
    expect(table.move('Ann', { guess: other })).toMatchObject(recall ? { reply: { correct: true } } : { ok: false });
  });

  test.each(['hangman', 'scramble'])('%s asks both meanings of a word', (game) => {
    const table = play(game, [
      ['Bank', 'bench'],
      ['Bank', 'for money'],
    ]);
    const first = reveal(table).clue;
    table.waitFor(() => table.match.phase === 'playing');
    expect(table.match.view.afresh).toBe(false);
    expect([first, reveal(table).clue].sort()).toEqual(['bench', 'for money']);
  });

  test('no note marks the true meaning in Bluff', () => {
    const table = play(
      'bluff',
      ['book', 'house', 'garden', 'forest', 'window'].map((clue) => [`x${clue}o`, `${clue} (m)`]),
    );
    expect(JSON.stringify(table.room.match!.round)).not.toMatch(/ m"/);
  });
});
