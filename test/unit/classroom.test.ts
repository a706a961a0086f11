import { buildClassReport } from '@parlor/server/reports/build';
import { LANGUAGES } from '@parlor/shared/language';
import { expect, test } from 'vitest';
import type { HangmanTypes } from '../../games/hangman/info.ts';
import hangman from '../../games/hangman/server/index.ts';
import { lexicons } from '../support/lexicon.ts';
import { guest, matchReport } from '../support/players.ts';
import { must, Table } from '../support/table.ts';

const heading = { game: 'hangman', settings: {}, language: 'en', finishedAt: 0 } as const;
const setOptions = (table: Table<any>, options: object) =>
  must(table.send(table.host, { type: 'setOptions', options }));
const lesson = (people: string[]) =>
  new Table<HangmanTypes>({ game: 'hangman', settings: { source: 'list', rounds: 1 }, list: ['perro'], people });

test('a match that was ever private stays so, and stays with its first host', () => {
  const table = lesson(['Lee', 'Bo']).start();
  for (const on of [true, false]) setOptions(table, { private: on });
  must(table.send('Lee', { type: 'handOver', member: 'Bo' }));
  must(table.send('Bo', { type: 'endRound', round: table.room.round }));
  expect(table.room.reports.at(-1)).toMatchObject({ kind: 'match', private: true, hostId: 'Lee' });
});

test.each(LANGUAGES)(
  'made-up names in %s are distinct, reach latecomers, and are the host’s to change',
  async (language) => {
    await lexicons.load(language);
    const table = lesson(['Lee', 'Pupil']);
    setOptions(table, { language });
    setOptions(table, { generatedNames: true });
    for (let count = 0; count < 40; count++) must(table.join(`Pupil${count}`));
    const [host, ...names] = table.view.members.map(({ name }) => name);
    expect(host).toBe('Lee');
    expect(new Set(names).size).toBe(41);
    for (const name of names) expect(name).toMatch(/^\p{L}+ \p{L}+$/u);
    expect(table.send('Pupil3', { type: 'setName', name: 'Bo' }).ok).toBe(false);
    setOptions(table, { generatedNames: false });
    must(table.send('Pupil3', { type: 'setName', name: 'Bo' }));
  },
);

test('a team that shares a seat is one row', async () => {
  const table = lesson(['Ann', 'Bo', 'Cy', 'Di']);
  must(table.send('Ann', { type: 'setTeams', count: 2 }));
  must(table.start().move('Ann', { type: 'guess', text: 'perro' }));
  must(table.send('Ann', { type: 'endRound', round: table.room.round }));
  const { seats, result } = table.match;
  const { pupils } = await buildClassReport(heading, [
    { seats, rounds: [hangman.wordList!.markOf(result!.review, table.match.settings)!] },
  ]);
  expect(pupils.map(({ id }) => id).sort()).toEqual(seats.flatMap(({ id, isTeam }) => (isTeam ? id : [])).sort());
  expect(pupils.map(({ solved }) => solved).sort()).toEqual([0, 1]);
});

test('matches of one add up by pupil and by word, the hardest first', async () => {
  const [bo, ann] = [guest('Bo'), guest('Ann')];
  const alone = (who: typeof bo, answers: Record<string, [boolean, ...string[]]>) => ({
    seats: matchReport([[who, 'w']]).seats,
    rounds: Object.entries(answers).map(([word, [solved, ...wrong]]) => ({
      word,
      clue: null,
      answers: [{ seat: 0, solved, wrong }],
    })),
  });
  const { words, pupils } = await buildClassReport(heading, [
    alone(bo, { gato: [true], pez: [true, 'pes'], oso: [false, 'oro'] }),
    alone(bo, { oso: [true, 'oro'] }),
    alone(ann, { gato: [true], oso: [false, 'osa', 'oro'] }),
  ]);
  expect(words.map(({ word }) => word)).toEqual(['oso', 'pez', 'gato']);
  expect(words[0]!.wrong).toEqual([
    { text: 'oro', count: 2, slip: 'letter' },
    { text: 'osa', count: 1, slip: 'letter' },
  ]);
  const grid = pupils.map(({ name, marks }) => [name, ...marks.map((mark) => mark && `${mark.solved}/${mark.asked}`)]);
  expect(grid).toEqual([
    ['Ann', '0/1', null, '1/1'],
    ['Bo', '1/2', '1/1', '1/1'],
  ]);
});
