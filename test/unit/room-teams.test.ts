import { OK } from '@parlor/shared/answer';
import { describe, expect, test } from 'vitest';
import { must, Table } from '../support/table.ts';

const FIVE = ['Ann', 'Bob', 'Cy', 'Dee', 'Eve'];
const rosters = (table: Table<any>) => table.view.teams.map(({ members }) => members.join(' '));
const teamPoints = (table: Table<any>) => table.match.seats.filter((seat) => seat.isTeam).map(({ points }) => points);

/** Ann, Cy and Eve against Bob and Dee, unless there are more teams. */
function withTeams(game: string, settings: object, { count = 2, people = FIVE, bots = [] as any[] } = {}) {
  const table = new Table<any>({ game, settings, people, bots, list: ['pyramid'] });
  must(table.send('Ann', { type: 'setTeams', count }));
  for (const [index, { id }] of table.view.members.entries()) {
    must(table.send('Ann', { type: 'moveToTeam', member: id, team: index % count }));
  }
  return table;
}

describe('making teams', () => {
  test('they are even in size and in rating, and a latecomer joins the smallest', () => {
    const table = new Table({ people: FIVE.slice(0, 4) });
    table.change((room) => {
      for (const [index, member] of room.members.entries()) member.rating = 2000 - 200 * index;
      return OK;
    });
    must(table.send('Ann', { type: 'setTeams', count: 2 }));
    expect(rosters(table)).toEqual(['Ann Dee', 'Bob Cy']);
    expect(table.view.teams[1]).toMatchObject({ name: 'Team Blue', colour: 'blue', shape: 'square' });
    must(table.send('Cy', { type: 'setPlaying', playing: false }));
    must(table.join('Eve'));
    expect(rosters(table)).toEqual(['Ann Dee', 'Bob Eve']);
    must(table.send('Ann', { type: 'setTeams', count: 0 }));
    expect([table.view.teams, table.view.members.some((member) => 'team' in member)]).toEqual([[], false]);
  });

  test('one team cannot play alone', () => {
    const table = withTeams('scramble', {}, { people: ['Ann', 'Bob'] });
    expect(table.send('Ann', { type: 'moveToTeam', member: 'Bob', team: 2 })).toMatchObject({ code: 'no-such-team' });
    must(table.send('Ann', { type: 'moveToTeam', member: 'Bob', team: 0 }));
    expect(table.send('Ann', { type: 'start' })).toMatchObject({ code: 'too-few-teams' });
  });
});

test('a team of two that all solve beats a team of three with as many solves, in the match and the night', () => {
  const table = withTeams('scramble', {});
  const game = { game: 'scramble', settings: { source: 'list', rounds: 1 } };
  must(table.send('Ann', { type: 'planNight', games: [game, game] }));
  table.start();
  for (const id of ['Ann', 'Bob', 'Cy', 'Dee']) must(table.move(id, { guess: 'pyramid' }));
  table.waitFor(() => table.match.finished);
  const each = table.match.seats[0]!.points;
  expect(teamPoints(table)).toEqual([Math.round((20 * each) / 3) / 10, each]);
  expect(table.view.night!.standings.map(({ name, points }) => `${name} ${points}`)).toEqual([
    'Team Blue 10',
    'Team Red 7',
  ]);
  expect(table.view.members.map(({ tally }) => tally.won)).toEqual([1, 1, 1, 1, 0]);
  const report = table.room.reports.at(-1) as any;
  expect([report.rated, report.seats.slice(0, 5).map(({ rank }) => rank)]).toEqual([false, [2, 1, 2, 1, 2]]);
  expect(table.send('Ann', { type: 'setTeams', count: 3 })).toMatchObject({ code: 'night-running' });
});

describe('in Hangman', () => {
  const guess = (table: Table<any>, id: string, text: string) => table.move(id, { type: 'guess', text });

  test('a team shares a gallows, which the other team cannot tell from any other', () => {
    const seenByBob = (letter: string) => {
      const table = withTeams('hangman', { source: 'list', rounds: 1 }).start();
      must(guess(table, 'Ann', letter));
      expect(table.you('Cy')).toMatchObject({ seat: table.you('Ann').seat, own: table.you('Ann').own });
      expect(guess(table, 'Eve', letter).ok).toBe(false);
      return [table.view, table.you('Bob')];
    };
    expect(seenByBob('z')).toEqual(seenByBob('q'));
  });

  test('a teammate who leaves loses alone, and the rest share the result', () => {
    const table = withTeams('hangman', { source: 'list', rounds: 1 }).start();
    must(table.send('Cy', { type: 'leave' }));
    must(guess(table, 'Eve', 'pyramid'));
    table.waitFor(() => table.match.finished);
    expect(table.match.seats.slice(0, 5).map(({ tally }) => `${tally.won}-${tally.lost}`)).toEqual([
      '1-0',
      '0-1',
      '0-1',
      '0-1',
      '1-0',
    ]);
    expect(table.match.seats[0]!.points).toBe(teamPoints(table)[0]);
  });

  test('bots guess only for a team without people', () => {
    const table = withTeams('hangman', { rounds: 1 }, { people: ['Ann'], bots: ['easy', 'hard'] }).start();
    expect(table.room.match!.bots.map(({ seat }) => table.match.seats[seat]!.name)).toEqual(['Team Blue']);
  });
});

describe('in Nim', () => {
  const take = (table: Table<any>, id: string) => table.move(id, { row: 1, take: 1 });
  const moverOnTurn = (table: Table<any>) => {
    const [{ seats, turn }] = table.match.view.tables;
    const { team } = table.match.seats[seats[turn % 2]]!;
    return table.match.movers.map((seat) => table.match.seats[seat]!).find((seat) => seat.team === team)!;
  };

  test('teammates move in rotation, and one who is away misses their turn', () => {
    const table = withTeams('nim', { rows: [15, 15], turnClock: 'off' }).start();
    const order: string[] = [];
    for (let turn = 0; turn < 12; turn++) {
      if (turn === 8) table.disconnect('Dee');
      const { id, team } = moverOnTurn(table);
      const mate = table.view.teams[team!]!.members.find((other) => other !== id && other !== 'Dee');
      if (mate) expect(take(table, mate)).toMatchObject({ code: 'teammates-turn' });
      must(take(table, id));
      order.push(id);
    }
    expect(order.filter((id) => 'Ann Cy Eve'.includes(id))).toEqual(['Ann', 'Cy', 'Eve', 'Ann', 'Cy', 'Eve']);
    expect(order.filter((id) => 'Bob Dee'.includes(id))).toEqual(['Bob', 'Dee', 'Bob', 'Dee', 'Bob', 'Bob']);
  });

  test('a bot takes its turn in the rotation, and another fills a seat for an odd team', () => {
    const table = withTeams(
      'nim',
      { turnClock: 'off' },
      { count: 3, people: ['Ann'], bots: ['easy', 'easy', 'hard'] },
    ).start();
    expect(table.match.players.map((seat) => table.match.seats[seat]!.isTeam)).toEqual([true, true, true, true]);
    let own = 0;
    while (!table.match.finished) {
      if (table.step()) continue;
      const { rows } = table.match.view.tables.find(({ seats }) => seats.includes(table.you('Ann').seat));
      must(table.move('Ann', { row: rows.findIndex(Boolean) + 1, take: 1 }));
      own++;
    }
    expect(own).toBeGreaterThan(0);
    expect(table.view.members.map(({ tally }) => tally.rounds)).toEqual([1, 1, 1, 1]);
  });
});
