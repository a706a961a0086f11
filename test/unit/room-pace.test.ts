import { COUNTDOWN_MS } from '@parlor/server/room/match/match';
import { LAST_CALL_MS } from '@parlor/server/room/match/pace';
import { SIT_OUT_MS } from '@parlor/server/room/members/roster';
import { REMOVED_NAME } from '@parlor/shared/name';
import { describe, expect, test } from 'vitest';
import { solve } from '../../games/boggle/server/solver.ts';
import { lexicon } from '../support/lexicon.ts';
import { must, Table } from '../support/table.ts';

const HOUR = 3_600_000;
const people = ['Ann', 'Bob', 'Cy'];
const list = ['pyramid'];
const race = (game = 'scramble') => {
  const settings = { source: 'list', rounds: 2, [game === 'scramble' ? 'clock' : 'roundClock']: 'off' };
  return new Table<any>({ game, people, list, settings });
};
const solveIt = (table: Table<any>, id: string) =>
  must(table.move(id, table.match.game === 'scramble' ? { guess: 'pyramid' } : { type: 'guess', text: 'pyramid' }));
const skip = (table: Table<any>) => must(table.send(table.host, { type: 'skip', round: table.room.round }));

function night(rounds = 1) {
  const table = new Table<any>({ people, list });
  const game = { game: 'scramble', settings: { source: 'list', rounds } };
  must(table.send('Ann', { type: 'planNight', games: [game, game, game] }));
  return table;
}

function playNightGame(table: Table<any>, ...solvers: string[]) {
  table.start();
  for (const id of solvers) {
    table.wait(1000);
    solveIt(table, id);
  }
  table.waitFor(() => table.match.phase === 'over');
}

describe('a race and those who are away', () => {
  test.each(['scramble', 'hangman'])('%s ends 20 s after the others, unless they come back', (game) => {
    const table = race(game).start();
    table.disconnect('Cy');
    solveIt(table, 'Ann');
    table.wait(HOUR);
    expect(table.match).toMatchObject({ phase: 'playing', lastCall: null });
    solveIt(table, 'Bob');
    table.wait(LAST_CALL_MS - 1);
    must(table.join('Cy'));
    table.wait(HOUR);
    expect(table.match).toMatchObject({ phase: 'playing', lastCall: null });
    table.disconnect('Cy');
    table.wait(LAST_CALL_MS);
    expect(table.match).toMatchObject({ phase: 'reveal', lastCall: null });
  });

  test('someone who plays alone is waited for', () => {
    const table = new Table({ game: 'scramble' }).start();
    table.disconnect('Ann');
    table.wait(HOUR);
    expect(table.match.phase).toBe('playing');
  });

  test.each(['boggle', 'hangman', 'scramble'])('a phone that slept through the deal of %s is dealt in', (game) => {
    const table = new Table({ game, people });
    table.disconnect('Cy');
    table.wait(SIT_OUT_MS);
    table.start();
    expect(table.match.players).toEqual([0, 1]);
    must(table.join('Dee'));
    must(table.join('Cy'));
    expect([table.you('Cy').seat, table.you('Dee').seat]).toEqual([2, null]);
    must(table.send('Ann', { type: 'endRound', round: table.room.round }));
    expect(table.match.result!.scores.map(({ seat }) => seat).sort()).toEqual([0, 1, 2]);
  });

  test('in a night they are in from the next round, and a newcomer from the next game', () => {
    const table = night(3);
    table.disconnect('Cy');
    table.wait(SIT_OUT_MS);
    table.start();
    table.waitFor(() => table.match.phase === 'reveal');
    for (const id of ['Cy', 'Dee']) must(table.join(id));
    skip(table);
    expect([table.you('Cy').seat, table.you('Dee').seat]).toEqual([2, null]);
  });
});

