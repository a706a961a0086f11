import { writingKey } from '@parlor/server/game/writing';
import { LANGUAGES } from '@parlor/shared/language';
import { expect, test } from 'vitest';
import { lexicons } from '../../../test/support/lexicon.ts';
import { must, Table } from '../../../test/support/table.ts';
import type { CategoriesTypes } from '../info.ts';
import { CLASSIC_COUNT, MAX_LENGTH } from '../rules.ts';
import { beginsWith, isSame, wordingOf } from '../server/answers.ts';
import { contentOf } from '../server/content.ts';
import categories from '../server/index.ts';

const PEOPLE = ['Ann', 'Bo', 'Cy', 'Di'];
const open = (more = {}) => new Table<CategoriesTypes>({ game: 'categories', people: PEOPLE, ...more });
const pointsOf = (table: Table) => table.match.result!.scores.map(({ points }) => points);
const toReveal = (table: Table) => table.waitFor(() => table.match.phase === 'reveal');

/** A row for each category, with `_` for the round's letter. */
function answered(...rows: string[][]) {
  const table = open().start();
  const { letter } = table.match.view!;
  for (const [category, row] of rows.entries()) {
    for (const [at, text] of row.entries()) {
      must(table.move(PEOPLE[at]!, { type: 'write', category, text: text.replace('_', letter) }));
    }
  }
  for (const id of PEOPLE) must(table.move(id, { type: 'done', stage: 0 }));
  return table;
}

test('an answer scores 10, 5 if it is shared, and 20 if it is the only one', () => {
  const table = answered(['_émon', 'the _EMON!', '_ime', ''], [], ['', '', '', '_ox']);
  expect(table.match.view!.entries.map(({ seats }) => seats)).toEqual([[0, 1], [2]]);
  for (const id of PEOPLE) must(table.move(id, { type: 'done', stage: 1 }));
  // Nobody answered the second.
  expect(table.match.view!.stage).toBe(3);
  expect(table.move('Ann', { type: 'done', stage: 1 })).toMatchObject({ code: 'wrong-stage' });
  toReveal(table);
  expect(pointsOf(table)).toEqual([5, 5, 10, 20]);
});

test.each([
  ['en', 'An Ice-cream', 'icecream'],
  ['de', 'der Bär', 'BAER'],
  ['de', 'Die Straße', 'strasse'],
  ['es', 'El Búho', 'buho'],
  ['fr', 'l’Œuf', 'un oeuf'],
  ['fr', "de l'eau", 'Eau'],
] as const)('in %s, %j is the same as %j', (language, one, other) => {
  expect(writingKey(one, language)).toBe(writingKey(other, language));
});

test.each([
  ['en', 'dog = dogs, berry = The Berries, knife = knives, mouse = mice, tooth = teeth, icecream = ice creams'],
  ['en', 'nest = in the nest, table = on a table, dog ≠ doge, car ≠ card, hot dog ≠ hot dogma, in bed ≠ in bud'],
  ['de', 'Hund = Hunde, Haus = Haeuser, Frau = Frauen, Apfel = Äpfel, Lehrerin = Lehrerinnen, Bus = Busse'],
  ['de', 'Nest = im Nest, Tisch = über dem Tisch, waschen = sich waschen, Hund ≠ Hundert'],
  ['es', 'perro caliente = perros calientes, lápiz = lápices, camión = camiones, nido = en el nido, pato ≠ pata'],
  ['fr', 'cheval = chevaux, pomme de terre = des pommes de terre, nid = dans le nid, eau = de l’eau, port ≠ porte'],
] as const)('in %s, %s', (language, pairs) => {
  for (const pair of pairs.split(', ')) {
    const texts = pair.split(/ [=≠] /);
    const letter = pair.charAt(0);
    expect(texts.filter((text) => beginsWith(text, letter, language))).toEqual(texts);
    const [one, other] = texts.map((text) => wordingOf(text, letter, language));
    expect([isSame(one, other), isSame(other, one)], pair).toEqual(Array(2).fill(pair.includes('=')));
  }
});

