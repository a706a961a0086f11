import { LANGUAGES, type Language } from '@parlor/shared/language';
import { describe, expect, test } from 'vitest';
import { lexicons } from '../support/lexicon.ts';
import { must, Table, type TableOptions } from '../support/table.ts';

await Promise.all(LANGUAGES.map((language) => lexicons.load(language)));

function play(language: Language, options: TableOptions) {
  const table = new Table<any>(options);
  must(table.send(table.host, { type: 'setOptions', options: { language } }));
  return table.start();
}

const withList =
  (game: string) =>
  (language: Language, list: string[], settings = {}) =>
    play(language, { game, list, settings: { source: 'list', rounds: 1, ...settings } });
const roundOf = (table: Table) => table.room.match!.round as any;
const reviewOf = (table: Table) => table.match.result!.review;

describe('Hangman', () => {
  const hangman = withList('hangman');
  const guess = (table: Table, text: string) => table.move('Ann', { type: 'guess', text });

  test.each([
    ['de', 'Straße', 'strasse', 'Strasse'],
    ['en', 'Straße', 'STRAẞE', 'Strasse'],
    ['fr', 'cœur', 'coeur', 'coeur'],
    ['fr', 'cœur', 'cœur', 'coeur'],
  ] as const)('in %s, %s is solved by %s, and shown as it is written', (language, spelling, typed, word) => {
    const table = hangman(language, [spelling]);
    expect(guess(table, typed)).toMatchObject({ reply: { hit: true } });
    expect(reviewOf(table)).toMatchObject({ word, spelling });
  });

  test('ñ is a letter in Spanish, and an accent elsewhere', () => {
    const table = hangman('es', ['año']);
    expect(['n', 'ano', 'Ñ'].map((text) => guess(table, text))).toMatchObject(
      [false, false, true].map((hit) => ({ reply: { hit } })),
    );
    expect(guess(hangman('en', ['año']), 'n')).toMatchObject({ reply: { hit: true } });
  });

  test.each([
    ['de', 'Größe', {}, 'aäbcdefghijklmnoöpqrstuüvwxyz'],
    ['de', 'Hund', {}, 'aäbcdefghijklmnoöpqrstuüvwxyz'],
    ['en', 'Größe', {}, 'abcdefghijklmnopqrstuvwxyz'],
    ['es', 'árbol', {}, 'abcdefghijklmnñopqrstuvwxyz'],
    ['es', 'gato', { accentsCount: true }, 'abcdefghijklmnñopqrstuvwxyzáéíóúü'],
  ] as const)('in %s, %s with %o has the keys %s', (language, word, settings, keys) => {
    expect(roundOf(hangman(language, [word], settings)).keys).toBe(keys);
  });

  test('a list’s foreign accents are keys for all its words, so that they give nothing away', () => {
    const { keys } = roundOf(hangman('en', ['kot', 'żółw x_'], { accentsCount: true }));
    expect(keys).toBe('abcdefghijklmnopqrstuvwxyzółż');
  });

  test('where accents count, e does not uncover é', () => {
    const found = (settings: object) => guess(hangman('fr', ['élève'], settings), 'e');
    expect([found({}), found({ accentsCount: true })]).toMatchObject([
      { reply: { found: 3 } },
      { reply: { found: 1 } },
    ]);
  });

  test('an evil round shows the spelling of the word that it ends on', () => {
    const table = hangman('de', ['Straße', 'Grüßen'], { evil: true, mode: 'turns' });
    for (const letter of 'xyqvwk') must(guess(table, letter));
    expect(['Straße', 'Grüßen']).toContain((reviewOf(table) as any).spelling);
  });

  test('a set word is looked up in the room’s language', () => {
    const set = (word: string) =>
      play('de', { game: 'hangman', people: ['Ann', 'Bo'], settings: { source: 'player' } }).move('Ann', {
        type: 'set',
        word,
      });
    expect(['Fußball', 'kitten house', 'Arschloch'].map(set)).toMatchObject([
      { ok: true },
      { code: 'unknown-word' },
      { code: 'rude-word' },
    ]);
  });

  test('a round that was dealt with ß on its keys can still be won', () => {
    const table = hangman('en', ['Strand']);
    const round = roundOf(table);
    table.room = {
      ...table.room,
      match: { ...table.room.match!, round: { ...round, word: 'Straße', keys: `${round.keys}ßæœðþ` } },
    };
    expect(guess(table, 'ß')).toMatchObject({ reply: { hit: true } });
  });
});

