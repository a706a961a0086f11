import { DESERTED_MS, GRACE_MS } from '@parlor/server/room/deadlines';
import { COUNTDOWN_MS } from '@parlor/server/room/match/match';
import { SIT_OUT_MS } from '@parlor/server/room/members/roster';
import { newRoom } from '@parlor/server/room/state';
import { describe, expect, test } from 'vitest';
import { solve } from '../../games/boggle/server/solver.ts';
import { lexicon } from '../support/lexicon.ts';
import { must, Table } from '../support/table.ts';

const people = ['Ann', 'Bob'];
const words = (table) => solve(table.match.view.board, lexicon.board.all, 3).map((found) => found.word);
const control = (table, type, more = {}) => table.send('Ann', { type, round: table.match.round, ...more });
const reportOf = (table) => table.room.reports.find((report) => report.kind === 'match');
const scramble = (settings = {}, who = people) => new Table({ game: 'scramble', settings, people: who }).start();
const until = (table, phase) => table.waitFor(() => table.match.phase === phase);

describe('a round', () => {
  test('has no board until the countdown ends', () => {
    const table = new Table({ people });
    must(table.send('Ann', { type: 'start' }));
    table.wait(COUNTDOWN_MS - 1);
    expect([table.match.phase, table.match.view, table.room.match?.round]).toEqual(['countdown', null, null]);
    table.wait(1);
    expect(table.match).toMatchObject({ phase: 'playing', until: COUNTDOWN_MS + 180_000 });
  });

  test('takes words for half a second after its clock, even if no timer has fired', () => {
    const table = new Table({ people }).start();
    const [first, second] = words(table);
    table.world.now += 180_000 + GRACE_MS - 1;
    must(table.move('Ann', { word: first }));
    table.world.now += 1;
    expect(table.move('Ann', { word: second })).toMatchObject({ code: 'game-over' });
    expect(table.match.seats.map((seat) => seat.rank)).toEqual([1, 2]);
  });

  test('refuses a move meant for an earlier one', () => {
    const table = new Table({ people }).start();
    const { round } = table.match;
    must(control(table, 'abandonRound'));
    table.wait(COUNTDOWN_MS);
    const move = { word: words(table)[0] };
    expect(table.send('Bob', { type: 'move', round, move })).toMatchObject({ code: 'stale-round' });
  });

  test('is hidden and stands still while paused, bots included', () => {
    const table = new Table({ people, bots: ['hard'] }).start();
    const [word] = words(table);
    const { view } = table.match;
    must(table.send('Ann', { type: 'pause' }));
    table.wait(3_600_000);
    expect([table.match.view, table.you('Ann').own]).toEqual([null, null]);
    expect(table.move('Bob', { word })).toMatchObject({ code: 'paused' });
    must(table.send('Ann', { type: 'resume' }));
    expect(table.match.view).toEqual(view);
    table.wait(180_000);
    expect(table.match.phase).toBe('playing');
    table.wait(GRACE_MS);
    expect(table.match).toMatchObject({ phase: 'reveal', rated: true });
  });

  test('is watched by a latecomer, who plays the next', () => {
    const table = scramble();
    must(table.join('Cy'));
    expect(table.you('Cy')).toMatchObject({ seat: null, own: null });
    until(table, 'reveal');
    until(table, 'playing');
    expect(table.you('Cy').seat).toBe(2);
  });

  test('is not dealt to someone who has been away for minutes', () => {
    const table = new Table({ people });
    table.disconnect('Bob');
    table.wait(SIT_OUT_MS);
    expect(table.start().match.seats.map((seat) => seat.name)).toEqual(['Ann']);
  });

  test('keeps its players from switching to watching until it is over', () => {
    const table = scramble();
    expect(table.send('Bob', { type: 'setPlaying', playing: false })).toMatchObject({ code: 'round-running' });
    until(table, 'reveal');
    must(table.send('Bob', { type: 'setPlaying', playing: false }));
    until(table, 'playing');
    expect(table.match.players).toEqual([0]);
  });
});

describe('a match', () => {
  test('burns no rounds while everyone is away, and goes on when one returns', () => {
    const table = scramble();
    for (const id of people) table.disconnect(id);
    table.wait(3_600_000);
    expect(table.match).toMatchObject({ phase: 'reveal', number: 1, until: null });
    must(table.join('Bob'));
    table.wait(COUNTDOWN_MS);
    expect(table.match).toMatchObject({ phase: 'playing', number: 2 });
  });

  test('that nobody returns to is recorded with the rounds that it has', () => {
    const table = scramble();
    for (const id of people) table.disconnect(id);
    table.wait(DESERTED_MS);
    expect(reportOf(table)).toMatchObject({ rounds: 1, rated: false });
  });

  test('counts walking out as a loss, and ranks it last', () => {
    const table = new Table({ people }).start();
    must(table.move('Bob', { word: words(table)[0] }));
    must(table.send('Bob', { type: 'leave' }));
    until(table, 'over');
    expect(reportOf(table).seats[1]).toMatchObject({ outcomes: ['lost'], rank: 2, left: true, points: 0 });
  });

  test('ends when its last person leaves', () => {
    const table = new Table({ bots: ['easy'] }).start();
    must(table.send('Ann', { type: 'leave' }));
    expect(reportOf(table).seats[0].outcomes).toEqual(['lost']);
  });

  test.each([
    [people, ['lost']],
    [['Ann'], undefined],
  ])('of %j that the host gives up costs the host %j and nobody else anything', (who, outcomes) => {
    const table = new Table({ people: who, bots: ['easy'] }).start();
    must(control(table, 'endMatch'));
    expect(table.view.match).toBeNull();
    expect(reportOf(table)?.seats.flatMap((seat) => seat.outcomes)).toEqual(outcomes);
  });

  test('forgets an abandoned round', () => {
    const table = new Table({ people }).start();
    must(table.move('Bob', { word: words(table)[0] }));
    must(control(table, 'abandonRound'));
    until(table, 'over');
    expect(table.match.seats.map((seat) => [seat.points, seat.tally.rounds])).toEqual([
      [0, 2],
      [0, 1],
    ]);
  });

  test.each([
    ['shortened', (table) => control(table, 'endRound')],
    ['extended', (table) => control(table, 'addTime', { seconds: 30 })],
    ['thinned out', (table) => table.send('Ann', { type: 'remove', member: 'Bob' })],
  ])('that the host has %s is not rated', (_how, bend) => {
    const table = new Table({ people }).start();
    expect(table.match.rated).toBe(true);
    must(bend(table));
    until(table, 'over');
    expect(reportOf(table).rated).toBe(false);
  });

  test.each([
    [{ longerWords: 1 }, false],
    [{ extraTries: 1 }, true],
  ])('of Boggle with the handicap %j has rated: %s', (handicap, rated) => {
    const table = new Table({ people });
    must(table.send('Ann', { type: 'setHandicap', member: 'Bob', handicap }));
    expect(table.start().match.rated).toBe(rated);
  });

  test('gives awards only for what was earned', () => {
    const table = new Table({ people }).start();
    const [word] = words(table).sort((a, b) => b.length - a.length);
    must(table.move('Bob', { word }));
    until(table, 'over');
    expect(new Set(table.match.awards.map((award) => award.seat))).toEqual(new Set([1]));
    expect(table.match.awards.map((award) => award.best.text)).toContain(word);
  });
});