test('the answers of someone who leaves after handing them in still count', () => {
  const table = answered(['_aa', '_bb'], ['', '_cc']);
  must(table.send('Bo', { type: 'leave' }));
  toReveal(table);
  expect(pointsOf(table)).toEqual([10, 30, 0, 0]);
});

test('a singular and its plurals are one answer', () => {
  const table = answered(['_arfs', '_arves', 'in the _arf', '_ox']);
  expect(table.match.view!.entries).toMatchObject([
    { seats: [0, 1, 2], points: 5 },
    { seats: [3], points: 10 },
  ]);
});

test('a word that only begins like an article keeps it, and an accent does not change the first letter', () => {
  expect(writingKey('Theatre', 'en')).toBe('theatre');
  expect(beginsWith('l’Éléphant', 'E', 'fr')).toBe(true);
  expect(beginsWith('Österreich', 'O', 'de')).toBe(true);
  expect(beginsWith('Lapin', 'P', 'fr')).toBe(false);
});

test('an answer must have the letter, more than the letter, a short length and no rude word', () => {
  const table = open().start();
  const { letter } = table.match.view!;
  const texts = ['Zebra', `${letter}.`, letter.repeat(MAX_LENGTH + 1), `${letter}ig shit`];
  expect(texts.map((text) => table.move('Ann', { type: 'write', category: 0, text }))).toMatchObject(
    ['wrong-letter', 'only-a-letter', 'text-too-long', 'rude-text'].map((code) => ({ code })),
  );
});

test('a majority of the others votes an answer out, and can take that back', () => {
  const table = answered(['_aa', '_bb']);
  const object = (id: string, objects = true) => table.move(id, { type: 'object', item: 0, objects });
  const points = () => table.match.view!.entries.map((entry) => entry.points);
  expect(object('Ann')).toMatchObject({ code: 'own-answer' });
  must(object('Bo'));
  must(object('Bo'));
  expect(points()).toEqual([10, 10]);
  must(object('Cy'));
  expect(points()).toEqual([0, 20]);
  must(object('Cy', false));
  expect(points()).toEqual([10, 10]);
});

test('an answer that stood when its category closed still stands after others have left', () => {
  const table = answered(['_aa', '_bb'], ['_cc']);
  must(table.move('Bo', { type: 'object', item: 0, objects: true }));
  for (const id of PEOPLE) must(table.move(id, { type: 'done', stage: 1 }));
  for (const id of ['Cy', 'Di']) must(table.send(id, { type: 'leave' }));
  toReveal(table);
  expect(pointsOf(table)).toEqual([30, 10, 0, 0]);
});

test('an answer that was voted out stays out when an objector is removed later', () => {
  const table = answered(['_aa', '_bb'], ['_cc']);
  for (const id of ['Cy', 'Di']) must(table.move(id, { type: 'object', item: 0, objects: true }));
  for (const id of PEOPLE) must(table.move(id, { type: 'done', stage: 1 }));
  must(table.send('Ann', { type: 'remove', member: 'Di' }));
  toReveal(table);
  expect(pointsOf(table)).toEqual([20, 20, 0, 0]);
});

test('a struck answer, and that of someone who is removed, are in no view and no record', () => {
  const table = answered(['_aa', '_struck', '_removed']);
  const { item } = table.match.view!.entries.find(({ text }) => text!.endsWith('struck'))!;
  must(table.send('Ann', { type: 'strike', round: table.room.round, item }));
  must(table.send('Ann', { type: 'remove', member: 'Cy' }));
  expect(JSON.stringify(table.match.view)).not.toMatch(/struck|removed/);
  toReveal(table);
  expect(JSON.stringify(table.room.reports)).not.toMatch(/struck|removed/);
  expect(pointsOf(table)).toEqual([20, 0, 0, 0]);
});

