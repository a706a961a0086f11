import { once } from 'node:events';
import { connect } from 'node:net';
import { newToken } from '@parlor/client/api/token';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/redis.ts';
import { must, startServer, wordsOnBoard } from '../support/server.ts';

const times = <T>(count: number, make: (index: number) => T) =>
  Promise.all(Array.from({ length: count }, (_, i) => make(i)));
const next = (socket, event) => new Promise((resolve) => socket.once(event, resolve));
const SLOW_DOWN = {
  code: 'slow-down',
  message: expect.stringMatching(/Try again in \d+ second/),
  retryAfterMs: expect.any(Number),
};

test('300 people from one address all get in, with the default limits', async () => {
  const server = await startServer();
  const ann = await server.host();
  const answers = await times(299, (index) =>
    server
      .socket()
      .emitWithAck('join', { code: ann.code, as: index < 99 ? 'player' : 'watcher', name: `Pupil ${index}` }),
  );
  expect(answers.filter((answer) => !answer.ok)).toEqual([]);
  await ann.until(({ room, audience }) => room.members.length === 100 && audience.count === 200);
});

describe('past a limit', () => {
  test('on commands, that connection waits and no other', async () => {
    const server = await startServer({ commandsPerSecond: 2 });
    const [noisy, quiet] = [server.socket(), server.socket()];
    const answers = await times(9, () => noisy.emitWithAck('time', {}));
    expect(answers.filter((answer) => !answer.ok)).toMatchObject([{ ok: false, ...SLOW_DOWN }]);
    must(await quiet.emitWithAck('time', {}));
    await server.clock.jump(answers[8].retryAfterMs);
    must(await noisy.emitWithAck('time', {}));
  });

  test('on new rooms, each address has its own count behind a proxy, and a forged header changes nothing', async () => {
    const server = await startServer({ roomsPerAddress: 1, trustProxy: 1 });
    const create = (from) => server.socket({ extraHeaders: { 'x-forwarded-for': from } }).emitWithAck('create', {});
    for (const from of ['192.0.2.1', '192.0.2.2', '2001:db8::1']) must(await create(from));
    for (const from of [
      '192.0.2.1',
      '192.0.2.9, 192.0.2.1',
      '192.0.2.1:51234',
      '::ffff:192.0.2.2',
      '2001:db8:0:0:5::9',
      '[2001:db8::7]:443',
    ]) {
      expect(await create(from)).toMatchObject(SLOW_DOWN);
    }
  });

  test('on guests, newcomers wait and those who have been in come back', async () => {
    const server = await startServer({ guestsPerAddress: 1 });
    const ann = await server.host();
    expect(await server.client().join({ code: ann.code, as: 'player', name: 'Bob' })).toMatchObject(SLOW_DOWN);
    await server.join(ann.code, 'Ann', 'player', { token: ann.token });
  });

  test('on wrong codes, a right one tells nothing, but players still reconnect', async () => {
    const server = await startServer({ wrongCodesPerAddress: 2 });
    const { code, token } = await server.host();
    for (const wrong of ['BBBBB', 'CCCCC']) await server.client().join({ code: wrong, as: 'tv' });
    for (const resume of [false, true]) {
      for (const tried of [code, 'DDDDD']) {
        expect(await server.client().join({ code: tried, as: 'tv', resume })).toMatchObject(SLOW_DOWN);
      }
    }
    must(
      await server.socket({ auth: { protocol: 2, token } }).emitWithAck('join', { code, as: 'player', resume: true }),
    );
  });

  test('on connections, the next is told so', async () => {
    const server = await startServer({ connectionsPerAddress: 1 });
    await server.host();
    expect(await server.client().create()).toMatchObject(SLOW_DOWN);
  });

  test('on rooms per node, those that it holds go on', async () => {
    const server = await startServer({ maxRooms: 1 });
    const ann = await server.host();
    expect(await server.client().create()).toMatchObject({ code: 'server-full', retryAfterMs: 60_000 });
    await server.join(ann.code, 'Bob');
  });

  test('on API requests, the answer is 429 with Retry-After', async () => {
    const { url } = await startServer({ requestsPerAddress: 1 });
    const [first, second] = [await fetch(`${url}api/info`), await fetch(`${url}api/info`)];
    expect([first.status, second.status, second.headers.get('retry-after')]).toEqual([200, 429, '60']);
  });

  test('on message size, the connection is closed', async () => {
    const socket = (await startServer()).socket();
    socket.emit('join', { code: 'x'.repeat(20_000) });
    expect(await next(socket, 'disconnect')).toMatch(/transport/);
  });
});

