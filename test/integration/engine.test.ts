// The way of a move under strain: a slow store, a rival node, a game with a bug, a client that will not behave.

import { once } from 'node:events';
import { newToken } from '@parlor/client/api/token';
import { GRACE_MS } from '@parlor/server/room/deadlines';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import boggle from '../../games/boggle/server/index.ts';
import nim from '../../games/nim/server/index.ts';
import { FakeClock } from '../support/clock.ts';
import { eventually } from '../support/redis.ts';
import { must, startServer, wordsOnBoard } from '../support/server.ts';
import { openTestStore } from '../support/stores.ts';

async function twoPlayers(options = {}) {
  const clock = new FakeClock();
  const errors: string[] = [];
  const log = pino({ level: 'warn' }, { write: (line) => errors.push(JSON.parse(line).msg) });
  const store = await openTestStore({ clock });
  const server = await startServer({ store, clock, log, ...options });
  const ann = await server.host();
  const bob = await server.join(ann.code, 'Bob');
  return { ...server, store, errors, ann, bob };
}

function breakGame(target, method: string) {
  const spy = vi.spyOn(target, method).mockImplementation(() => {
    throw new Error('A bug.');
  });
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test('a word that arrives before the buzzer counts, however slow the commit in front of it', async () => {
  const { ann, bob, start, store, clock } = await twoPlayers();
  await start(ann, bob);
  const [first, second] = wordsOnBoard(ann);
  await clock.jump(180_000 - 270);
  const { append } = store.rooms;
  let release: (() => void) | undefined;
  vi.spyOn(store.rooms, 'append').mockImplementationOnce(async (...args) => {
    await new Promise<void>((resolve) => (release = resolve));
    return append(...args);
  });
  const slow = bob.move({ word: first });
  await eventually('the slow commit', () => release);
  const inTime = ann.move({ word: second });
  // Answered in order of arrival, so by now the word is in the queue.
  await ann.react('👏');
  await clock.jump(270 + GRACE_MS + 2000);
  const late = ann.move({ word: first });
  release!();

  expect(await Promise.all([slow, inTime, late])).toMatchObject([{ ok: true }, { ok: true }, { code: 'game-over' }]);
  expect(ann.state.room.match.result.review.sheets[0]).toMatchObject({ words: [second], times: [1797] });
});

test('a wrong move counts once, however often its batch is tried', async () => {
  const { ann, bob, start, store } = await twoPlayers();
  await start(ann, bob);
  const words = wordsOnBoard(ann);
  const append = vi.spyOn(store.rooms, 'append');
  for (let conflicts = 0; conflicts < 5; conflicts++) append.mockResolvedValueOnce(false);
  const sent = [words[0], ...Array(13).fill('zzzzz'), words[1]].map((word) => ann.move({ word }));
  const codes = (await Promise.all(sent)).map((answer) => answer.code ?? 'ok');
  expect(codes).toEqual(['ok', ...Array(13).fill('not-on-board'), 'ok']);
  for (const code of ['not-on-board', 'not-on-board', 'slow-down']) {
    expect(await ann.move({ word: 'zzzzz' })).toMatchObject({ code });
  }
});

describe('a game that throws', () => {
  async function expectVoid({ ann, bob, errors, start, url }, matchId: string, spy) {
    for (const client of [ann, bob]) await client.until(({ room }) => room.voided === 'boggle' && !room.match);
    expect(new Set(errors).size).toBe(1);
    expect(errors[0]).toMatch(/^A bug/);
    expect((await fetch(`${url}api/matches/${matchId}`)).status).toBe(404);
    spy.mockRestore();
    await start(ann, bob);
    expect(ann.state.room.voided).toBeNull();
    must(await ann.move({ word: wordsOnBoard(ann)[0] }));
  }

  test.each(['play', 'isOver', 'view', 'own', 'isOn'])(
    'in %s voids the match, and the room goes on',
    async (method) => {
      const party = await twoPlayers();
      const { ann, bob } = party;
      await party.start(ann, bob);
      const [[word], { id }] = [wordsOnBoard(ann), ann.state.room.match];
      const spy = breakGame(method === 'isOn' ? boggle.race : boggle, method);
      // A view is built once the move is stored.
      const expected = ['play', 'isOver'].includes(method) ? { code: 'match-void' } : { ok: true };
      expect(await ann.move({ word })).toMatchObject(expected);
      await expectVoid(party, id, spy);
    },
  );

  test.each([
    ['deal', 3000],
    ['finish', 3000 + 180_000 + GRACE_MS],
  ])('in %s, at a deadline, does too', async (method, ms) => {
    const party = await twoPlayers();
    const spy = breakGame(boggle, method);
    must(await party.ann.send({ type: 'start' }));
    const { id } = party.ann.state.room.match;
    await party.clock.jump(3000);
    if (ms > 3000) await party.ann.until(({ room }) => room.match.view);
    await party.clock.jump(ms - 3000);
    await expectVoid(party, id, spy);
  });

  test('as someone leaves lets them go, takes back the tallies, and leaves other rooms alone', async () => {
    const { ann, bob, start, host, clock } = await twoPlayers();
    const other = await host('Cy');
    must(await other.send({ type: 'choose', game: 'nim' }));
    await start(other);
    must(await ann.send({ type: 'choose', game: 'nim', settings: { bestOf: 3 } }));
    await start(ann, bob);
    must(await ann.send({ type: 'endRound', round: 1 }));
    await clock.jump(15_000);
    await ann.until(({ room }) => room.match.view);
    expect(ann.state.room.members[0].tally.rounds).toBe(1);

    breakGame(nim.progress, 'leave');
    await bob.leave();
    await ann.until(({ room }) => room.voided);
    expect(ann.state.room.members).toMatchObject([{ name: 'Ann', tally: { rounds: 0, won: 0, lost: 0, drawn: 0 } }]);
    expect(other.state.room.match.phase).toBe('playing');
  });

  test('before there is a match changes nothing', async () => {
    const { ann } = await twoPlayers();
    must(await ann.send({ type: 'choose', game: 'nim' }));
    breakGame(nim.lineUp, 'check');
    expect(await ann.send({ type: 'start' })).toMatchObject({ code: 'internal' });
    expect(ann.state.room).toMatchObject({ match: null, voided: null });
  });
});

test('one polling connection carries one session at a time', async () => {
  const door = `${(await startServer()).url}socket.io/?EIO=4&transport=polling`;
  const url = `${door}&sid=${JSON.parse((await (await fetch(door)).text()).slice(1)).sid}`;
  // In one request, so that none has opened before the last is asked for.
  const body = Array.from({ length: 30 }, () => `40{"protocol":2,"token":"${newToken()}"}`).join('\x1e');
  await fetch(url, { method: 'POST', body });
  const heard = await (await fetch(url)).text();
  expect([heard.match(/hello/g)?.length, heard.match(/bad-request/g)?.length]).toEqual([1, 29]);
});

describe('one WebSocket', () => {
  async function dial(port: number) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
    onTestFinished(() => socket.terminate());
    const heard: string[] = [];
    socket.on('message', (data) => heard.push(String(data))).on('error', () => {});
    const [{ socket: tcp }] = await once(socket, 'upgrade');
    await eventually('the transport', () => heard.length > 0);
    const count = (pattern: RegExp) => heard.filter((packet) => pattern.test(packet)).length;
    const hear = (pattern: RegExp, times: number) => eventually(String(pattern), () => count(pattern) === times);
    return { socket, tcp, count, hear, connect: () => socket.send(`40{"protocol":2,"token":"${newToken()}"}`) };
  }

  test('carries one session at a time', async () => {
    const { socket, tcp, connect, count } = await dial((await startServer()).port);
    tcp.cork();
    for (let session = 0; session < 30; session++) connect();
    tcp.uncork();
    await eventually('the end', () => socket.readyState === WebSocket.CLOSED);
    expect(count(/hello/)).toBeLessThan(2);
  });

  test('gets no new allowance with a new session', async () => {
    const { socket, connect, hear, count } = await dial((await startServer({ commandsPerSecond: 2 })).port);
    const warnings = vi.spyOn(process, 'emitWarning');
    onTestFinished(() => warnings.mockRestore());
    connect();
    for (let session = 1; session <= 30; session++) {
      await hear(/hello/, session);
      socket.send('421["time",{}]');
      await hear(/^431/, session);
      socket.send('41');
      await new Promise((resolve) => socket.once('pong', resolve).ping());
      connect();
    }
    expect([count(/"now"/), count(/slow-down/)]).toEqual([8, 22]);
    expect(warnings).not.toHaveBeenCalled();
  });

  test.each(['requests', 'pings'])('that floods the node with %s is cut off', async (kind) => {
    const server = await startServer();
    const { socket, connect, hear } = await dial(server.port);
    connect();
    await hear(/hello/, 1);
    for (let sent = 0; sent < 20_000; sent++) {
      if (kind === 'pings') socket.ping();
      else socket.send('42["time",{}]');
    }
    await eventually('the end', () => socket.readyState === WebSocket.CLOSED);
    expect((await server.host()).state.status).toBe('live');
  });
});
