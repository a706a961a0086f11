import type { MatchReport } from '@parlor/shared/report';
import { describe, expect, test } from 'vitest';
import hangman from '../../games/hangman/server/index.ts';
import scramble from '../../games/scramble/server/index.ts';
import { must, Table } from '../support/table.ts';

const WORD_GAMES = [
  {
    rules: hangman,
    right: { type: 'guess', text: 'planet' },
    wrong: [...'bcdfghijkm'].map((text) => ({ type: 'guess', text })),
  },
  { rules: scramble, right: { guess: 'planet' }, wrong: ['tenalp', 'tenapl', 'tenlap'].map((guess) => ({ guess })) },
];

const reportOf = (table: Table) => table.room.reports.find(({ kind }) => kind === 'match') as MatchReport;
const leave = (table: Table, id: string) => must(table.send(id, { type: 'leave' }));

describe.each(WORD_GAMES)('leaving $rules.info.id', ({ rules, right, wrong }) => {
  const lesson = (rounds: number) =>
    new Table<any>({
      game: rules.info.id,
      settings: { source: 'list', rounds },
      list: ['planet'],
      people: ['Ann', 'Ben', 'Cy', 'Di'],
    });

  test('keeps a word that was solved or failed, and asks nothing of someone who had not finished', () => {
    const table = lesson(1).start();
    must(table.move('Ben', right));
    for (const move of wrong) table.move('Cy', move);
    must(table.move('Di', wrong[0]));
    for (const id of ['Ben', 'Cy', 'Di']) leave(table, id);
    must(table.move('Ann', wrong[0]));
    must(table.move('Ann', right));

    const { seats } = reportOf(table);
    expect(seats.map(({ outcomes }) => outcomes)).toEqual([['won'], ['won'], ['lost'], ['lost']]);
    expect(seats.map(({ rank }) => rank)).toEqual([2, 1, 3, 4]);
    expect(seats[1]!.points).toBeGreaterThan(seats[0]!.points);
    const answers = rules
      .wordList!.markOf(table.match.result!.review, table.match.settings)!
      .answers.toSorted((a, b) => a.seat - b.seat);
    expect(answers.map(({ solved }) => solved)).toEqual([true, true, false]);
    expect(answers[2]!.wrong.length).toBeGreaterThan(2);
  });

  test('with rounds to come keeps the points, and comes last', () => {
    const table = lesson(2).start();
    must(table.move('Ben', right));
    leave(table, 'Ben');
    table.waitFor(() => table.match.finished);
    expect(reportOf(table).seats[1]).toMatchObject({ outcomes: ['won'], rank: 4, left: true });
    expect(reportOf(table).seats[1]!.points).toBeGreaterThan(0);
  });

  test('keeps the win of a whole team', () => {
    const table = lesson(1);
    must(table.send('Ann', { type: 'setTeams', count: 2 }));
    table.start();
    const { members } = table.view.teams.find((team) => !team.members.includes('Ann'))!;
    for (const id of members) table.move(id, right);
    for (const id of members) leave(table, id);
    table.waitFor(() => table.match.finished);
    const gone = reportOf(table).seats.filter(({ left }) => left);
    expect(gone).toHaveLength(3);
    for (const seat of gone) expect(seat).toMatchObject({ outcomes: ['won'], rank: 1 });
  });
});

test('a table of Nim that was won stays won', () => {
  const settings = { rows: [1, 2], limit: null, lastStick: 'wins', bestOf: 1 };
  const table = new Table<any>({ game: 'nim', settings, people: ['Ann', 'Ben', 'Cy', 'Di'] }).start();
  const [first, second] = table.match.view.tables[0].seats.map((seat: number) => table.match.seats[seat]!.id);
  must(table.move(first, { row: 1, take: 1 }));
  must(table.move(second, { row: 2, take: 2 }));
  leave(table, second);
  table.waitFor(() => table.match.finished);
  expect(reportOf(table).seats.find(({ id }) => id === second)).toMatchObject({ outcomes: ['won'], rank: 1 });
});
