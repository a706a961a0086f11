import type { BotLevel } from '@parlor/shared/game';
import { describe, expect, test } from 'vitest';
import { must, Table } from '../../../test/support/table.ts';
import type { NimSettings, NimTypes } from '../info.ts';
import { mover } from '../rules.ts';
import { grab, placesOf, thin } from '../screens/hand.ts';
import { isLost } from '../server/theory.ts';

function room(settings: Partial<NimSettings> = {}, people = ['Ann', 'Bo'], bots: BotLevel[] = []) {
  return new Table<NimTypes>({ game: 'nim', settings, people, bots });
}

const first = (table: Table<NimTypes>) => table.match.view!.tables[0]!;
const nameAt = (table: Table<NimTypes>, seat: number) => table.match.seats[seat]!.name;
const nextRound = (table: Table<NimTypes>) => table.waitFor(() => table.match.phase === 'playing');

/** Makes moves, written `[row, take]`, for whoever's turn it is at the first table. */
function playOut(table: Table<NimTypes>, ...moves: [number, number][]) {
  for (const [row, take] of moves)
    must(table.move(nameAt(table, mover(first(table).seats, first(table).turn)), { row, take }));
}

describe('the rules', () => {
  test('by default: 3, 5 and 7, up to three a turn, and the last stick loses', () => {
    const table = room().start();
    expect(first(table).rows).toEqual([3, 5, 7]);
    expect(table.move('Ann', { row: 1, take: 3 })).toEqual({ ok: true, reply: { rows: [0, 5, 7] } });
    playOut(table, [2, 3], [2, 2], [3, 3], [3, 3], [3, 1]);
    expect(table.match.result!.scores).toMatchObject([
      { seat: 0, outcome: 'won', points: 1 },
      { seat: 1, outcome: 'lost', points: 0 },
    ]);
  });

  test('with no limit and the other ending, taking a whole row of 30 wins', () => {
    const table = room({ rows: [30], limit: null, lastStick: 'wins' }).start();
    playOut(table, [1, 30]);
    expect(table.match.seats.map((seat) => seat.rank)).toEqual([1, 2]);
  });

  test('random layouts vary, and the first player can win each', () => {
    const layouts = Array.from({ length: 30 }, (_, seed) => {
      const { match } = new Table<NimTypes>({ game: 'nim', settings: { rows: 'random' }, seed }).start();
      expect(isLost(match.view!.layout, match.settings)).toBe(false);
      return match.view!.layout.join();
    });
    expect(new Set(layouts).size).toBeGreaterThan(20);
  });
});

describe('refusals', () => {
  test.each([
    ['Ann', { row: 0, take: 1 }, 'no-such-row', 'There is no row 0. Choose row 1 to 3.'],
    ['Ann', { row: 4, take: 1 }, 'no-such-row', 'There is no row 4. Choose row 1 to 3.'],
    ['Ann', { row: 3, take: 4 }, 'take-not-allowed', 'Take 1 to 3 sticks.'],
    ['Ann', { row: 3, take: 0 }, 'take-not-allowed', 'Take 1 to 3 sticks.'],
    ['Ann', { row: 3, take: -1 }, 'take-not-allowed', 'Take 1 to 3 sticks.'],
    ['Ann', { row: 2, take: 3 }, 'not-enough-sticks', 'Row 2 has only 2 sticks left.'],
    ['Ann', { row: 1, take: 1 }, 'not-enough-sticks', 'Row 1 is empty.'],
    ['Ann', { row: 3, take: 1.5 }, 'not-whole-number', 'Rows and sticks are counted in whole numbers.'],
    ['Ann', { row: 2.5, take: 1 }, 'not-whole-number', 'Rows and sticks are counted in whole numbers.'],
    ['Ann', { row: 3, take: 1, turn: 0 }, 'stale-turn', 'That move was for another turn.'],
    ['Bo', { row: 3, take: 1 }, 'not-your-turn', 'It is not your turn.'],
  ])('%s playing %j at 0-2-7 gets %s, and it is still Ann’s turn', (name, move, code, message) => {
    const table = room().start();
    playOut(table, [1, 3], [2, 3]);
    const before = table.room;
    expect(table.move(name, move)).toMatchObject({ ok: false, code, message });
    expect(table.room).toBe(before);
    must(table.move('Ann', { row: 3, take: 1, turn: 2 }));
  });

  test.each([2, 4])('the game is over, with %i in the room', (count) => {
    const table = room({ rows: [1] }, ['Ann', 'Bo', 'Cy', 'Di'].slice(0, count)).start();
    playOut(table, [1, 1]);
    expect(table.move('Ann', { row: 1, take: 1 })).toMatchObject({ code: 'game-over' });
  });

  test.each([
    [{ rows: [] }, 'Nim needs 1 to 8 rows.'],
    [{ rows: Array(9).fill(1) }, 'Nim needs 1 to 8 rows.'],
    [{ rows: [3, 0] }, 'Row 2 needs'],
    [{ rows: [31] }, 'Row 1 needs'],
    [{ rows: [2.5] }, 'Row 1 needs'],
    [{ limit: 0 }, 'The most that may be taken'],
  ])('%j is an impossible set-up', (settings, message) => {
    const table = room(settings);
    const answer = table.send('Ann', { type: 'start' });
    expect(answer).toMatchObject({ code: 'impossible-setup', message: expect.stringContaining(message) });
    expect(table.view.match).toBeNull();
  });
});

