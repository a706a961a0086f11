import { ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import { GRACE_MS } from '@parlor/server/room/deadlines';
import { OUTAGE_MS } from '@parlor/server/room/match/outages';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import { spawnServer } from '../support/process.ts';
import { must, startServer, wordsOnBoard } from '../support/server.ts';
import { STORE_KINDS, useBackend } from '../support/stores.ts';

const found = (client) => JSON.stringify(client.state.you.own.words);

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);

  test('three play, one watches, and all stay for the rematch', async () => {
    const server = await startServer(backend.place());
    const ann = await server.host();
    const others = [await server.join(ann.code.toLowerCase(), 'Bob'), await server.join(` ${ann.code} `, 'Cy')];
    const dee = await server.join(ann.code, 'Dee', 'watcher');
    await ann.until(({ audience }) => audience.names.includes('Dee'));
    await server.start(ann, dee, ...others);

    const [first, second] = wordsOnBoard(ann);
    for (const word of [first, second]) must(await ann.move({ word }));
    must(await others[0].move({ word: first }));
    expect(await dee.move({ word: first })).toMatchObject({ code: 'not-a-player' });
    await dee.until(({ room }) => String(room.match.view.counts) === '2,1,0');

    await server.clock.jump(180_000 + GRACE_MS);
    for (const each of [ann, dee, ...others]) await each.until(({ room }) => room.match.finished);
    expect(dee.state.room.match.seats.map((seat) => seat.rank)).toEqual([1, 2, 2]);
    expect(dee.state.room).toEqual(ann.state.room);

    await server.start(ann, dee, ...others);
    expect(dee.state.room.match.view.counts).toEqual([0, 0, 0]);
  });

  test('kill -9 loses no acknowledged word, and what was sent meanwhile arrives once', async () => {
    const { dataDir, redisUrl = '', redisPrefix } = backend.place();
    const server = await spawnServer({ env: { DATA_DIR: dataDir, REDIS_URL: redisUrl, REDIS_PREFIX: redisPrefix } });
    const ann = new ParlorClient({ url: server.url, token: newToken() });
    onTestFinished(async () => {
      ann.close();
      await server.stop();
    });
    must(await ann.join({ code: must(await ann.create()).code, as: 'player', name: 'Ann' }));
    must(await ann.send({ type: 'start' }));
    const { room } = await ann.until((state) => state.room.match.view);
    const words = wordsOnBoard(ann).slice(0, 25);
    for (const word of words.slice(0, 3)) must(await ann.move({ word }));

    const sent = words.slice(3).map((word) => ann.move({ word }));
    await server.kill();
    await ann.until(({ status }) => status === 'reconnecting');
    await server.start();
    for (const answer of await Promise.all(sent)) must(answer);
    await ann.until(({ status }) => status === 'live');
    expect(ann.state.room.match).toMatchObject({ until: room.match.until, view: { counts: [25] } });
    // The round gets its time back if a busy machine has made the restart an outage, and only then.
    const given = ann.state.room.match.clock.offset - room.match.clock.offset;
    expect(ann.state.room.match.clock.pausedAt).toBeNull();
    expect(given === 0 || (given > OUTAGE_MS && given <= ann.now() - room.match.clock.offset)).toBe(true);
  });
});

test('an unknown and an expired room each say which it is', async () => {
  const server = await startServer();
  const ann = await server.host();
  const other = ann.code === 'BCDF' ? 'BCDG' : 'BCDF';
  expect(await server.client().join({ code: other, as: 'tv' })).toMatchObject({ code: 'room-unknown' });
  await server.clock.jump(24 * 3_600_000 + 1);
  expect((await ann.until(({ status }) => status === 'closed')).reason.code).toBe('room-expired');
  expect(await server.client().join({ code: ann.code, as: 'tv' })).toMatchObject({ code: 'room-expired' });
});

test('a room that nobody ever joined is gone within the hour', async () => {
  const server = await startServer();
  const { code } = must(await server.client().create());
  await server.clock.jump(3_600_001);
  expect(await server.client().join({ code, as: 'tv' })).toMatchObject({ code: 'room-expired' });
});

test('a second tab takes the seat, words and all; a watching tab and a TV do not', async () => {
  const server = await startServer();
  const first = await server.host();
  await server.start(first);
  const { token, code } = first;
  for (const as of ['watcher', 'tv'] as const) {
    expect((await server.join(code, 'Ann', as, { token })).state.you).toBeNull();
  }
  const [word] = wordsOnBoard(first);
  must(await first.move({ word }));

  const second = await server.join(code, '', 'player', { token });
  expect(found(second)).toContain(word);
  expect((await first.until(({ status }) => status === 'closed')).reason.code).toBe('displaced');
  must(await first.join({ code, as: 'player' }));
  await second.until(({ status }) => status === 'closed');
});

