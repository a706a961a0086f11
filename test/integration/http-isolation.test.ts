// What keeps one client's requests from holding up the rooms. How long they take is a benchmark's business.

import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import { connect } from 'node:net';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import { playerFileReader } from '@parlor/server/admin/upload-reader';
import { fewAtATimePerAddress, paced } from '@parlor/server/http/pacing';
import { Uploads } from '@parlor/server/http/uploads';
import { parseListJson } from '@parlor/server/lists/reader/json';
import express from 'express';
import { describe, expect, onTestFinished, test } from 'vitest';
import { spawnServer } from '../support/process.ts';
import { must, startServer } from '../support/server.ts';

function listCaller(url: string, { code, token }: { code: string; token: string }) {
  return async (method: string, body?: string | Buffer, headers = {}) => {
    const response = await fetch(`${url}api/rooms/${code}/words`, {
      method,
      headers: { authorization: `Bearer ${token}`, ...headers },
      body: body as BodyInit,
    });
    return { status: response.status, ...(await response.json()) };
  };
}

describe('word lists', () => {
  test('have a budget of bytes for each address, which reading spends too, and which refills', async () => {
    const server = await startServer({ listMbPerAddress: 1, trustProxy: 1 });
    const call = listCaller(server.url, await server.host());
    const list = Array.from({ length: 10_000 }, (_, at) => `entry ${at} `.padEnd(60, 'x')).join('\n');
    must(await call('PUT', list));
    must(await call('GET'));
    const refused = await call('PUT', 'apple');
    expect(refused).toMatchObject({ status: 429, code: 'slow-down' });
    expect(await call('GET')).toMatchObject({ status: 429 });
    expect(await call('GET', undefined, { 'x-forwarded-for': '192.0.2.1' })).toHaveProperty('words.length', 10_000);
    await server.clock.jump(refused.retryAfterMs);
    must(await call('PUT', 'apple'));
  });

  test('of a whole school, edited at once, stay within it', async () => {
    const server = await startServer();
    const list = Array.from({ length: 200 }, (_, at) => `word ${at}`).join('\n');
    const teach = async () => {
      const call = listCaller(server.url, await server.host());
      for (let edit = 0; edit < 5; edit++) must(await call('PUT', `${list}\nedit ${edit}`));
      return (await call('GET')).words.length;
    };
    expect(await Promise.all(Array.from({ length: 20 }, teach))).toEqual(Array(20).fill(201));
  });

  test('are refused when they are a million numbers, Brotli, or too large once unpacked', async () => {
    const server = await startServer();
    const call = listCaller(server.url, await server.host());
    const numbers = await call('PUT', `{"words":[${'1,'.repeat(1e6)}1]}`, { 'content-type': 'application/json' });
    expect(numbers).toMatchObject({ status: 400, code: 'bad-request' });
    expect(await call('PUT', brotliCompressSync('apple'), { 'content-encoding': 'BR' })).toMatchObject({ status: 400 });
    const gzip = { 'content-encoding': 'gzip' };
    expect(await call('PUT', gzipSync(Buffer.alloc(2 ** 21)), gzip)).toMatchObject({ status: 413 });
    expect(await call('PUT', gzipSync('apple'), gzip)).toMatchObject({ words: ['apple'] });
    expect(await call('PUT', Buffer.from('apple\npiñata\n', 'latin1'))).toMatchObject({
      words: ['apple', 'piñata'],
    });
  });

  test('in JSON that is mostly brackets are not parsed', () => {
    const padded = (count: number) => JSON.stringify({ words: ['apple'], more: Array(count).fill({}) });
    expect([parseListJson(padded(10))?.words, parseListJson(padded(100_000))]).toEqual([['apple'], null]);
  });

  test('are read by the built command, which still ends when told to', async () => {
    const server = await spawnServer();
    const token = newToken();
    const host = new ParlorClient({ url: server.url, token });
    onTestFinished(() => host.close());
    const { code } = must(await host.create());
    must(await host.join({ code, as: 'player', name: 'Ann' }));
    const call = listCaller(server.url, { code, token });
    expect(await call('PUT', 'pear, apple')).toMatchObject({ words: ['apple', 'pear'] });
    expect(await server.stop()).toBe(0);
  });
});

test('player files are read in a worker, whole and in order, and only a few wait for it', async () => {
  const uploads = new Uploads();
  onTestFinished(() => uploads.close());
  const readFile = playerFileReader(uploads);
  const names = Array.from({ length: 4500 }, (_, at) => `Zoë ${at}`);
  const read = () => readFile(Buffer.from(names.map((name) => `${name} 3 2 1`).join('\n')));
  const answers = await Promise.all([read(), read(), read(), read()]);
  expect(answers.map((answer) => answer.ok || answer.code)).toEqual([true, true, true, 'busy']);
  expect(must(answers[0]).rows.map(({ name }) => name)).toEqual(names);
});

describe('pacing', () => {
  async function serve(listener: RequestListener) {
    const server = createServer(paced(listener)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => void server.close().closeAllConnections());
    const send = (count = 1) => {
      const socket = connect((server.address() as { port: number }).port, '127.0.0.1').on('error', () => {});
      socket.resume().write('GET / HTTP/1.1\r\nHost: a\r\n\r\n'.repeat(count));
      return socket;
    };
    return send;
  }

  test('serves a short pipeline, and hangs up on a long one', async () => {
    let served = 0;
    const send = await serve((_request, response) => response.end(String(++served)));
    send(20);
    await expect.poll(() => served).toBe(20);
    await new Promise((closed) => send(200).on('close', closed));
    expect(served).toBe(20);
  });

  test('lets other work in between requests that arrive together', async () => {
    let [served, mostInOneTurn, inThisTurn] = [0, 0, 0];
    const send = await serve((_request, response) => {
      served++;
      mostInOneTurn = Math.max(mostInOneTurn, ++inThisTurn);
      setImmediate(() => (inThisTurn = 0));
      response.end();
    });
    for (let i = 0; i < 50; i++) send(10);
    await expect.poll(() => served).toBe(500);
    expect(mostInOneTurn).toBeLessThanOrEqual(8);
  });

  test('gives an address four large answers at a time, and passes on the place of one who leaves', async () => {
    let arrived = 0;
    const held: ServerResponse[] = [];
    const send = await serve(
      express().use(
        (_request, _response, next) => next(void arrived++),
        fewAtATimePerAddress(),
        (_request, response) => void held.push(response),
      ),
    );
    for (let i = 0; i < 30; i++) send();
    await expect.poll(() => [arrived, held.length]).toEqual([30, 4]);
    held[0].end();
    held[1].destroy();
    await expect.poll(() => held.length).toBe(6);
  });
});
