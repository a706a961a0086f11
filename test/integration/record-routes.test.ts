import { adminRoutes } from '@parlor/server/admin/routes';
import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import { contentsOf, guest, PASSWORD, playersOn } from '../support/players.ts';
import { eventually } from '../support/redis.ts';
import { must, startServer } from '../support/server.ts';
import { openTestStore } from '../support/stores.ts';

async function serve() {
  const clock = new FakeClock();
  const store = await openTestStore({ clock });
  const logged: Record<string, unknown>[] = [];
  const log = pino({}, { write: (line) => void logged.push(JSON.parse(line)) });
  const server = await startServer({ clock, store, log });
  const players = playersOn(store);
  must(await players.admin.appoint('Root', PASSWORD));
  const root = must(await players.accounts.signIn('here', { name: 'Root', password: PASSWORD }));

  /** An object goes as JSON, and anything else as it is. */
  async function call(token: string | null, route: string, body?: unknown, headers = {}) {
    const [method, path] = route.split(' ');
    const response = await fetch(`${server.url}api${path}`, {
      method,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: body?.constructor === Object ? JSON.stringify(body) : (body as BodyInit),
    });
    const text = await response.text();
    const json = response.headers.get('content-type')?.includes('application/json') ? JSON.parse(text) : {};
    return { status: response.status, headers: response.headers, text, ...json };
  }
  const admin = (route: string, body?: unknown, headers = {}) => call(root.token, route, body, headers);
  return { server, store, players, logged, root, call, admin };
}

describe('administration', () => {
  test('every route refuses strangers, guests, ordinary accounts and former administrators', async () => {
    const { server, store, players, call, root } = await serve();
    const { code } = await server.host();
    const member = await players.claim(guest('Ann'));
    const routes = adminRoutes({ context: { games: [] }, uploads: { reader() {} } } as never)
      .stack.flatMap(({ route }) => (route ? `${route.stack[0]!.method.toUpperCase()} ${route.path}` : []))
      .map((route) => route.replace(':id', member.id).replace(':game', 'nim').replace(':code', code));
    expect(routes.length).toBeGreaterThan(15);
    must(await players.admin.dismiss('Root'));
    const before = await contentsOf(store.players);

    for (const route of routes) {
      const body = route.startsWith('GET') ? undefined : { name: 'Bo', rounds: 1, won: 1, lost: 0 };
      const tokens = [null, guest('Root').token, member.token, root.token];
      const answers = await Promise.all(tokens.map((token) => call(token, route, body)));
      const expected = ['401 bad-token', '401 no-account', '403 not-admin', '403 not-admin'];
      expect(
        answers.map((it) => `${it.status} ${it.code}`),
        route,
      ).toEqual(expected);
    }
    expect(await contentsOf(store.players)).toEqual(before);
    await server.join(code, 'Bo');
  });

  test('each action works, and is logged with who did it but no secret', async () => {
    const { server, admin, call, logged } = await serve();
    const { player } = await admin('POST /admin/players', { name: 'Ann' });
    const at = `/admin/players/${player.id}`;
    await admin(`PATCH ${at}`, { name: 'Anna' });
    await admin(`PUT ${at}/games/nim`, { rounds: 4, won: 3, lost: 1 });
    expect(await admin('GET /admin/players?q=an')).toMatchObject({ rows: [{ name: 'Anna', won: 3 }], next: null });
    expect(await call(null, 'GET /leaderboards/nim?by=won')).toMatchObject({ rows: [{ name: 'Anna', place: 1 }] });
    const { secret } = await admin(`POST ${at}/link`);
    expect(await call(null, 'POST /account/read-link', { secret })).toMatchObject({ name: 'Anna' });
    await admin(`DELETE ${at}`);
    expect(await call(null, 'GET /totals')).toMatchObject({ totals: { players: 1, rounds: 0, percentWon: 0 } });

    const host = await server.host();
    expect(await admin('GET /admin/rooms')).toMatchObject({ rooms: [{ code: host.code, host: 'Ann' }] });
    await admin(`DELETE /admin/rooms/${host.code}`);
    await host.until(({ status }) => status === 'closed');

    const actions = logged
      .filter((line) => line.admin === 'Root' && line.outcome === 'done')
      .map(({ action }) => action);
    expect(actions).toEqual(['add', 'rename', 'correct', 'search', 'link', 'remove', 'list rooms', 'close room']);
    expect(JSON.stringify(logged)).not.toContain(secret);
  });

  test('a file is imported whole or not at all, with progress on request, and exported as text', async () => {
    const { admin } = await serve();
    const bad = await admin('POST /admin/import', 'Ann 3 2 1\nBo 1 2 3\n');
    expect(bad).toMatchObject({ status: 400, code: 'bad-file', message: expect.stringMatching(/^Line 2: /) });
    expect((await admin('GET /admin/export')).text).toBe('Root 0 0 0\n');

    const file = Buffer.from('José Luis 3 2 1\r\n=1+1 5 1 1\r\n', 'latin1');
    const streamed = await admin('POST /admin/import?game=nim', file, { accept: 'application/x-ndjson' });
    expect(streamed.text).toBe(
      '{"done":2,"total":2}\n{"ok":true,"added":2,"changed":0,"unchanged":0,"leftAlone":[]}\n',
    );
    expect(await admin('POST /admin/import?game=nim', file)).toMatchObject({ status: 200, unchanged: 2 });
    expect((await admin('GET /admin/export?game=nim')).text).toBe('=1+1 5 1 1\nJosé Luis 3 2 1\n');
    expect((await admin('GET /admin/export?format=csv&lang=fr')).text).toContain(
      "name;rounds;won;lost\r\n'=1+1;5;1;1\r\n",
    );
    expect((await admin('GET /admin/export?format=csv')).text).toContain("name,rounds,won,lost\r\n'=1+1,5,1,1\r\n");
  });
});