describe('who moves first', () => {
  const starter = (table: Table<NimTypes>) => table.match.seats[first(table).seats[0]]!;
  const endRound = (table: Table<NimTypes>) => must(table.send('Ann', { type: 'endRound', round: table.room.round }));

  test('the person against a bot, then each in turn, in rematches too', () => {
    const table = room({ bestOf: 3 }, ['Ann'], ['hard']);
    const starters = [];
    for (let match = 0; match < 2; match++) {
      table.start();
      for (let round = 0; round < 3; round++) {
        nextRound(table);
        starters.push(starter(table).bot ?? 'Ann');
        endRound(table);
      }
      table.waitFor(() => table.match.phase === 'over');
    }
    expect(starters).toEqual(['Ann', 'hard', 'Ann', 'hard', 'Ann', 'hard']);
  });

  test('the person again when a bot takes a friend’s place', () => {
    const table = room().start();
    endRound(table);
    table.waitFor(() => table.match.phase === 'over');
    must(table.send('Bo', { type: 'leave' }));
    expect(starter(table.start()).name).toBe('Ann');
  });
});

describe('a match', () => {
  test('between two stops once one has the majority', () => {
    const table = room({ rows: [2], bestOf: 5, lastStick: 'wins' }).start();
    for (const moves of [[2], [1, 1], [2]]) {
      nextRound(table);
      for (const take of moves) playOut(table, [1, take]);
    }
    expect(table.match).toMatchObject({ finished: true, number: 3, seats: [{ points: 3 }, { points: 0 }] });
  });

  test('of five gets a bot for the odd one out, meets every pair once, and ranks by rounds won', () => {
    const table = room({ rows: [1], bestOf: 5 }, ['Ann', 'Bo', 'Cy', 'Di', 'Ed']).start();
    expect(table.match.seats.map((seat) => seat.bot)).toEqual([null, null, null, null, null, 'medium']);
    const met = new Set<string>();
    while (!table.match.finished) {
      nextRound(table);
      for (const { seats } of table.match.view!.tables) {
        met.add(seats.toSorted().join());
        if (seats[0] < 5) must(table.move(nameAt(table, seats[0]), { row: 1, take: 1 }));
      }
      table.waitFor(() => table.match.phase === 'reveal');
    }
    expect(met.size).toBe(15);
    for (const { rank, tally } of table.match.seats) {
      expect(rank).toBe(1 + table.match.seats.filter((other) => other.tally.won > tally.won).length);
      // With one stick the second player wins, so this also shows that first moves are shared out.
      expect([2, 3]).toContain(tally.won);
    }
  });

  test('pairs people with each other first', () => {
    const table = room({}, ['Ann'], ['easy']);
    must(table.join('Bo'));
    expect(first(table.start()).seats.map((seat) => nameAt(table, seat))).toEqual(['Ann', 'Bo']);
  });

  test('ended by the host has no winner at tables still playing', () => {
    const table = room({ rows: [1] }, ['Ann', 'Bo', 'Cy', 'Di']).start();
    playOut(table, [1, 1]);
    must(table.send('Ann', { type: 'endRound', round: table.room.round }));
    expect(table.match.result!.scores.map((score) => score.outcome)).toEqual(['lost', 'won', 'lost', 'lost']);
  });
});