test('a night adds up places, gives none to those without points, seats latecomers at the next game, and can be played again', () => {
  const table = new Table({ people });
  const games = [{ game: 'scramble', settings: { rounds: 2 } }, { game: 'boggle' }];
  must(table.send('Ann', { type: 'planNight', games }));
  must(table.start().join('Cy'));
  until(table, 'over');
  expect(table.match.seats).toHaveLength(2);
  expect(table.view.next.game).toBe('boggle');

  must(table.start().move('Bob', { word: words(table)[0] }));
  until(table, 'over');
  const { played, standings } = table.view.night!;
  expect([played, standings.map(({ name, points, gained, rank }) => [name, points, gained, rank])]).toEqual([
    2,
    [
      ['Bob', 11, 10, 1],
      ['Ann', 2, 1, 2],
      ['Cy', 1, 1, 3],
    ],
  ]);
  expect(table.start().view).toMatchObject({ night: { played: 0, standings: [] }, match: { game: 'scramble' } });
});

test.each(['boggle', 'hangman', 'scramble', 'nim', 'bluff', 'categories', 'quips'])(
  'the log of a match of %s rebuilds the room',
  (game) => {
    const table = new Table({ game, people: [...people, 'Cy'], bots: ['easy', 'medium'] }).start();
    table.wait(20_000);
    must(table.send('Bob', { type: 'leave' }));
    until(table, 'over');
    const start = { ...newRoom('BCDF', 'boggle', table.room.createdAt), gameMigrations: table.room.gameMigrations };
    expect(table.replayLog(start)).toStrictEqual(table.room);
  },
);

describe('in odd orders', () => {
  test('a host who abandons a round does not win a tie by it', () => {
    const table = new Table({ people }).start();
    must(control(table, 'abandonRound'));
    until(table, 'over');
    expect(table.match.seats.map((seat) => seat.rank)).toEqual([1, 1]);
  });

  test('walking out of a round and coming back wins no tie', () => {
    const table = scramble({ rounds: 2 });
    must(table.send('Bob', { type: 'leave' }));
    must(table.join('Bob'));
    until(table, 'over');
    expect(table.match.seats.map((seat) => seat.rank)).toEqual([1, 2]);
  });

  test('a player who went home long ago does not hold up a match of bots', () => {
    const table = new Table({ people, bots: ['easy'] });
    must(table.send('Ann', { type: 'setPlaying', playing: false }));
    table.disconnect('Bob');
    table.wait(SIT_OUT_MS);
    expect(table.start().match.phase).toBe('playing');
  });

  test("a night's latecomer does not burn the rounds of those who dropped out", () => {
    const table = new Table({ people, bots: ['easy'] });
    must(table.send('Ann', { type: 'planNight', games: [{ game: 'scramble' }] }));
    must(table.start().join('Cy'));
    for (const id of people) table.disconnect(id);
    table.wait(3_600_000);
    expect(table.match).toMatchObject({ phase: 'reveal', number: 1, until: null });
  });

  test('a last round that ends during a pause goes on to the podium', () => {
    const table = scramble({ rounds: 1 });
    must(table.move('Ann', { guess: table.room.match.round.word }));
    must(table.send('Ann', { type: 'pause' }));
    must(table.send('Bob', { type: 'leave' }));
    table.wait(20_000);
    expect(table.match.phase).toBe('over');
  });

  test('a round that counted for nobody keeps its seats', () => {
    const table = new Table({ game: 'scramble', bots: ['easy'] });
    must(table.send('Ann', { type: 'setPlaying', playing: false }));
    const [bot] = table.start().match.seats;
    must(table.send('Ann', { type: 'removeBot', member: bot.id }));
    until(table, 'over');
    expect(table.match.seats).toMatchObject([{ id: bot.id }]);
  });

  test('a departure leaves the room before it untouched, so that it can be decided again', () => {
    const table = new Table({ bots: ['easy'] }).start();
    const [before, copy] = [table.room, structuredClone(table.room)];
    must(table.send('Ann', { type: 'leave' }));
    expect(before).toEqual(copy);
  });
});
