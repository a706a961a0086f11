// What the host has ruled, and who has been let in, outlast leaving; and every screen tells one result.

import { withTodaysGames } from '@parlor/server/room/stored-games';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../games/index.ts';
import { must, Table } from '../support/table.ts';

const PEOPLE = ['Ann', 'Ben', 'Cy', 'Di'];
const WORD = { game: 'scramble', settings: { source: 'list', rounds: 1 } };
const open = () => new Table<any>({ ...WORD, list: ['planet'], people: PEOPLE });
const leave = (table: Table, id: string) => must(table.send(id, { type: 'leave' }));
const setOptions = (table: Table, options: object) => must(table.send('Ann', { type: 'setOptions', options }));

/** Ben wins, then come Cy and Ann. */
function playOneGame(table: Table) {
  table.start();
  for (const id of ['Ben', 'Cy', 'Ann']) {
    must(table.move(id, { guess: 'planet' }));
    table.wait(1000);
  }
  table.waitFor(() => table.match.finished);
  return table;
}

function night() {
  const table = open();
  must(table.send('Ann', { type: 'planNight', games: [WORD, { game: 'nim' }, { game: 'boggle' }] }));
  return table;
}

describe('someone who leaves and joins again', () => {
  test('keeps the name and the handicap that the host gave them', () => {
    const table = open();
    must(table.send('Ann', { type: 'rename', member: 'Ben', name: 'Benjamin' }));
    must(table.send('Ann', { type: 'setHandicap', member: 'Ben', handicap: { longerWords: 2 } }));
    leave(table, 'Ben');
    expect(table.join('Ben', { as: 'watcher' })).toMatchObject({ name: 'Benjamin' });
    leave(table, 'Ben');
    must(table.signIn('Ben', 'Big Ben'));
    expect(table.view.members.at(-1)).toMatchObject({ name: 'Benjamin', handicap: { longerWords: 2 } });
    expect(table.send('Big Ben', { type: 'setName', name: 'Ben' })).toMatchObject({ code: 'named-by-host' });
  });

  test('passes a lock as what they were, unless they were removed', () => {
    const table = open();
    must(table.join('Wes', { as: 'watcher' }));
    setOptions(table, { locked: true });
    for (const id of ['Ben', 'Wes']) leave(table, id);
    must(table.send('Ann', { type: 'remove', member: 'Cy' }));
    must(table.send('Ann', { type: 'unban', member: 'Cy' }));
    for (const id of ['Wes', 'Cy', 'Stranger']) expect(table.join(id)).toMatchObject({ code: 'room-locked' });
    expect(table.join('Ben')).toMatchObject({ knocking: false });
    expect(table.join('Wes', { as: 'watcher' })).toMatchObject({ knocking: false });
  });

  test('is forgotten with their account', () => {
    const table = open();
    must(table.send('Ann', { type: 'rename', member: 'Ben', name: 'Benjamin' }));
    table.input({ type: 'accountDeleted', member: 'Ben' });
    expect(JSON.stringify(table.room)).not.toContain('Ben');
  });
});

test.each(['before', 'after'])('a room made private %s its start asks the host about newcomers', (when) => {
  const table = open();
  if (when === 'before') setOptions(table, { private: true });
  expect(table.join('Early')).toMatchObject({ knocking: false });
  table.start();
  setOptions(table, { private: true });
  for (const as of ['player', 'watcher', 'tv'] as const)
    expect(table.join(as, { as })).toMatchObject({ knocking: true });
});

describe('a night', () => {
  test('has its podium after a game that ended with no round scored', () => {
    const table = playOneGame(night()).start();
    must(table.send('Ann', { type: 'endMatch', round: table.room.round }));
    must(table.send('Ann', { type: 'endNight' }));
    expect(table.match).toMatchObject({ phase: 'over', finished: true });
    expect(table.view.night).toMatchObject({ played: 1, games: [{ game: 'scramble' }] });
    expect(table.view.night!.standings[0]).toMatchObject({ id: 'Ben', points: 10 });
    expect(table.start().match.phase).toBe('playing');
  });

  test('marks a leader who has left, until they are back', () => {
    const table = playOneGame(night());
    leave(table, 'Ben');
    expect(table.view.night!.standings.map(({ left }) => left)).toEqual([true, undefined, undefined, undefined]);
    must(table.join('Ben'));
    expect(table.view.night!.standings[0]!.left).toBeUndefined();
  });

  test('marks a team once all of it has left', () => {
    const table = night();
    must(table.send('Ann', { type: 'setTeams', count: 2 }));
    playOneGame(table);
    const { name, members } = table.view.teams.find((team) => !team.members.includes('Ann'))!;
    const marked = () => table.view.night!.standings.filter(({ left }) => left).map((each) => each.name);
    leave(table, members[0]!);
    expect(marked()).toEqual([]);
    leave(table, members[1]!);
    expect(marked()).toEqual([name]);
  });

  test('gives the places of a game anew when its winner is removed in the last reveal', () => {
    const table = playOneGame(night());
    must(table.send('Ann', { type: 'remove', member: 'Ben' }));
    expect(table.match.seats.map(({ rank }) => rank)).toEqual([2, 4, 1, 3]);
    expect(table.view.night).toMatchObject({ played: 1, history: [{ Cy: 10, Ann: 7, Di: 1 }] });
    expect(table.view.night!.standings.map(({ points }) => points)).toEqual([10, 7, 1]);
  });

  test('goes on without a game that the server no longer has', () => {
    const table = playOneGame(night()).start();
    expect(withTodaysGames(table.room, GAMES)).toBe(table.room);
    table.world.games = GAMES.filter(({ info }) => info.id !== 'nim');
    table.room = withTodaysGames(table.room, table.world.games);
    expect(table.view).toMatchObject({ match: null, next: { game: 'boggle' }, night: { played: 1 } });
  });
});

test('signing in unrates a seat only once its match is under way', () => {
  const table = open();
  must(table.send('Ann', { type: 'start' }));
  must(table.signIn('Ben', 'Benjamin'));
  table.waitFor(() => table.match.phase === 'playing');
  must(table.signIn('Cy', 'Cyrus'));
  expect(table.match.seats.filter(({ unrated }) => unrated).map(({ id }) => id)).toEqual(['Cyrus']);
});
