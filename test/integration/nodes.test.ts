// Faults that can be staged exactly. test/chaos throws them, and more, at real processes.

import { socketDial } from '@parlor/client/api/connection';
import { newToken } from '@parlor/client/api/token';
import { GRACE_MS } from '@parlor/server/room/deadlines';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import { eventually } from '../support/redis.ts';
import { startRelay } from '../support/relay.ts';
import { must, startServer, wordsOnBoard } from '../support/server.ts';
import { openTestStore, useBackend } from '../support/stores.ts';

const counts = (client) => client.state.room.match.view.counts;

async function relayTo(port: number) {
  const relay = await startRelay(() => port);
  onTestFinished(() => relay.close());
  return relay;
}

/** Turns the clock a second at a time until something holds, since a node does its rounds between real round trips. */
const inTime = (clock, what, check) =>
  eventually(what, async () => (await check()) || void (await clock.advance(1000)));

/** Freezes the node, as the client sees it. */
async function msToLeave(client, relay, timers) {
  relay.silence();
  const began = timers.now();
  while (client.state.status === 'live') await timers.advance(250);
  return timers.now() - began;
}

describe('nodes that share a Redis', () => {
  const backend = useBackend('redis');

  async function twoNodes() {
    const shared = { ...backend.place(), clock: new FakeClock() };
    const [one, two] = [await startServer(shared), await startServer(shared)];
    const ann = await one.host();
    const bob = await two.join(ann.code, 'Bob');
    return { ...shared, one, two, ann, bob };
  }

  test.each([
    ['player', 'match'],
    ['player', 'lobby'],
    ['watcher', 'match'],
  ])(
    'are left within three seconds of freezing by a %s in a %s, though one had lost sight of its peers',
    async (role, place) => {
      const { one, two, ann, bob } = await twoNodes();
      if (place === 'match') await one.start(ann, bob);
      const relay = await relayTo(two.port);
      const timers = new FakeClock();
      const url = `http://127.0.0.1:${relay.port}`;
      const dial = socketDial(url, newToken(), { transports: ['websocket'] });
      let hellos = 0;
      const cy = await two.join(ann.code, 'Cy', role, {
        timers,
        dial: (handlers, ...rest) =>
          dial(
            { ...handlers, hello: (hello) => handlers.hello(hellos++ ? { ...hello, hasPeers: undefined } : hello) },
            ...rest,
          ),
      });
      for (let freeze = 0; freeze < 3; freeze++) {
        expect(await msToLeave(cy, relay, timers)).toBeLessThanOrEqual(2500);
        await timers.advance(100);
        await cy.until(({ status }) => status === 'live');
      }
    },
  );

  test('are left as quickly by a client who came when there was only one', async () => {
    const shared = { ...backend.place(), clock: new FakeClock() };
    const one = await startServer(shared);
    const ann = await one.host();
    const relay = await relayTo(one.port);
    const timers = new FakeClock();
    const dial = socketDial(`http://127.0.0.1:${relay.port}`, newToken(), { transports: ['websocket'] });
    let told = false;
    const bob = await one.join(ann.code, 'Bob', 'player', {
      timers,
      dial(handlers, ...rest) {
        const peers = () => {
          told = true;
          handlers.peers();
        };
        return dial({ ...handlers, peers }, ...rest);
      },
    });
    await startServer(shared);
    await inTime(shared.clock, 'news of the second node', () => told);
    expect(await msToLeave(bob, relay, timers)).toBeLessThanOrEqual(2500);
  });

  test('serve one room, with its spectators and reactions, and lose no move to a race', async () => {
    const { one, two, ann, bob } = await twoNodes();
    const dee = await two.join(ann.code, 'Dee', 'watcher');
    await ann.until(({ audience }) => audience.names.includes('Dee'));
    const heard = new Promise((resolve) => ann.onReaction(resolve));
    must(await dee.react('🔥'));
    expect(await heard).toEqual({ emoji: '🔥', name: 'Dee' });

    await one.start(ann, bob, dee);
    const words = wordsOnBoard(ann).slice(0, 25);
    await Promise.all(
      [ann, bob].map((player) => Promise.all(words.map(async (word) => must(await player.move({ word }))))),
    );
    for (const each of [ann, bob, dee]) await each.until(() => String(counts(each)) === '25,25');
    expect(ann.state.room).toEqual(dee.state.room);
  });

  test('hand a seat from a tab on one to a tab on the other', async () => {
    const { two, ann } = await twoNodes();
    await two.join(ann.code, 'Ann', 'player', { token: ann.token });
    expect((await ann.until(({ status }) => status === 'closed')).reason.code).toBe('displaced');
  });

  test('pass on the clients of one that shuts down, with every move counted once', async () => {
    const { one, two, ann } = await twoNodes();
    const token = newToken();
    const urls = [one.url];
    const cy = await one.join(ann.code, 'Cy', 'player', {
      dial: (...args) => socketDial(urls.shift() ?? two.url, token)(...args),
    });
    await one.start(ann, cy);
    const sent = wordsOnBoard(cy)
      .slice(0, 25)
      .map((word) => cy.move({ word }));
    await sent[0];
    await one.close();
    for (const answer of await Promise.all(sent)) must(answer);
    expect(counts(cy)).toEqual([0, 0, 25]);
  });

  test('count a move once when the reply from Redis is lost', async () => {
    const place = backend.place();
    const relay = await relayTo(Number(new URL(place.redisUrl).port));
    const server = await startServer({ ...place, redisUrl: `redis://127.0.0.1:${relay.port}`, logLevel: 'silent' });
    const ann = await server.host();
    await server.start(ann);
    const [word] = wordsOnBoard(ann);
    const lost = relay.loseReplyTo(/receipts/);
    expect(await ann.move({ word })).toMatchObject({ ok: true });
    await lost;
    expect(counts(ann)).toEqual([1]);
  });

  test('show a dead node’s players as away, find a stand-in, and end the round', async () => {
    const clock = new FakeClock();
    const place = backend.place();
    const store = await openTestStore({ ...place, clock });
    const [dying, living] = [
      await startServer({ store, clock, logLevel: 'silent' }),
      await startServer({ ...place, clock }),
    ];
    const ann = await dying.host();
    const bob = await living.join(ann.code, 'Bob');
    await dying.start(ann, bob);
    await store.close();
    await inTime(clock, 'a stand-in', () => bob.state.room.standInId);
    expect(bob.state.room.members.map((member) => member.away)).toEqual([true, false]);
    await clock.jump(180_000);
    await bob.until(({ room }) => room.match.finished);
  });

  test('finish and record a match in a room that nobody holds', async () => {
    const clock = new FakeClock();
    const place = backend.place();
    const store = await openTestStore({ ...place, clock });
    const [dying, other] = [
      await startServer({ store, clock, logLevel: 'silent' }),
      await startServer({ ...place, clock }),
    ];
    const ann = await dying.host();
    await dying.start(ann);
    await store.close();
    await clock.jump(180_000 + GRACE_MS);
    const page = `${other.url}api/matches/${ann.state.room.match.id}`;
    await inTime(clock, 'the match to be recorded', async () => (await fetch(page)).ok);
    expect(await (await fetch(`${other.url}api/totals`)).json()).toMatchObject({ totals: { rounds: 1 } });
  });
});

