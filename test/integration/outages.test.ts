// No player pays for a store or a node that is slow or away.

import { GRACE_MS } from '@parlor/server/room/deadlines';
import { OUTAGE_MS } from '@parlor/server/room/match/outages';
import { encodeSnapshot, readRoom } from '@parlor/server/runtime/room-format';
import { matchTime } from '@parlor/shared/room';
import { describe, expect, test, vi } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import { eventually } from '../support/redis.ts';
import { must, startServer, wordsOnBoard } from '../support/server.ts';
import { openTestStore, STORE_KINDS, useBackend } from '../support/stores.ts';

const timeLeft = ({ state }, clock) => state.room.match.until - matchTime(state.room.match.clock, clock.now());
const AWAY_MS = 600_000;

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);

  /** Ann has thought for 20 s without a move. */
  async function round() {
    const shared = { ...backend.place(), clock: new FakeClock() };
    const store = await openTestStore(shared);
    const server = await startServer({ store, clock: shared.clock, logLevel: 'silent' });
    const ann = await server.host();
    await server.start(ann);
    const { clock } = shared;
    const dealtAt = clock.now();
    // A node does its rounds between real round trips, so the clock is turned a little at a time.
    await eventually('a pulse is stored', async () => {
      await clock.advance(1000);
      const { changedAt } = (await readRoom(store.rooms, ann.code)).room;
      return changedAt >= dealtAt + 20_000 && clock.now() - changedAt <= 2000;
    });
    return { shared, clock, store, server, ann, left: timeLeft(ann, clock) };
  }

  function fail(store) {
    const down = () => Promise.reject(new Error('down'));
    return ['append', 'since', 'load'].map((name) => vi.spyOn(store.rooms, name).mockImplementation(down));
  }

  async function expectTimeBack(server, { ann, clock, left }) {
    const back = await server.join(ann.code, 'Ann', 'player', { token: ann.token });
    expect(back.state.room.match.phase).toBe('playing');
    expect(timeLeft(back, clock) - left).toBeGreaterThanOrEqual(0);
    expect(timeLeft(back, clock) - left).toBeLessThan(OUTAGE_MS);
    must(await back.move({ word: wordsOnBoard(back)[0] }));
  }

  test('a round gets back the time for which the store was away', async () => {
    const played = await round();
    const spies = fail(played.store);
    await played.clock.jump(AWAY_MS);
    await eventually('the store has been tried', () => spies.some(({ mock }) => mock.calls.length > 0));
    await played.clock.advance(0);
    for (const spy of spies) spy.mockRestore();
    await expectTimeBack(played.server, played);
  });

  test.each(['shut down', 'died'])('a round gets back the time for which its only node had %s', async (how) => {
    const played = await round();
    if (how === 'died') fail(played.store);
    await played.server.close();
    played.ann.close();
    await played.clock.jump(AWAY_MS);
    await expectTimeBack(await startServer(played.shared), played);
  });

  test('a round gets nothing back for a player who is away', async () => {
    const { ann, clock, server, store, left } = await round();
    ann.close();
    await eventually('she is away', async () => !(await readRoom(store.rooms, ann.code)).room.members[0].link);
    await clock.jump(30_000);
    const back = await server.join(ann.code, 'Ann', 'player', { token: ann.token });
    expect(timeLeft(back, clock)).toBe(left - 30_000);
  });

  test('a room whose game is gone opens in its lobby', async () => {
    const { ann, store, server } = await round();
    const { room } = await readRoom(store.rooms, ann.code);
    const stored = { ...room, code: 'BCDF', game: 'ludo', match: { ...room.match, game: 'ludo' } };
    await store.rooms.create('BCDF', { version: 0, id: 'first', data: encodeSnapshot(stored) }, AWAY_MS, null);
    const back = await server.join('BCDF', 'Ann', 'player', { token: ann.token });
    expect(back.state.room).toMatchObject({ match: null, next: { game: 'boggle' }, members: [{ name: 'Ann' }] });
    await server.start(back);
  });
});

describe('nodes that share a Redis', () => {
  const backend = useBackend('redis');

  test('count a move that reached a slow one in time, though the other’s timer has run out', async () => {
    const shared = { ...backend.place(), clock: new FakeClock() };
    const slowStore = await openTestStore(shared);
    const [quick, slow] = [await startServer(shared), await startServer({ store: slowStore, clock: shared.clock })];
    const ann = await quick.host();
    const bob = await slow.join(ann.code, 'Bob');
    await quick.start(ann, bob);
    await shared.clock.jump(timeLeft(ann, shared.clock) - 100);
    const [first, last] = wordsOnBoard(bob);
    must(await bob.move({ word: first }));

    let release = () => {};
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    const append = slowStore.rooms.append.bind(slowStore.rooms);
    const spy = vi.spyOn(slowStore.rooms, 'append').mockImplementation((...args) => held.then(() => append(...args)));
    const move = bob.move({ word: last });
    await eventually('the move has arrived', () => spy.mock.calls.length > 0);
    await shared.clock.jump(100 + GRACE_MS + 1000);
    // Queued behind the quick node's tick.
    must(await ann.send({ type: 'setName', name: 'Anna' }));
    release();

    must(await move);
    const { room } = await ann.until(({ room }) => room.match.phase === 'reveal');
    expect(room.match.result.review.sheets[1].words).toEqual([first, last]);
  });
});