test('an answer can still be struck at the podium', () => {
  const table = answered(['_ude', '_ice']);
  toReveal(table);
  must(table.send('Ann', { type: 'endMatch', round: table.room.round }));
  must(table.send('Ann', { type: 'strike', round: table.room.round, item: 1 }));
  expect(table.match.result!.review.categories[0]!.entries).toMatchObject([
    { text: expect.any(String) },
    { text: null, seats: [0] },
  ]);
  expect(table.room.reports.at(-1)).toMatchObject({ number: 1, result: table.match.result });
});

test('the host’s categories come first in every round, and no letter or other category repeats', () => {
  const table = open({ settings: { rounds: 10, own: [' A  smell '] } }).start();
  const rounds = Array.from({ length: 10 }, () => {
    table.waitFor(() => table.match.phase === 'playing');
    const view = table.match.view!;
    toReveal(table);
    return view;
  });
  expect(rounds.map(({ categories }) => categories[0])).toEqual(Array(10).fill('A smell'));
  expect(new Set(rounds.map(({ letter }) => letter)).size).toBe(10);
  expect(new Set(rounds.slice(0, 5).flatMap(({ categories }) => categories.slice(1))).size).toBe(20);
});

test('a rude category of the host’s stops the start', () => {
  const table = open({ settings: { own: ['Bullshit jobs'] } });
  expect(table.send('Ann', { type: 'start' })).toMatchObject({ code: 'rude-category' });
});

test.each(LANGUAGES)('%s has 150 categories, and bots have a clean answer for every letter', async (language) => {
  const lexicon = await lexicons.load(language);
  const { letters, sets, answers } = contentOf(lexicon);
  const names = sets.mix;
  expect(sets.classic.filter((name) => answers.has(name))).toHaveLength(CLASSIC_COUNT);
  expect(sets.classic).toHaveLength(CLASSIC_COUNT);
  expect(Math.min(sets.children.length, sets.party.length)).toBeGreaterThanOrEqual(40);
  expect(new Set(names).size).toBeGreaterThanOrEqual(150);
  expect(answers.size).toBeGreaterThanOrEqual(10);
  const unfit = [...names, ...[...answers.values()].flat()].filter(
    (text) => text.length > MAX_LENGTH || lexicon.isRude(text),
  );
  expect(unfit).toEqual([]);
  for (const [name, known] of answers) {
    const missing = letters.filter((letter) => !known.some((text) => beginsWith(text, letter, language)));
    expect(missing, name).toEqual([]);
  }
});

test('the classic set is the same columns in every round, and the others keep to their own', () => {
  const { sets } = contentOf(lexicons.get('en'));
  const dealt = (set: string) => open({ settings: { set, count: 10 } }).start().match.view!.categories;
  expect(dealt('classic')).toEqual(sets.classic);
  expect(sets.children).toEqual(expect.arrayContaining(dealt('children')));
  expect(sets.party).toEqual(expect.arrayContaining(dealt('party')));
});

test('each player has one favourite in a category, which earns an award and a highlight', () => {
  const table = answered(['_aa', '_bb', '_cc']);
  const favour = (id: string, item: number | null) => table.move(id, { type: 'favourite', item });
  expect(favour('Ann', 0)).toMatchObject({ code: 'own-answer' });
  for (const [id, item] of [
    ['Ann', 2],
    ['Ann', 1],
    ['Di', 1],
    ['Cy', 0],
    ['Cy', null],
  ] as const)
    must(favour(id, item));
  expect(table.you('Ann').own!.favourite).toBe(1);
  toReveal(table);
  expect(pointsOf(table)).toEqual([10, 10, 10, 0]);
  expect(table.match.result!.scores.map(({ bests }) => bests?.favourite?.value)).toEqual([
    undefined,
    2,
    undefined,
    undefined,
  ]);
  expect(categories.highlights!(table.match.result!.review)).toMatchObject([{ seats: [1], merit: 2 }]);
});