test('a flood of non-words pauses that player for five seconds, and nobody else', async () => {
  const server = await startServer();
  const ann = await server.host();
  const bob = await server.join(ann.code, 'Bob');
  await server.start(ann, bob);
  const [word] = wordsOnBoard(ann);
  const answers = await times(40, (index) => ann.move({ word: index === 39 ? word : 'zzzzz' }));
  expect(answers.findIndex((answer) => answer.code === 'slow-down')).toBe(15);
  expect(answers[39]).toMatchObject({ code: 'slow-down', retryAfterMs: 5000 });
  must(await bob.move({ word }));
  await server.clock.jump(5000);
  must(await ann.move({ word }));
});

test('a socket is refused from another site, with a bad token or with another protocol', async () => {
  const server = await startServer({ publicUrl: 'https://example.org/' });
  for (const origin of [new URL(server.url).origin, 'https://example.org']) {
    must(await server.socket({ extraHeaders: { origin } }).emitWithAck('time', {}));
  }
  for (const transport of ['websocket', 'polling']) {
    for (const origin of ['https://example.com', 'null', 'http://127.0.0.1:1']) {
      const socket = server.socket({ extraHeaders: { origin }, transports: [transport] });
      expect(await Promise.race([next(socket, 'connect_error'), next(socket, 'hello')])).toBeInstanceOf(Error);
    }
  }
  const refusalOf = async (auth) => (await next(server.socket({ auth }), 'connect_error')).data.code;
  expect(await refusalOf({ protocol: 2, token: 'short' })).toBe('bad-request');
  expect(await refusalOf({ protocol: 3, token: newToken() })).toBe('bad-protocol');
  const outdated = await next(server.socket({ auth: { protocol: 1, token: newToken() } }), 'connect_error');
  expect(outdated.data).toMatchObject({
    code: 'bad-protocol',
    message: expect.stringMatching(/2, not 1.*docs\/protocol/),
  });
});

test('a client that stops reading is dropped', async () => {
  const server = await startServer({ commandsPerSecond: 1e6 });
  const ann = await server.host();
  await times(99, () => ann.send({ type: 'addBot' }));
  const [bot] = ann.state.room.members.filter((member) => member.bot);
  must(await ann.send({ type: 'removeBot', member: bot.id }));

  // By hand, because no real client can be told not to read.
  const socket = connect(server.port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => void socket.destroy());
  const upgrade = [
    'Upgrade: websocket',
    'Connection: Upgrade',
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${'A'.repeat(22)}==`,
  ];
  socket.write(
    ['GET /socket.io/?EIO=4&transport=websocket HTTP/1.1', 'Host: 127.0.0.1', ...upgrade, '', ''].join('\r\n'),
  );
  const say = (text) =>
    socket.write(Buffer.concat([Buffer.from([0x81, 0x80 | text.length, 0, 0, 0, 0]), Buffer.from(text)]));
  const hear = async (pattern) => {
    while (!pattern.test(String(await once(socket, 'data'))));
  };
  await hear(/sid/);
  say(`40{"protocol":2,"token":"${newToken()}"}`);
  await hear(/hello/);
  socket.pause();
  say(`420["join",{"code":"${ann.code}","as":"player","name":"Deaf"}]`);
  await ann.until(({ room }) => room.members.length === 100);
  for (let asked = 0; asked < 2000; asked++) say('421["sync",{}]');
  await eventually('the reader to be away', () => ann.state.room.members[99].away);
});