test('a match played in a room is recorded, and has no page until it is over', async () => {
  const { server, call } = await serve();
  const ann = await server.host();
  const bo = await server.join(ann.code, 'Bo');
  await server.start(ann, bo);
  const { id } = ann.state.room!.match!;
  expect(await call(null, `GET /matches/${id}`)).toMatchObject({ status: 404, code: 'unknown-match' });
  await server.clock.jump(181_000);
  await eventually('the page', async () => (await call(null, `GET /matches/${id}`)).ok);
  const { profile } = await call(null, `GET /players/${bo.state.you!.id}`);
  expect(profile).toMatchObject({ name: 'Bo', overall: { rounds: 1 }, recent: [{ id, rating: {} }] });
  const { room } = await ann.until((state) => state.room!.match!.result !== null);
  expect((await call(null, `GET /matches/${id}/rounds/1`)).result).toEqual(room!.match!.result);
});

test('a wait after wrong passwords is a 429 with Retry-After', async () => {
  const { call } = await serve();
  const guess = () => call(null, 'POST /account/sign-in', { name: 'Root', password: 'guess' });
  for (let i = 0; i < 5; i++) expect((await guess()).status).toBe(401);
  const slowed = await guess();
  expect([slowed.status, slowed.headers.get('retry-after')]).toEqual([429, '2']);
});

test('bad input gets a refusal in the 400s that says why', async () => {
  const { admin, root } = await serve();
  const figures = { rounds: 1, won: 1, lost: 0 };
  const games = `/admin/players/${root.id}/games`;
  const requests: [string, unknown?, object?][] = [
    ...['%00', '%E0%A4%A', '__proto__', 'a'.repeat(99)].flatMap((word): [string, unknown?][] => [
      [`GET /players/${word}`],
      [`GET /matches/${word}`],
      [`GET /matches/a/rounds/${word}`],
      [`GET /leaderboards/${word}`],
      [`GET /leaderboards/nim?after=${word}`],
      [`GET /admin/players?after=${word}`],
      [`GET /admin/export?game=${word}`],
      [`DELETE /admin/players/${word}`],
      [`DELETE /admin/rooms/${word}`],
      [`PUT ${games}/${word}`, figures],
    ]),
    ['GET /leaderboards/overall?by=rating'],
    ['GET /admin/players?q=a&q=b'],
    ...[-1, 0.5, 1e30, '1', null].map((won): [string, unknown] => [`PUT ${games}/nim`, { ...figures, won }]),
    ...['claim', 'sign-in', 'password', 'delete', 'read-link', 'use-link'].flatMap((path) =>
      [undefined, '{', '[]', 'null', { name: 1, password: [], secret: {} }, { name: 'a'.repeat(20_000) }].map(
        (body): [string, unknown] => [`POST /account/${path}`, body],
      ),
    ),
    ['POST /account/sign-in', '{}', { 'content-encoding': 'gzip' }],
    ['POST /account/sign-in', '{}', { 'content-type': 'application/json; charset=klingon' }],
    ['POST /account/use-link', { secret: '\0\ud800', password: PASSWORD }],
    ['POST /admin/players', { name: '\0\ud800' }],
    ['POST /admin/import'],
    ['POST /admin/import', Buffer.from('PK\x03\x04\0\0\0')],
  ];
  for (const [route, body, headers] of requests) {
    const { status, message } = await admin(route, body, headers);
    expect([Math.floor(status / 100), typeof message], `${route} ${status}`).toEqual([4, 'string']);
  }
  expect(await admin('GET /admin/players?q=%00%F4%8F%BF%BF')).toMatchObject({ status: 200, rows: [] });
});
