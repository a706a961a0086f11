import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runParlor } from '../support/process.ts';
import { SAVED } from '../support/saved.ts';
import { must, startServer } from '../support/server.ts';
import { tempDir } from '../support/temp.ts';
import { workbook } from '../support/workbook.ts';

async function openRoom() {
  const server = await startServer();
  const host = await server.host();
  async function call(method: string, sent?: string | object, { token } = host as { token: string }) {
    const isJson = typeof sent === 'object' && !Buffer.isBuffer(sent);
    const response = await fetch(new URL(`api/rooms/${host.code}/words`, server.url), {
      method,
      headers: { authorization: `Bearer ${token}`, ...(isJson && { 'content-type': 'application/json' }) },
      body: isJson ? JSON.stringify(sent) : (sent as BodyInit),
    });
    return { status: response.status, ...(await response.json()) };
  }
  async function fit() {
    const headers = { authorization: `Bearer ${host.token}` };
    return (await fetch(new URL(`api/rooms/${host.code}/words/fit`, server.url), { headers })).json();
  }
  return { server, host, call, fit };
}

describe('a room’s list', () => {
  test('is replaced, added to, read back and emptied by the host', async () => {
    const { call, host } = await openRoom();
    expect(await call('PUT', SAVED['UTF-16LE']!('zebra\r\ncafé\r\nZEBRA'))).toEqual({
      status: 200,
      ok: true,
      words: ['café', 'zebra'],
      entries: [
        { word: 'café', clue: null },
        { word: 'zebra', clue: null },
      ],
      warnings: [],
      skipped: [{ text: 'ZEBRA', reason: 'It repeats "zebra".' }],
      skippedCount: 1,
    });
    expect(await call('POST', 'Apple, Café,')).toMatchObject({ words: ['Apple', 'café', 'zebra'], skippedCount: 1 });
    await host.until(({ room }) => room?.listSize === 3);

    await call('PUT', { words: ['word', 'Hello, world'] });
    expect(await call('GET')).toMatchObject({ status: 200, ok: true, words: ['Hello, world', 'word'] });
    await call('PUT', { words: [] });
    await host.until(({ room }) => room?.listSize === 0);
  });

  test('is only a count to anyone else', async () => {
    const { server, host, call } = await openRoom();
    const guest = await server.join(host.code, 'Bo');
    await call('PUT', { entries: [{ word: 'giraffe', clue: 'spotted' }, { word: 'walrus' }] });
    await guest.until(({ room }) => room?.listSize === 2);
    expect(JSON.stringify(guest.state)).not.toMatch(/giraffe|walrus|spotted/);
    for (const method of ['GET', 'PUT', 'POST']) {
      const sent = method === 'GET' ? undefined : 'apple';
      expect(await call(method, sent, guest)).toMatchObject({ status: 403, code: 'not-host' });
      expect(await call(method, sent, { token: '' })).toMatchObject({ status: 401, ok: false });
    }
    expect((await call('GET')).words).toEqual(['giraffe', 'walrus']);
  });

  test('outlives every bad request', async () => {
    const { server, host, call } = await openRoom();
    const words = Array.from({ length: 10_000 }, (_, at) => `entry ${at}`);
    expect(await call('PUT', words.join('\n'))).toMatchObject({ status: 200, skippedCount: 0 });

    expect(await call('POST', 'one more')).toMatchObject({ status: 400, code: 'too-many-words' });
    expect(await call('PUT', 'a'.repeat(2 ** 20 + 1))).toMatchObject({
      status: 413,
      message: expect.stringContaining('1 MB'),
    });
    expect(await call('PUT', '%PDF-1.7')).toMatchObject({ status: 400, code: 'not-text' });
    expect(await call('PUT')).toMatchObject({ status: 400, code: 'no-words' });
    expect(await call('PUT', { words: [1] })).toMatchObject({ status: 400, code: 'bad-request' });
    await server.start(host);
    expect(await call('PUT', 'apple')).toMatchObject({ status: 409, code: 'match-running' });
    expect((await call('GET')).words).toEqual(words);
  });

  test('keeps its clues, from a workbook too, and can be played the other way round', async () => {
    const { server, host, call, fit } = await openRoom();
    await call(
      'PUT',
      workbook({
        A: [
          ['Spanish', 'English'],
          ['nutria', 'zorblax'],
        ],
      }),
    );
    const { entries } = await call('POST', 'garza');
    expect(entries).toEqual([
      { word: 'garza', clue: null },
      { word: 'nutria', clue: 'zorblax' },
    ]);
    await call('PUT', { entries, reversed: true });
    expect(await call('GET')).toMatchObject({ entries, reversed: true });
    must(await host.send({ type: 'choose', game: 'scramble', settings: { source: 'list', rounds: 1 } }));
    expect(await fit()).toMatchObject({
      total: 2,
      suitable: 1,
      unfit: [{ text: 'garza', why: { code: 'no-reverse' } }],
    });
    await server.start(host);
    must(await host.send({ type: 'endRound', round: host.state.room!.match!.round }));
    const { room } = await host.until(({ room }) => Boolean(room?.match?.result));
    expect(room?.match?.result?.review).toMatchObject({ word: 'zorblax' });
  });

  test('says which entries do not suit the chosen game, and why', async () => {
    const { host, call, fit } = await openRoom();
    await call('PUT', 'cat, rabbit, sea lion');
    expect(await fit()).toMatchObject({ game: null });
    must(await host.send({ type: 'choose', game: 'hangman', settings: { source: 'list', rules: 'fragments' } }));
    const unfit = [
      { text: 'cat', why: { code: 'word-too-short' } },
      { text: 'sea lion', why: { code: 'word-not-letters' } },
    ];
    expect(await fit()).toMatchObject({ game: 'hangman', total: 3, suitable: 1, unfit });
  });

  test('is what the game draws from', async () => {
    const { server, host, call } = await openRoom();
    await call('PUT', 'Zorblax');
    must(await host.send({ type: 'choose', game: 'scramble', settings: { source: 'list', rounds: 1 } }));
    await server.start(host);
    must(await host.send({ type: 'endRound', round: host.state.room!.match!.round }));
    const { room } = await host.until(({ room }) => Boolean(room?.match?.result));
    expect(JSON.stringify(room?.match?.result)).toContain('Zorblax');
  });
});