describe('the turn clock', () => {
  test('is off for one person and 30 s for two, unless set', () => {
    const seconds = (table: Table<NimTypes>) => {
      const { deadline } = first(table.start());
      return deadline && (deadline - table.match.since) / 1000;
    };
    expect(seconds(room({}, ['Ann']))).toBeNull();
    expect(seconds(room())).toBe(30);
    expect(seconds(room({ turnClock: 'off' }))).toBeNull();
    expect(seconds(room({ turnClock: 10 }, ['Ann']))).toBe(10);
  });

  test('moves play on past someone who has dropped out, and their third missed turn forfeits', () => {
    const table = room().start();
    table.disconnect('Bo');
    playOut(table, [1, 1]);
    table.wait(29_999);
    expect(first(table).turn).toBe(1);
    table.wait(1);
    expect(first(table)).toMatchObject({ rows: [2, 5, 6], last: { row: 3, take: 1, late: true } });
    for (let turn = 0; turn < 2; turn++) {
      playOut(table, [1, 1]);
      table.wait(30_000);
    }
    expect(table.match.result!.review.tables[0]).toMatchObject({ winner: 0, moves: { length: 5 } });
  });

  test('takes added time, and stands still in a pause', () => {
    const table = room().start();
    must(table.send('Ann', { type: 'addTime', round: table.room.round, seconds: 30 }));
    must(table.send('Ann', { type: 'pause' }));
    table.wait(600_000);
    must(table.send('Ann', { type: 'resume' }));
    table.wait(59_999);
    expect(first(table).turn).toBe(0);
    table.wait(1);
    expect(first(table).turn).toBe(1);
  });

  test('a bot takes the seat of someone who leaves, and makes the pending move', () => {
    const table = room({ turnClock: 'off' }).start();
    playOut(table, [1, 1]);
    must(table.send('Bo', { type: 'leave' }));
    table.wait(2000);
    expect(first(table)).toMatchObject({ turn: 2, last: { late: false } });
  });

  test('no further round is dealt once everyone has dropped out', () => {
    const table = room({ bestOf: 5 }).start();
    for (const name of ['Ann', 'Bo']) table.disconnect(name);
    table.wait(3_600_000);
    expect(table.match).toMatchObject({ number: 1, phase: 'reveal', finished: false });
  });
});

test('the review marks the move that threw away a won position, and what would have won', () => {
  const table = room().start();
  // Ann reaches 2-5-7, then slips at 2-5-4. Bo makes no mistake after that.
  playOut(table, [1, 1], [3, 3], [1, 1], [1, 1], [2, 1], [2, 3], [3, 3], [3, 1], [2, 1]);
  const { review, scores } = table.match.result!;
  expect(review.tables[0]!.moves.flatMap(({ better }, turn) => (better ? { turn, better } : []))).toEqual([
    { turn: 2, better: { row: 1, take: 2 } },
  ]);
  expect(scores[1]).toMatchObject({ outcome: 'won', bests: { perfectRun: { value: 3 } } });
});

test('the page leaves gaps where the picked sticks stood, and takes an opponent’s from the right', () => {
  const standing = placesOf([3, 5]);
  const hand = grab(standing, { row: 1, places: [1] }, 1, 2);
  expect(hand).toEqual({ row: 1, places: [1, 4] });
  expect(thin(standing, [1, 3], hand)).toEqual([[0], [0, 2, 3]]);
});
