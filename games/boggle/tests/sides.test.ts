import { OK } from '@parlor/shared/answer';
import { describe, expect, test } from 'vitest';
import { lexicon } from '../../../test/support/lexicon.ts';
import { must, Table } from '../../../test/support/table.ts';
import type { BoggleTypes } from '../info.ts';
import { totalFor } from '../rules.ts';
import { solve } from '../server/solver.ts';

const people = ['Ann', 'Bob', 'Cy'];
const shortWords = (table: Table<BoggleTypes>) =>
  solve(table.match.view!.board, lexicon.board.everyday, 3).flatMap(({ word }) => (word.length <= 4 ? word : []));
const end = (table: Table<BoggleTypes>) => must(table.send('Ann', { type: 'endRound', round: table.room.round }));
const scores = (table: Table<BoggleTypes>) =>
  table.match.result!.scores.map(({ outcome, points }) => `${outcome} ${points}`);

describe('Ann and Cy against Bob', () => {
  function deal() {
    const table = new Table<BoggleTypes>({ game: 'boggle', people });
    must(table.send('Ann', { type: 'setTeams', count: 2 }));
    for (const [index, member] of people.entries())
      must(table.send('Ann', { type: 'moveToTeam', member, team: index % 2 }));
    return table.start();
  }

  test('teammates share a list, and only the other team cancels', () => {
    const table = deal();
    const words = shortWords(table);
    for (const word of words.slice(0, 4)) must(table.move('Ann', { word }));
    expect(table.you('Cy').own!.list!.map(({ word }) => word)).toEqual(words.slice(0, 4));
    expect(table.move('Cy', { word: words[0] })).toMatchObject({ code: 'already-found', variant: 'teammate' });
    for (const word of words.slice(3, 5)) must(table.move('Bob', { word }));
    end(table);
    expect(scores(table)).toEqual(['won 3', 'lost 1', 'won 0']);
    expect(table.match.seats.slice(3).map(({ points }) => points)).toEqual([1.5, 1]);
  });

  test('which words a team has found changes nothing that the others are sent', () => {
    const seenAfter = (first: number) => {
      const table = deal();
      const words = shortWords(table);
      must(table.move('Ann', { word: words[first] }));
      return [table.view, table.move('Bob', { word: words[0] }), table.you('Bob')];
    };
    expect(seenAfter(0)).toEqual(seenAfter(1));
  });
});

describe('together', () => {
  const deal = (more = {}) =>
    new Table<BoggleTypes>({ game: 'boggle', settings: { scoring: 'together' }, people, ...more }).start();

  test('the first target is a win for everyone, with one score, unrated', () => {
    const table = deal();
    const { targets } = table.match.view!;
    expect(targets).toEqual([...new Set(targets)].sort((a, b) => a - b));
    for (const word of shortWords(table).slice(0, targets![0])) must(table.move('Bob', { word }));
    expect(table.match).toMatchObject({ rated: false, cooperative: true });
    end(table);
    expect(scores(table)).toEqual(people.map(() => `won ${targets![0]}`));
  });

  test('bots add only new words, and a leaver’s go from the list', () => {
    const table = deal({ bots: ['hard', 'hard'] });
    must(table.move('Cy', { word: shortWords(table)[0] }));
    must(table.send('Cy', { type: 'leave' }));
    expect(table.match.view!.list).toEqual([]);
    table.wait(100_000);
    const words = table.match.view!.list!.map(({ word }) => word);
    expect([words.length > 20, new Set(words).size]).toEqual([true, words.length]);
    end(table);
    expect(table.match.seats[0]!.points).toBe(totalFor(words));
  });

  test('a rude word scores, and is masked on the list', () => {
    const table = deal();
    table.change((room) => Object.assign(room.match!.round as object, { board: 'shitaeioulnrstae' }) && OK);
    must(table.move('Ann', { word: 'shit' }));
    expect(table.match.view!.list).toEqual([{ seat: 0, word: expect.stringMatching(/^\W{4}$/) }]);
  });
});
