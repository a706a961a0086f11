// The first client of each protocol, as it was built, in the same rooms as today's.

import { seededRandom } from '@parlor/server/game/random';
import { matchTime } from '@parlor/shared/room';
import { describe, expect, onTestFinished, test } from 'vitest';
import { GAMES } from '../../games/index.ts';
import * as protocol1 from '../fixtures/protocol-1/client.js';
import * as protocol2 from '../fixtures/protocol-2/client.js';
import { FakeClock } from '../support/clock.ts';
import { lexicon } from '../support/lexicon.ts';
import { must, startServer } from '../support/server.ts';
import { STORE_KINDS, useBackend } from '../support/stores.ts';

const CLIENTS = Object.entries({ 1: protocol1, 2: protocol2 });
const CASES = CLIENTS.flatMap(([protocol, released]) => STORE_KINDS.map((kind) => [protocol, kind, released] as const));

describe.each(CASES)('the client of protocol %s on %s', (_protocol, kind, released) => {
  const backend = useBackend(kind);

  test.each(GAMES.map((game) => [game.info.id, game]))('plays %s beside today’s client', async (id, game) => {
    const shared = { ...backend.place(), clock: new FakeClock() };
    const one = await startServer(shared);
    const two = kind === 'redis' ? await startServer(shared) : one;
    const ann = await one.host();
    const statuses = new Set<string>();
    async function joinReleased(url: string, as: string, transports?: string[]) {
      const client = new released.ParlorClient({ url, token: released.newToken(), transports });
      onTestFinished(() => client.close());
      must(await client.join({ code: ann.code, as, name: 'Old' }));
      // It dials again at any gap in `seq`.
      client.subscribe(({ status }) => statuses.add(status));
      return client;
    }
    const bob = await joinReleased(two.url, 'player');
    const watchers = [await joinReleased(one.url, 'watcher', ['polling']), await two.join(ann.code, 'New', 'watcher')];
    must(await ann.send({ type: 'choose', game: id }));
    await one.start(ann, bob, ...watchers);
    const agree = async () => {
      for (const each of [bob, ...watchers]) await expect.poll(() => each.state.room).toEqual(ann.state.room);
    };

    const random = seededRandom(id);
    const movers = new Set();
    for (const client of [ann, bob, ann, bob, ann, bob]) {
      const { room, you } = client.state;
      const now = matchTime(room.match.clock, client.now());
      const move = room.match.view && game.bot.move({ ...room.match, ...you, level: 'easy', now, lexicon, random });
      if (!move) continue;
      must(await client.move(move));
      expect(client.state.room).not.toEqual(room);
      movers.add(client);
      await expect.poll(() => ann.state.room).toEqual(client.state.room);
      await agree();
    }
    await ann.send({ type: 'endRound', round: 1 });
    await agree();
    expect([movers.size, bob.state.room.match.phase, [...statuses]]).toEqual([2, 'reveal', ['live']]);
  });
});

test('hello names the protocol that was asked for, and `seq` goes on from each snapshot', async () => {
  const server = await startServer();
  const ann = await server.host();
  const socket = server.socket();
  const heard = [];
  socket.onAny((...args) => heard.push(args));
  const joined = must(await socket.emitWithAck('join', { code: ann.code, as: 'player', name: 'Bob' }));
  must(await socket.emitWithAck('command', { id: '1', type: 'setPlaying', playing: false }));
  expect(heard).toEqual([
    ['hello', { protocol: 1, build: expect.any(String) }],
    ['patch', joined.seq + 1, [['/members/1/playing', false]]],
  ]);
  expect((await socket.emitWithAck('sync', {})).seq).toBe(joined.seq + 1);
});