test('nothing is acknowledged or shown until the store has it', async () => {
  const clock = new FakeClock();
  const store = await openTestStore({ clock });
  const server = await startServer({ store, clock, logLevel: 'silent' });
  const ann = await server.host();
  const watcher = server.socket();
  must(await watcher.emitWithAck('join', { code: ann.code, as: 'tv' }));
  await server.start(ann);

  const { append } = store.rooms;
  store.rooms.append = () => Promise.reject(new Error('The disk is full.'));
  let answer: unknown;
  const moved = ann.move({ word: wordsOnBoard(ann)[0] }).then((given) => (answer = given));
  await ann.until(({ status }) => status === 'reconnecting');
  expect((await watcher.emitWithAck('sync', {})).room.match.view.counts).toEqual([0]);
  expect([answer, counts(ann)]).toEqual([undefined, [0]]);

  store.rooms.append = append;
  expect(await moved).toMatchObject({ ok: true });
  expect(counts(ann)).toEqual([1]);
});

test('a command does not overtake one that the store failed to take', async () => {
  const clock = new FakeClock();
  const store = await openTestStore({ clock });
  const socket = (await startServer({ store, clock, logLevel: 'silent' })).socket();
  const request = { code: (await socket.emitWithAck('create', {})).code, as: 'player', name: 'Ann' };
  must(await socket.emitWithAck('join', request));
  const choose = () => socket.emitWithAck('command', { id: 'first', type: 'choose', game: 'nim' });
  const start = () => socket.emitWithAck('command', { id: 'second', type: 'start' });

  vi.spyOn(store.rooms, 'append').mockRejectedValueOnce(new Error('Timed out.'));
  expect([(await choose()).code, (await start()).code]).toEqual(['unavailable', 'unavailable']);
  must(await socket.emitWithAck('join', request));
  expect([await choose(), await start()]).toEqual([{ ok: true }, { ok: true }]);
});

