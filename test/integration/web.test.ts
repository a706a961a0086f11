import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { brotliCompressSync } from 'node:zlib';
import { createLog } from '@parlor/server/log';
import { expect, test } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import { must, startServer, wordsOnBoard } from '../support/server.ts';
import { openTestStore } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';

function tinyPage() {
  const assetsDir = tempDir();
  const assets = join(assetsDir, 'public', 'assets');
  mkdirSync(assets, { recursive: true });
  writeFileSync(join(assets, '..', 'index.html'), '<head><title>Parlor</title></head>');
  writeFileSync(join(assets, 'a-123.js'), 'export {}');
  writeFileSync(join(assets, 'a-123.js.br'), brotliCompressSync('export {}'));
  return assetsDir;
}

test('an invitation has a title, a preview and a strict policy, under the public address’s path', async () => {
  const { url } = await startServer({ assetsDir: tinyPage(), publicUrl: 'https://example.org/games/' });
  const response = await fetch(`${url}r/bcdf`);
  const html = await response.text();
  expect(html).toContain('<base href="/games/"><title>Join room BCDF on Parlor</title>');
  expect(html).toContain('content="https://example.org/games/preview.png"');
  expect(response.headers.get('content-security-policy')).toMatch(/^default-src 'none';script-src 'self';/);
  expect(response.headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade/);
  expect((await fetch(new URL('/healthz', url))).status).toBe(200);
});

test('neither a code nor a forwarded host gets markup into the page', async () => {
  const { url } = await startServer({ assetsDir: tinyPage(), trustProxy: 1 });
  const response = await fetch(`${url}r/%22%3E%3Cb%3E`, { headers: { 'x-forwarded-host': '"><b>; script-src *' } });
  expect(await response.text()).not.toContain('<b>');
  expect(response.headers.get('content-security-policy')).not.toContain('*');
});

test('assets are compressed and cached for good, and a missing one is no page', async () => {
  const { url } = await startServer({ assetsDir: tinyPage() });
  for (const [accepted, sent] of [
    ['gzip, br', 'br'],
    ['identity', null],
  ]) {
    const response = await fetch(`${url}assets/a-123.js`, { headers: { 'accept-encoding': accepted } });
    expect([await response.text(), response.headers.get('content-encoding')]).toEqual(['export {}', sent]);
    expect(response.headers.get('content-type')).toMatch(/javascript/);
    expect(response.headers.get('cache-control')).toMatch(/max-age=31536000, immutable/);
  }
  const missing = await fetch(`${url}assets/gone.js`);
  expect([missing.status, (await missing.json()).code]).toEqual([404, 'not-found']);
});

test('metrics are off by default, and need their token', async () => {
  expect((await fetch(`${(await startServer()).url}metrics`)).status).toBe(404);
  const server = await startServer({ metricsToken: 'secret' });
  const ann = await server.host();
  await ann.move({});
  const get = (token) => fetch(`${server.url}metrics`, { headers: { authorization: `Bearer ${token}` } });
  expect((await get('wrong')).status).toBe(401);
  const text = await (await get('secret')).text();
  for (const line of [
    'parlor_connections 1',
    'parlor_commands_total{outcome="no-match"} 1',
    'parlor_commit_seconds_count 1',
  ]) {
    expect(text).toContain(`\n${line}\n`);
  }
  expect(text).toMatch(/parlor_conflicts_total 0[\s\S]*parlor_timer_late_seconds_count/);
  expect(text).toContain('nodejs_eventloop_lag_p99_seconds');
});

test('while it drains, a node is not ready, and the commit under way is finished and answered', async () => {
  const clock = new FakeClock();
  const store = await openTestStore({ clock });
  const server = await startServer({ store, clock });
  const ann = await server.host();
  expect((await fetch(`${server.url}readyz`)).status).toBe(200);

  const append = store.rooms.append.bind(store.rooms);
  const held = new Promise((hold) => {
    store.rooms.append = (...args) => new Promise(hold).then(() => append(...args));
  });
  const sent = ann.send({ type: 'addBot' });
  const release = await held;
  store.rooms.append = append;
  const closed = server.close();
  expect([(await fetch(`${server.url}readyz`)).status, (await fetch(`${server.url}healthz`)).status]).toEqual([
    503, 200,
  ]);
  release();
  expect(await sent).toEqual({ ok: true });
  await closed;
});

test('the log holds no token or word, even when the store fails with the room in its error', async () => {
  const lines: string[] = [];
  const clock = new FakeClock();
  const store = await openTestStore({ clock });
  const server = await startServer({ store, clock, log: createLog('debug', { write: (line) => lines.push(line) }) });
  const ann = await server.host();
  await server.start(ann);
  const { append } = store.rooms;
  store.rooms.append = (...args) => {
    store.rooms.append = append;
    return Promise.reject(Object.assign(new Error('OOM'), { command: { args } }));
  };
  const [word] = wordsOnBoard(ann).sort((a, b) => b.length - a.length);
  must(await ann.move({ word }));
  expect(lines.join()).toContain('OOM');
  expect([ann.token, word].filter((secret) => lines.join().includes(secret))).toEqual([]);
});

test.runIf('shouldUpgradeCallback' in createServer())('a request that offers h2c is answered', async () => {
  const { url } = await startServer();
  const headers = { connection: 'Upgrade', upgrade: 'h2c' };
  const [response] = await once(request(`${url}api/totals`, { headers }).end(), 'response');
  expect(await json(response)).toMatchObject({ ok: true });
});