describe('Scramble', () => {
  const scramble = withList('scramble');
  const guess = (table: Table, text: string) => table.move('Ann', { guess: text });

  test.each([
    ['de', 'Straße', 'strasse'],
    ['de', 'Straße', 'Straße'],
    ['fr', 'cœur', 'coeur'],
  ] as const)('in %s, %s is solved by %s', (language, spelling, typed) => {
    const table = scramble(language, [spelling]);
    expect(guess(table, typed)).toMatchObject({ reply: { correct: true } });
    expect(reviewOf(table)).toMatchObject({ spelling });
  });

  test('n does not stand for ñ in Spanish', () => {
    expect(guess(scramble('es', ['niño']), 'nino')).toMatchObject({ code: 'nearly-right' });
  });

  test('where accents count, each must be typed, and in its place', () => {
    expect(guess(scramble('fr', ['élève']), 'eleve')).toMatchObject({ reply: { correct: true } });
    const table = scramble('fr', ['élève'], { accentsCount: true });
    expect(['eleve', 'èléve', 'élève'].map((text) => guess(table, text))).toMatchObject([
      { code: 'nearly-right' },
      { reply: { correct: false, placed: [false, true, false, true, true] } },
      { reply: { correct: true } },
    ]);
  });

  test('the language’s other words are correct, and are listed as they are written', () => {
    const table = scramble('de', ['Lampe']);
    expect(guess(table, 'palme')).toMatchObject({ reply: { correct: true } });
    expect((reviewOf(table) as any).others).toContain('Ampel');
  });
});

describe('Boggle', () => {
  function onBoard(language: Language, board: string) {
    const table = play(language, { game: 'boggle' });
    table.room = { ...table.room, match: { ...table.room.match!, round: { ...roundOf(table), board } } };
    return table;
  }

  test('takes German words however they are typed, and the results spell them', () => {
    const table = onBoard('de', 'grüseinstxaexxxx');
    expect(['EIN', 'Grüße', 'grüsse', 'gruesse'].map((word) => table.move('Ann', { word }))).toMatchObject([
      { ok: true },
      { reply: { word: 'grüsse', points: 3 } },
      { code: 'already-found' },
      { code: 'not-on-board' },
    ]);
    table.waitFor(() => table.match.result !== null);
    expect(reviewOf(table)).toMatchObject({ spellings: { grüsse: 'grüße' } });
    expect(table.match.result!.scores[0]!.bests).toMatchObject({ longestWord: { value: 6, text: 'grüße' } });
  });

  test('a match keeps its language when the room’s changes', () => {
    const table = onBoard('de', 'grüseinstxaexxxx');
    must(table.send('Ann', { type: 'setOptions', options: { language: 'es' } }));
    expect(table.move('Ann', { word: 'grün' })).toMatchObject({ ok: true });
  });
});

describe.each(['de', 'es', 'fr'] as const)('in %s', (language) => {
  test.each([
    ['boggle', {}],
    ['hangman', { rounds: 6 }],
    ['hangman', { rounds: 6, accentsCount: true, caseSensitive: true }],
    ['hangman', { rounds: 6, rules: 'fragments' }],
    ['scramble', {}],
    ['scramble', { accentsCount: true }],
  ])('a hard bot beats an easy one at %s with %o', (game, settings) => {
    const table = new Table({ game, settings, bots: ['hard', 'easy'] });
    must(table.send('Ann', { type: 'setOptions', options: { language } }));
    must(table.send('Ann', { type: 'setPlaying', playing: false }));
    table.start().waitFor(() => table.match.finished);
    expect(table.match.seats.find(({ rank }) => rank === 1)).toMatchObject({ bot: 'hard' });
  });
});