describe('the host sets the pace', () => {
  test('reveals wait for the host, the last one too', () => {
    const table = race();
    must(table.send('Ann', { type: 'setOptions', options: { waitForHost: true } }));
    table.start();
    for (const next of ['countdown', 'over']) {
      for (const id of people) solveIt(table, id);
      table.wait(HOUR);
      expect(table.match).toMatchObject({ phase: 'reveal', held: true, until: null });
      skip(table);
      expect(table.match).toMatchObject({ phase: next, held: false });
      table.wait(COUNTDOWN_MS);
    }
  });

  test('a new game waits until all who are here are ready, and is explained only once', () => {
    const table = race();
    must(table.send('Ann', { type: 'start', explain: true }));
    for (const id of ['Ann', 'Bob']) must(table.send(id, { type: 'ready' }));
    table.wait(HOUR);
    expect(table.match).toMatchObject({ phase: 'countdown', held: true, until: null });
    table.disconnect('Cy');
    table.wait(COUNTDOWN_MS);
    expect(table.match.phase).toBe('playing');
    must(table.send('Ann', { type: 'endMatch', round: table.room.round }));
    must(table.send('Ann', { type: 'start', explain: true }));
    expect(table.match.held).toBe(false);
    expect(table.send('Bob', { type: 'ready' })).toMatchObject({ code: 'no-ready-check' });
  });

  test('the host can skip the ready check, and a second tap skips nothing more', () => {
    const table = race();
    must(table.send('Ann', { type: 'start', explain: true }));
    const { round } = table.room;
    skip(table);
    expect(table.send('Ann', { type: 'skip', round })).toMatchObject({ code: 'stale-round' });
    expect(table.match.until! - table.match.since).toBe(COUNTDOWN_MS);
  });

  test('a host who hands over to someone who is away stands in for them', () => {
    const table = race();
    table.disconnect('Cy');
    must(table.send('Ann', { type: 'handOver', member: 'Cy' }));
    expect(table.view).toMatchObject({ hostId: 'Cy', standInId: 'Ann' });
  });
});

describe('someone who is removed', () => {
  test('leaves a Boggle match with neither name nor words', () => {
    const table = new Table<any>({ game: 'boggle', people }).start();
    const [word] = solve(table.match.view.board, lexicon.board.everyday, 3).map((found) => found.word);
    for (const id of ['Bob', 'Cy']) must(table.move(id, { word }));
    must(table.send('Ann', { type: 'remove', member: 'Bob' }));
    table.waitFor(() => table.match.finished);
    expect(table.match.seats[1]).toMatchObject({ name: REMOVED_NAME, removed: true, points: 0, rank: 3 });
    expect(table.match.seats[2]!.points).toBeGreaterThan(0);
    const { seats } = table.room.reports.at(-1) as any;
    expect(seats.map(({ name }) => name)).toEqual(['Ann', REMOVED_NAME, 'Cy']);
  });

  test('is not crowned, and someone who only left keeps their name on the table', () => {
    const table = night();
    playNightGame(table, 'Bob', 'Cy', 'Ann');
    must(table.send('Cy', { type: 'leave' }));
    expect(table.join('other', { name: 'Cy' })).toMatchObject({ name: 'Cy 2' });
    must(table.send('Ann', { type: 'remove', member: 'Bob' }));
    expect(table.view.night!.standings.map(({ name, rank }) => `${rank} ${name}`)).toEqual(['1 Cy', '2 Ann']);
    expect(table.view.night!.history).toEqual([{ Cy: 10, Ann: 7 }]);
  });
});

test('a night ends early with a finale, also from the lobby', () => {
  const table = night();
  expect(table.send('Ann', { type: 'endNight' })).toMatchObject({ code: 'no-night' });
  playNightGame(table, 'Bob');
  must(table.send('Ann', { type: 'lobby' }));
  expect([table.view.match, table.you('Bob').seat]).toEqual([null, null]);
  expect(table.move('Bob', { word: 'pyramid' })).toMatchObject({ code: 'no-match' });
  must(table.send('Ann', { type: 'endNight' }));
  expect(table.match.phase).toBe('over');
  expect(table.view.night).toMatchObject({ played: 1, games: { length: 1 }, standings: [{ name: 'Bob' }, {}, {}] });
});
