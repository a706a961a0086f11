import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createParlor } from '@parlor/server/app';
import { backUp, restore } from '@parlor/server/backup/backup';
import { readSettings } from '@parlor/server/settings';
import express from 'express';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { someone } from '../support/challenges.ts';
import { FakeClock } from '../support/clock.ts';
import { ownServer } from '../support/own-server.ts';
import { DAY } from '../support/players.ts';
import { eventually } from '../support/redis.ts';
import { must } from '../support/server.ts';
import { openTestStore, STORE_KINDS, useBackend } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';

test.each(['/', '/games'])(
  'mounted at %s, it leaves the app’s routes and WebSockets alone, also once closed',
  async (mount) => {
    const app = express().use(express.json());
    const http = createServer(app).listen(0, '127.0.0.1');
    await once(http, 'listening');
    onTestFinished(() => void http.close().closeAllConnections());
    const parlor = await ownServer({ server: http, basePath: '/games' });
    app
      .use(mount, parlor.handler)
      .get(['/', '/healthz', '/games-2'], (request, response) => response.send(request.url));
    // This one takes every upgrade that it hears of.
    new WebSocketServer({ server: http }).on('connection', (socket) => socket.send('the app'));

    expect(parlor.port).toBe((http.address() as any).port);
    await parlor.playMatch();
    await parlor.register('Ann');
    for (const transport of ['polling', 'websocket'])
      await once(parlor.socket({ transports: [transport] }) as any, 'hello');
    expect(await (await fetch(`${parlor.url}r/BCDF`)).text()).toContain('<base href="/games/">');

    for (const step of [() => {}, parlor.close]) {
      await step();
      for (const path of ['/', '/healthz', '/games-2']) {
        const response = await fetch(new URL(path, parlor.url));
        expect([await response.text(), response.headers.get('x-frame-options')]).toEqual([path, null]);
      }
      const chat = new WebSocket(`ws://127.0.0.1:${parlor.port}/chat`);
      expect(String(await once(chat, 'message').then(([data]) => data))).toBe('the app');
      chat.close();
    }
  },
);

test('`authenticate` runs in its own request’s async context, however many arrive together', async () => {
  const user = new AsyncLocalStorage<string>();
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  onTestFinished(() => void http.close().closeAllConnections());
  const authenticate = () => ({ id: user.getStore()!, name: user.getStore()! });
  const parlor = await ownServer({ server: http, basePath: '/games', authenticate });
  const names = ['Ann', 'Ben', 'Cy'];
  const arrived: (() => void)[] = [];
  http.on('request', (request, response) => {
    arrived.push(() => user.run(request.url!.split('=')[1]!, () => parlor.handler(request, response)));
    if (arrived.length === names.length) for (const serve of arrived) serve();
  });
  const sessions = await Promise.all(names.map((name) => parlor.call(someone(), `POST /account/login?as=${name}`, {})));
  expect(sessions.map(({ account }) => account)).toEqual(names);
});