test('a client gives up on a silent connection within 10 s', async () => {
  const server = await startServer();
  const relay = await relayTo(server.port);
  const timers = new FakeClock();
  const ann = await server.host('Ann', { url: `http://127.0.0.1:${relay.port}`, timers });
  relay.silence();
  for (let second = 0; second < 9 && ann.state.status === 'live'; second++) await timers.advance(1000);
  expect(ann.state.status).toBe('reconnecting');
  await timers.advance(100);
  expect(await ann.send({ type: 'addBot' })).toEqual({ ok: true });
});

test('a client grows more patient with a server that keeps being slow', async () => {
  const server = await startServer();
  const relay = await relayTo(server.port);
  const timers = new FakeClock();
  const ann = await server.host('Ann', { url: `http://127.0.0.1:${relay.port}`, timers });
  const waits = [];
  for (let round = 0; round < 3; round++) {
    relay.silence();
    const began = timers.now();
    const sent = ann.send({ type: 'lobby' });
    while (ann.state.status === 'live') await timers.advance(100);
    waits.push(Math.round((timers.now() - began) / 1000));
    await timers.advance(100);
    must(await sent);
  }
  expect(waits).toEqual([3, 3, 5]);
});

test('someone whose goodbye goes unanswered does not knock to say it again', async () => {
  const server = await startServer();
  const relay = await relayTo(server.port);
  const ann = await server.host();
  const bob = await server.join(ann.code, 'Bob', 'player', {
    url: `http://127.0.0.1:${relay.port}`,
    transports: ['websocket'],
  });
  must(await ann.send({ type: 'setOptions', options: { approval: true } }));
  await bob.until(({ room }) => room.options.approval);
  // Frames from a client are masked, so the trap is for whatever comes next.
  relay.loseReplyTo(/[\s\S]/);
  await bob.leave();
  expect(bob.state.status).toBe('idle');
  await ann.until(({ room }) => room.members.length === 1);
});

test('a node lets go of a room, and its timers, when everyone has gone', async () => {
  const server = await startServer({ metricsToken: 'secret' });
  const metrics = async () =>
    (await fetch(`${server.url}metrics`, { headers: { authorization: 'Bearer secret' } })).text();
  const timers = server.clock.pending;
  const ann = await server.host();
  await server.start(ann);
  expect(await metrics()).toMatch(/^parlor_rooms 1$/m);
  await ann.leave();
  await inTime(server.clock, 'the room to go', async () => /^parlor_rooms 0$/m.test(await metrics()));
  await eventually('the timers to go', () => server.clock.pending === timers);
});