test('anyone can ask for a definition', async () => {
  const { url } = await startServer();
  const define = async (word: string) => (await fetch(new URL(`api/definitions/${word}`, url))).json();
  expect(await define('kitten')).toEqual({ ok: true, definition: 'young domestic cat' });
  expect(await define('xqzzy')).toEqual({ ok: true, definition: null });
  expect(await define('Ice%20cream')).toMatchObject({ ok: false, code: 'bad-request' });
});

describe('parlor words check', () => {
  test('prints JSON', async () => {
    const file = join(tempDir(), 'list.csv');
    writeFileSync(file, SAVED['Windows-1252']!('zebra;café;42;'));
    const { code, stdout } = await runParlor(['words', 'check', file, '--json']);
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      words: ['café', 'zebra'],
      entries: [
        { word: 'café', clue: null },
        { word: 'zebra', clue: null },
      ],
      warnings: [expect.stringContaining('read as windows-125')],
      skipped: [{ text: '42', reason: 'It has no letters.' }],
    });
  });

  test('reads a workbook by the columns that it is told', async () => {
    const file = join(tempDir(), 'list.xlsx');
    writeFileSync(file, workbook({ A: [['perro', 'dog']] }));
    expect(await runParlor(['words', 'check', file, '--word', '2'])).toMatchObject({ code: 0, stdout: 'dog\tperro\n' });
    expect(await runParlor(['words', 'check', file, '--clue', 'none'])).toMatchObject({ stdout: 'perro\n' });
  });

  test('keeps its notes apart from the words', async () => {
    expect(await runParlor(['words', 'check', '-'], { input: '[Bread, Apple, apple]' })).toMatchObject({
      code: 0,
      stdout: 'Apple\nBread\n',
      stderr: 'Skipped "apple". It repeats "Apple".\n2 entries, 1 skipped.\n',
    });
  });

  test('names a file that it cannot read', async () => {
    const result = await runParlor(['words', 'check', 'missing.txt']);
    expect(result).toMatchObject({ code: 1, stderr: 'parlor: missing.txt: There is no such file.\n' });
  });
});