describe.each(STORE_KINDS)('the app’s logins on %s', (kind) => {
  const backend = useBackend(kind);

  async function withLogins(options: object) {
    let user: any = null;
    const server = await ownServer({ ...options, signup: 'closed', authenticate: async () => user });
    function logIn(as: object | null, browser = someone()) {
      user = as;
      return server.call(browser, 'POST /account/login', {});
    }
    return { ...server, logIn };
  }

  test('people are known by their id, never by their name, and bring what they had as guests', async () => {
    const { logIn, call, administrator } = await withLogins(backend.place());
    const [root, guest] = [await administrator(), someone()];
    expect(await logIn(null)).toMatchObject({ code: 'no-account' });
    must(await call(guest, 'POST /lists', { name: 'Mine', entries: [{ word: 'apple' }] }));
    const ann = await logIn({ id: 1, name: 'root' }, guest);
    expect(ann).toMatchObject({ account: 'root 2', admin: false, noPassword: true });
    expect((await call(ann, 'GET /lists')).lists).toMatchObject([{ name: 'Mine' }]);
    expect(await logIn({ id: '1', name: 'Renamed', admin: true }, ann)).toMatchObject({
      id: ann.id,
      token: ann.token,
      admin: true,
    });
    expect(await logIn({ id: 1, name: '', admin: false })).toMatchObject({ id: ann.id, admin: false });
    const long = 'Maria del Carmen García-Márquez';
    expect((await logIn({ id: 2, name: long })).account).toBe('Maria del Carmen García-');
    expect((await logIn({ id: 3, name: long })).account).toBe('Maria del Carmen Garcí 2');
    expect(await call(someone(), 'POST /account/sign-in', { name: 'root 2', password: '' })).toMatchObject({
      code: 'wrong-password',
    });

    must(await call(root, `PUT /admin/players/${ann.id}/suspension`, {}));
    expect(await logIn({ id: 1, name: 'Ann' })).toMatchObject({ code: 'suspended' });
    must(await call(root, `DELETE /admin/players/${ann.id}/suspension`, {}));
    must(await call(ann, 'POST /account/delete', {}));
    expect((await logIn({ id: 1, name: 'Ann' })).id).not.toBe(ann.id);
    expect(await call(root, 'POST /account/delete', {})).toMatchObject({ code: 'wrong-password' });
  });

  test('a login outlives a restore, and its sessions end two weeks after the last word from the app', async () => {
    const clock = new FakeClock();
    const [store, copy] = [await backend.open({ clock }), await openTestStore({ clock })];
    const ann = await (await withLogins({ store, clock })).logIn({ id: 1, name: 'Ann' });
    const file = join(tempDir(), 'backup');
    await backUp(store, file);
    await restore(copy, file, { replace: false });
    const { call, logIn } = await withLogins({ store: copy, clock });
    await clock.jump(13 * DAY);
    must(await call(ann, 'GET /account'));
    await eventually('the session to end', async () => {
      await clock.jump(DAY);
      return (await call(ann, 'GET /account')).code === 'signed-out';
    });
    expect(await logIn({ id: 1, name: 'Ann' })).toMatchObject({ id: ann.id });
  });
});

test.each([
  [{ basepath: '/games' }, 'There is no option "basepath". Did you mean "basePath"?'],
  [{ authenticator() {} }, 'Did you mean "authenticate"?'],
  [{ redisURI: 'redis://localhost' }, 'Did you mean "redisUrl"?'],
  [{ signup: 'invite' }, 'signup must be one of open, closed, not "invite".'],
  [{ port: -1 }, 'port must be a whole number'],
  [{ server: express(), basePath: '/games' }, 'server must be an HTTP server'],
  [{ server: createServer() }, 'server needs a basePath'],
  [{ webhookUrl: 'https://example.org/' }, 'webhookUrl needs webhookSecret too.'],
])('bad options are refused by name: %#', async (options, message) => {
  await expect(createParlor(options as never)).rejects.toThrow(message);
});

test.each([
  [{ HOSTING: 'teachers' }, /^HOSTING must be one of anyone, accounts/],
  [{ OIDC_ISSUER: 'http://login.example.org' }, /^OIDC_ISSUER must be an https address/],
  [
    { OIDC_ISSUER: 'https://login.example.org', OIDC_CLIENT_ID: 'parlor' },
    /^OIDC_ISSUER needs OIDC_CLIENT_SECRET too\.$/,
  ],
  [{ WEBHOOK_URL: 'https://example.org', WEBHOOK_SECRET: 'hunter2' }, /^WEBHOOK_SECRET must be (?!.*hunter2)/],
  [{ PRIVACY_URL: 'javascript:alert(1)' }, /^PRIVACY_URL must be/],
  [{ BACKUP_KEEP: '0' }, /^BACKUP_KEEP must be/],
  ...['*', 'https://*.example.org', 'https://example.org/moodle', 'moodle.example.org', 'https://a;b'].map(
    (ALLOWED_ORIGINS) => [{ ALLOWED_ORIGINS }, /^ALLOWED_ORIGINS must be/] as [object, RegExp],
  ),
])('a bad setting is refused by name: %j', (env, message) => {
  expect(() => readSettings(env as never)).toThrow(message);
});

test('a BACKUP_DIR that cannot be written to stops the start', async () => {
  const file = join(tempDir(), 'file');
  writeFileSync(file, '');
  await expect(ownServer({ backupDir: join(file, 'backups') })).rejects.toThrow(/^BACKUP_DIR must be/);
});
