import { maskClue, roundClue } from '@parlor/server/game/clues';
import { describe, expect, test } from 'vitest';
import type { HangmanTypes } from '../../games/hangman/info.ts';
import type { ScrambleTypes } from '../../games/scramble/info.ts';
import scramble from '../../games/scramble/server/index.ts';
import { must, Table } from '../support/table.ts';

const people = ['Ann', 'Bo'];
const options = (game: string, word: string, clue: string, more: object) => ({
  game,
  people,
  list: [word],
  clues: [clue],
  settings: { source: 'list', rounds: 1, ...more },
});
const hangmanOf = (word: string, clue: string, more = {}) =>
  new Table<HangmanTypes>(options('hangman', word, clue, more)).start();
const scrambleOf = (word: string, clue: string, more = {}) =>
  new Table<ScrambleTypes>(options('scramble', word, clue, more)).start();
const seenBy = (table: Table<any>, name: string) => JSON.stringify([table.view, table.you(name)]);

test.each([
  ['cat', 'Cats chase mice; a tomcat too', '___s chase mice; a tom___ too'],
  ['café', 'A CAFE serves coffee', 'A ___ serves coffee'],
  ['Straße', 'Hauptstrasse, Straße', 'Haupt___, ___'],
  ['ice cream', 'ice-cream or icecream', '___ or ___'],
  ['go', 'to go for good', 'to ___ for good'],
  ['cat', 'music at night', 'music at night'],
  ['a.b*', 'a b', '___'],
  ['dog', '🐕 dog 🐕', '🐕 ___ 🐕'],
])('%s is masked in “%s”', (word, clue, masked) => {
  expect(maskClue(clue, word, 'en')).toBe(masked);
});

test.each([
  ['to borrow', 'You borrow books from a library', 'You ___ books from a library'],
  ['der Hund', 'Ein Hund bellt', 'Ein ___ bellt'],
  ['die Hand', 'hand', 'hand'],
  ['das Hotel', 'the hotel', 'the hotel'],
  ['das Land', 'country, land', 'country, land'],
])('for %s, “%s” is shown as “%s”', (word, clue, shown) => {
  expect(roundClue({ word, clue }, 'start', 'en')?.text).toBe(shown);
});

describe.each([
  ['Hangman', hangmanOf, { type: 'guess', text: 'z' }],
  ['Scramble', scrambleOf, { guess: 'orrep' }],
] as const)('%s', (_, deal, miss) => {
  test('shows the masked clue from the start, and the pair in the reveal', () => {
    const table = deal('perro', 'a perro barks');
    expect(table.match.view!.clue).toBe('a ___ barks');
    expect(seenBy(table, 'Ann')).not.toContain('perro');
    must(table.send('Ann', { type: 'endRound', round: table.room.round }));
    expect(table.match.result!.review).toMatchObject({ word: 'perro', clue: 'a perro barks', definition: null });
  });

  test('shows it after a miss to whoever missed, or never', () => {
    const [later, never] = [deal('perro', 'hound', { clues: 'miss' }), deal('perro', 'hound', { clues: 'never' })];
    expect(seenBy(later, 'Ann')).not.toContain('hound');
    for (const table of [later, never]) must(table.move('Ann', miss));
    expect(later.you('Ann').own!.clue).toBe('hound');
    expect(seenBy(later, 'Bo') + seenBy(never, 'Ann')).not.toContain('hound');
  });

  test('shows no clue that is only its word', () => {
    expect(deal('hotel', 'Hôtel').match.view).not.toHaveProperty('clue');
  });
});

test('a miss at a shared gallows shows the clue to all, and an evil round shows none', () => {
  const table = hangmanOf('perro', 'hound', { mode: 'turns', clues: 'miss' });
  expect(table.match.view!.clue).toBeUndefined();
  must(table.move('Ann', { type: 'guess', text: 'z' }));
  expect(table.match.view!.clue).toBe('hound');
  expect(seenBy(hangmanOf('perro', 'hound', { mode: 'turns', evil: true }), 'Ann')).not.toContain('hound');
});

describe('Scramble', () => {
  const isCorrect = (table: Table<ScrambleTypes>, guess: string) => must(table.move('Ann', { guess })).reply!.correct;

  test('takes an anagram only while no clue shows', () => {
    expect(isCorrect(scrambleOf('listen', 'hear'), 'silent')).toBe(false);
    expect(isCorrect(scrambleOf('listen', 'hear', { clues: 'never' }), 'silent')).toBe(true);
    expect(isCorrect(scrambleOf('listen', 'hear', { clues: 'miss' }), 'silent')).toBe(true);
  });

  test('plays a word whose every order is a word, given a clue', () => {
    expect(scrambleOf('no', 'nein').match.view!.letters).toEqual(['o', 'n']);
    expect(() => scrambleOf('no', 'nein', { clues: 'never' })).toThrow('no-words');
  });

  test.each(["¿qué tal, d'accord?", 'que tal daccord', 'QUETALD’ACCORD'])('plays a phrase, typed as %s', (typed) => {
    const table = scrambleOf('¿Qué tal, d’accord?', '');
    expect(table.match.view!.letters).toHaveLength(13);
    expect(table.match.view!.gaps!.join('|')).toBe('|| |||, |’||||||');
    expect(isCorrect(table, typed)).toBe(true);
  });

  test('from memory gives no tiles, and any spelling is a guess', () => {
    const table = scrambleOf('el perro', 'the dog', { recall: true, clues: 'never' });
    expect(table.match.view).toMatchObject({ letters: [], clue: 'the dog' });
    expect(table.move('Ann', { guess: ' ' })).toMatchObject({ code: 'wrong-letters' });
    expect(must(table.move('Ann', { guess: 'el per' })).reply!.placed).toContain(false);
    expect([isCorrect(table, 'el perros'), isCorrect(table, 'El Perro')]).toEqual([false, true]);
    must(table.send('Ann', { type: 'endRound', round: table.room.round }));
    expect(scramble.wordList!.markOf(table.match.result!.review)!.answers).toEqual([
      { seat: 0, solved: true, wrong: ['el per', 'el perros'] },
      { seat: 1, solved: false, wrong: [] },
    ]);
  });

  test('from memory keeps the tiles of a word without a clue, and waits for no bot', () => {
    expect(scrambleOf('perro', '', { recall: true }).match.view!.letters).toHaveLength(5);
    const settings = { recall: true, clock: 'off' };
    const table = new Table<ScrambleTypes>({
      ...options('scramble', 'perro', 'dog', settings),
      people: ['Ann'],
      bots: ['hard'],
    });
    expect(isCorrect(table.start(), 'perro')).toBe(true);
    table.waitFor(() => table.match.phase === 'reveal');
  });
});