test('a command with an id of its own counts once, though a later client sends it again', async () => {
  const server = await startServer();
  const ann = await server.host();
  must(await ann.send({ type: 'addBot' }, { id: 'once' }));
  const later = await server.join(ann.code, 'Ann', 'player', { token: ann.token });
  must(await later.send({ type: 'addBot' }, { id: 'once' }));
  expect(later.state.room!.members).toHaveLength(2);
});

test('a room made for a TV is hosted by the first phone, and a spectator can sit down', async () => {
  const server = await startServer();
  const tv = server.client();
  const { code } = must(await tv.create());
  must(await tv.join({ code, as: 'tv' }));
  const ann = await server.join(code, 'Ann', 'watcher');
  await tv.until(({ audience }) => audience.count === 1);
  must(await ann.join({ code, as: 'player', name: 'Ann' }));
  await tv.until(({ room, audience }) => room.hostId === ann.state.you.id && audience.count === 0);
});

test('a removed player is told so, and a newcomer gets in once the host agrees', async () => {
  const server = await startServer();
  const ann = await server.host();
  const bob = await server.join(ann.code, 'Bob');
  must(await ann.send({ type: 'remove', member: bob.state.you.id }));
  expect((await bob.until(({ status }) => status === 'closed')).reason.code).toBe('removed');

  const cy = server.client({ timers: server.clock });
  const joining = cy.join({ code: ann.code, as: 'player', name: 'Cy' });
  await cy.until(({ status }) => status === 'knocking');
  expect(cy.state.room).toBeNull();
  const { you } = await ann.until((state) => state.you.knocks.length > 0);
  must(await ann.send({ type: 'admit', member: you.knocks[0].id, allow: true }));
  await server.clock.jump(1500);
  expect(must(await joining).room.members).toHaveLength(2);
});

test('reactions reach everyone, at a limited rate, until the host turns them off', async () => {
  const server = await startServer();
  const ann = await server.host();
  const dee = await server.join(ann.code, 'Dee', 'watcher');
  const heard = new Promise((resolve) => ann.onReaction(resolve));
  const answers = await Promise.all(Array.from({ length: 6 }, () => dee.react('👏')));
  expect(await heard).toEqual({ emoji: '👏', name: 'Dee' });
  expect(answers.map((answer) => answer.ok || answer.code)).toEqual([true, true, true, true, true, 'slow-down']);
  must(await ann.send({ type: 'setOptions', options: { reactions: false } }));
  expect(await ann.react('🔥')).toMatchObject({ code: 'reactions-off' });
});

test('no frame to an opponent or a spectator holds a word or a token before the reveal', async () => {
  const server = await startServer({ seed: 'frames' });
  const ann = await server.host();
  const frames: string[] = [];
  const spies = ['player', 'watcher', 'tv'].map((as) => {
    const socket = server.socket();
    socket.io.engine.on('packet', ({ data }) => frames.push(String(data)));
    return { socket, enter: () => socket.emitWithAck('join', { code: ann.code, as, name: `Spy ${as}` }) };
  });
  const look = async () => {
    for (const spy of spies) must(await spy.socket.emitWithAck('sync', {}));
    return frames.join('\n');
  };
  for (const spy of spies) must(await spy.enter());
  await server.start(ann);
  const { board } = ann.state.room.match.view;
  const harmless = await look();
  const words = wordsOnBoard(ann).filter((word) => word.length > 3 && !harmless.includes(word));
  for (const word of words.slice(0, 10)) must(await ann.move({ word }));
  for (const spy of spies) must(await spy.enter());

  const during = await look();
  expect(during).toContain(JSON.stringify(board));
  expect([ann.token, ...words].filter((secret) => during.includes(secret))).toEqual([]);
  must(await ann.send({ type: 'endRound', round: 1 }));
  expect(await look()).toContain(words[0]);
});

test('a client whose clock is ten minutes off reads the server’s', async () => {
  const server = await startServer();
  const timers = { now: () => server.clock.now() - 600_000, after: server.clock.after };
  expect((await server.host('Ann', { timers })).now()).toBe(server.clock.now());
});

test('a client whose device has slept sets its clock again', async () => {
  const server = await startServer();
  const awake = new FakeClock();
  const ann = await server.host('Ann', { timers: { now: awake.now, after: awake.after, wall: server.clock.now } });
  await server.clock.jump(20_000);
  // One beat of the client. With more, the answer would seem slow, and the clock be set less exactly.
  await awake.advance(250);
  await expect.poll(() => ann.now()).toBe(server.clock.now());
});

test('polling works where WebSocket does not', async () => {
  const server = await startServer();
  const ann = await server.host('Ann', { transports: ['polling'] });
  await server.start(ann);
  const [word] = wordsOnBoard(ann);
  must(await ann.move({ word }));
  expect(found(ann)).toContain(word);
});
