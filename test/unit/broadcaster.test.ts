import { CommitScheduler } from '@parlor/server/runtime/commit-scheduler';
import { Broadcaster, GATHER_MS } from '@parlor/server/sync/broadcaster';
import { expect, test } from 'vitest';
import { solve } from '../../games/boggle/server/solver.ts';
import { FakeClock } from '../support/clock.ts';
import { lexicon } from '../support/lexicon.ts';
import { must, Table } from '../support/table.ts';

/** Each write takes `writeMs` of the clock. */
function watch(game: string, { busy = true, spectators = 1, writeMs = 0 } = {}) {
  const table = new Table({ game, people: ['Ann', 'Bob'] }).start();
  const clock = new FakeClock();
  const writes: string[][] = [];
  const localClock = { now: () => clock.now() + writes.length * writeMs, after: clock.after };
  const sendPatch = (_patch, group) => writes.push(group.map(({ id }) => id));
  const gameThrew = () => expect.unreachable();
  const broadcaster = new Broadcaster(
    { games: table.world.games, localClock, isBusy: () => busy, gameThrew },
    table.room,
  );
  const subscribe = (id: string, role: string) => {
    const subscriber = {
      connection: id,
      channel: { id, encoding: '', sendPatch },
      playerId: id,
      role,
      name: null,
      close() {},
    };
    broadcaster.add(subscriber);
    return subscriber;
  };
  const [ann] = ['Ann', 'Bob'].map((id) => subscribe(id, 'player'));
  for (let index = 0; index < spectators; index++) subscribe(`S${index}`, 'watcher');
  broadcaster.audienceSize = spectators;
  table.onChange = () => broadcaster.publish(table.room, [ann]);
  const words = game === 'boggle' ? solve(table.match.view.board, lexicon.board.all, 3) : [];
  const findWord = () => must(table.move('Ann', { word: words.pop().word }));
  return { table, clock, writes, findWord, answer: () => broadcaster.advance(ann) };
}

test('a busy node tells the mover at once, and gathers a race’s progress for the others into one write', async () => {
  const { clock, writes, findWord, answer } = watch('boggle');
  for (const index of [0, 1]) {
    findWord();
    expect(answer()).toEqual({ room: [], you: [[['own', 'words', index], expect.any(String)]] });
    await clock.advance(100);
  }
  expect(writes).toEqual([]);
  await clock.advance(GATHER_MS - 200);
  expect([writes, clock.pending]).toEqual([[['Ann', 'Bob', 'S0']], 0]);
});

test('an answer that ends the gathering brings the mover the progress that they had not been sent', () => {
  const { table, findWord, answer } = watch('boggle');
  findWord();
  answer();
  must(table.send('Ann', { type: 'addTime', round: 1, seconds: 5 }));
  expect(answer().room).toContainEqual([['match', 'view', 'counts', 0], 1]);
});

test('a quiet node gathers nothing', () => {
  const { writes, findWord } = watch('boggle', { busy: false });
  findWord();
  expect(writes).toEqual([['Bob', 'S0']]);
});

test.each([
  ['a turn', 'nim', (table) => table.move('Ann', { row: 1, take: 1 })],
  ['a pause', 'boggle', (table) => table.send('Ann', { type: 'pause' })],
  ['more time', 'boggle', (table) => table.send('Ann', { type: 'addTime', round: 1, seconds: 5 })],
  ['the results', 'boggle', (table) => table.send('Ann', { type: 'endRound', round: 1 })],
])('nobody waits for %s', (_what, game, act) => {
  const { table, writes } = watch(game);
  must(act(table));
  expect(writes.flat()).toEqual(['Bob', 'S0']);
});

test('a crowd is written to a slice at a time', async () => {
  const { table, clock, writes } = watch('nim', { spectators: 1000, writeMs: 5 });
  must(table.move('Ann', { row: 1, take: 1 }));
  expect(writes).toHaveLength(2);
  await clock.advance(100);
  expect([writes.flat().length, new Set(writes.flat()).size]).toEqual([1001, 1001]);
});

test('a crowd rests between updates, while the players get their turns at once', async () => {
  const { table, clock, writes } = watch('nim', { spectators: 1000 });
  must(table.move('Ann', { row: 1, take: 1 }));
  writes.length = 0;
  must(table.move('Bob', { row: 2, take: 1 }));
  await clock.advance(100);
  expect(writes.splice(0)).toEqual([['Bob']]);
  await clock.advance(1);
  expect(writes.flat().filter((id) => id.startsWith('S'))).toHaveLength(1000);
});

test('a pile of background work does not keep a player waiting for more than a slice', async () => {
  const clock = new FakeClock();
  const ran: string[] = [];
  const scheduler = new CommitScheduler({ now: () => clock.now() + 5 * ran.length, after: clock.after });
  for (let task = 0; task < 50; task++) {
    scheduler.later(() => ran.push('round') === 3 && scheduler.soon(() => ran.push('move')));
  }
  await clock.advance(100);
  expect([ran.length, ran.indexOf('move')]).toEqual([51, 4]);
});
