// Who may do what, and what an administrator can do about it.

import { holderOf } from '@parlor/server/accounts/tokens';
import { tidy } from '@parlor/server/documents/tidy';
import { createContext } from '@parlor/server/features';
import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { someone } from '../support/challenges.ts';
import { FakeClock } from '../support/clock.ts';
import { ownServer } from '../support/own-server.ts';
import { DAY, PASSWORD } from '../support/players.ts';
import { must } from '../support/server.ts';
import { STORE_KINDS, useBackend } from '../support/stores.ts';

const ENTRIES = [{ word: 'apple' }];

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);

  test('a closed server lets in only those who are invited, each link once and for a week', async () => {
    const { call, administrator, register, firstAdminLink, clock } = await ownServer({
      ...backend.place(),
      signup: 'closed',
    });
    const claim = (name: string, invitation?: string) =>
      call(someone(), 'POST /account/claim', { name, password: PASSWORD, invitation });
    expect(await claim('Headteacher')).toMatchObject({ status: 403, code: 'signup-closed' });
    expect(await claim('Headteacher', '')).toMatchObject({ code: 'bad-link' });

    const fromAnEarlierStart = (await firstAdminLink())!.split('=')[1];
    const root = await administrator();
    expect(root.admin).toBe(true);
    expect(await firstAdminLink()).toBeNull();
    expect(await claim('Usurper', fromAnEarlierStart)).toMatchObject({ code: 'bad-link' });

    const invite = async () => must(await call(root, 'POST /admin/invitations', {})).secret;
    const [first, second] = [await invite(), await invite()];
    expect(await claim('root', first)).toMatchObject({ code: 'name-taken' });
    const race = await Promise.all([claim('Ann', first), claim('Ben', first)]);
    expect(race.map(({ code, admin }) => code ?? admin).sort()).toEqual(['bad-link', false]);
    const ann = race.find(({ ok }) => ok);
    expect(await call(ann, 'POST /admin/invitations', {})).toMatchObject({ code: 'not-admin' });
    expect(await call(ann, 'POST /account/use-invitation', { secret: second })).toMatchObject({ code: 'bad-link' });
    await clock.jump(7 * DAY);
    await expect(register('Cy', second)).rejects.toThrow();
  });

  test('an account that exists can become the first administrator', async () => {
    const { call, register, firstAdminLink } = await ownServer(backend.place());
    const [ann, secret] = [await register('Ann'), (await firstAdminLink())!.split('=')[1]];
    must(await call(ann, 'POST /account/use-invitation', { secret }));
    expect(await call(ann, 'GET /account')).toMatchObject({ admin: true });
  });

  test('with HOSTING=accounts a guest makes nothing, and still joins and does homework', async () => {
    const server = await ownServer({ ...backend.place(), hosting: 'accounts' });
    const [teacher, guest] = [await server.register('Teacher'), someone()];
    const making = {
      'POST /rooms': { entries: ENTRIES },
      'POST /lists': { entries: ENTRIES },
      'POST /LISTS/': { entries: ENTRIES },
      'PUT /lists/abcdefghij0123456789': { entries: ENTRIES },
      'POST /challenges': { game: 'boggle' },
      'POST /pairings': { game: 'nim' },
    };
    for (const [route, body] of Object.entries(making)) {
      expect(await server.call(guest, route, body), route).toMatchObject({ status: 403, code: 'accounts-only' });
      expect(await server.call(teacher, route, body), route).toMatchObject({ ok: true });
    }
    expect(await server.call(guest, 'POST /recorded-rounds', { game: 'boggle' })).toMatchObject({
      code: 'accounts-only',
    });
    expect(await server.client(guest).create()).toMatchObject({ code: 'accounts-only' });
    const host = await server.host('Teacher', { token: teacher.token });
    await server.join(host.code, 'Mia');
    const id = await server.setHomework(teacher);
    await server.doHomework(id, 'Mia');
    expect((await server.call(teacher, `GET /challenges/${id}/report?format=csv`)).text).toContain('Mia');
  });

  test('any link shows its owner and can be taken down, and the log says so without the link', async () => {
    const lines: any[] = [];
    const log = pino({}, { write: (line) => lines.push(JSON.parse(line)) });
    const server = await ownServer({ ...backend.place(), basePath: '/c', log });
    const { call } = server;
    const [root, owner] = [await server.administrator(), await server.register('Headteacher')];
    const newList = async () => must(await call(owner, 'POST /lists', { name: 'Rude', entries: ENTRIES })).list.id;
    const { share } = must(await call(owner, `PUT /lists/${await newList()}/share`));
    const [listId, homework] = [await newList(), await server.setHomework(owner)];
    const match = await server.playMatch('Headteacher', { who: owner });
    const room = await server.host('Headteacher', { token: owner.token });
    const links = {
      [`${server.url}l/${share}?lang=de`]: 'list',
      [`games.example.org/c/lists/${listId}`]: 'list',
      [`${server.url}c/${homework}/report`]: 'homework',
      [` ${server.url}m/${match}#round=1 `]: 'match',
      [room.code.toLowerCase()]: 'room',
    };
    for (const [link, kind] of Object.entries(links)) {
      expect(await call(owner, 'POST /admin/take-down', { link })).toMatchObject({ code: 'not-admin' });
      const linked = { kind, canTakeDown: true, owner: { id: owner.id, name: 'Headteacher' } };
      expect(await call(root, 'POST /admin/look-up', { link })).toMatchObject({ linked });
      must(await call(root, 'POST /admin/take-down', { link }));
      expect(await call(root, 'POST /admin/look-up', { link })).toMatchObject({ status: 404, code: 'unknown-link' });
    }
    expect(await call(null, `GET /shared-lists/${share}`)).toMatchObject({ ok: false });
    expect(await call(owner, `GET /challenges/${homework}`)).toMatchObject({ status: 404 });
    expect(await call(null, `GET /matches/${match}`)).toMatchObject({ status: 404 });
    await room.until(({ status }) => status !== 'live');
    for (const link of ['', 'constructor/x', 'https://example.org/', `p/${'x'.repeat(900)}`])
      expect(await call(root, 'POST /admin/look-up', { link })).toMatchObject({ code: 'unknown-link' });

    const logged = lines.filter(({ action }) => action === 'take down');
    expect(logged.map(({ admin, input }) => [admin, input.kind, input.owner])).toEqual(
      Object.values(links).map((each) => ['Root', each, owner.id]),
    );
    expect(JSON.stringify(lines)).not.toContain(share);
  });

  test('a link is found inside a sentence, and an invitation that has gone astray is taken down', async () => {
    const server = await ownServer({ ...backend.place(), signup: 'closed' });
    const { call, url } = server;
    const root = await server.administrator();
    const homework = `${url}c/${await server.setHomework(root)}`;
    for (const link of [`${homework}.`, `Is this ours? ${homework} and/or not`, `(${homework})`])
      expect(await call(root, 'POST /admin/look-up', { link })).toMatchObject({ linked: { kind: 'homework' } });

    const { secret } = await call(root, 'POST /admin/invitations', {});
    const taken = await call(root, 'POST /admin/take-down', { link: `${url}account#invitation=${secret}` });
    expect(taken).toMatchObject({ linked: { kind: 'invitation' } });
    expect(taken.text).not.toContain(secret);
    expect(await call(null, 'POST /account/read-invitation', { secret })).toMatchObject({ code: 'bad-link' });
  });

  test('someone who is suspended still downloads their data, but not with a session that has ended', async () => {
    const server = await ownServer(backend.place());
    const { call } = server;
    const [root, ann] = [await server.administrator(), await server.register('Ann')];
    const ended = must(await call(null, 'POST /account/sign-in', { name: 'Ann', password: PASSWORD }));
    must(await call(ended, 'POST /account/sign-out', {}));
    must(await call(root, `PUT /admin/players/${ann.id}/suspension`, { name: 'Ann' }));
    expect(await call(ann, 'GET /account/data')).toMatchObject({ player: { name: 'Ann', suspended: true } });
    expect(await call(ended, 'GET /account/data')).toMatchObject({ code: 'signed-out' });
  });

  test('a pupil with no record is found by name, downloads their data, and is erased', async () => {
    const server = await ownServer(backend.place());
    const { call } = server;
    const [root, teacher] = [await server.administrator(), someone()];
    const id = await server.setHomework(teacher);
    const mia = await server.doHomework(id, 'Mia Bräun');
    await server.doHomework(id, 'Ben');

    const own = await call(mia, 'GET /account/data');
    expect(own.items.map(({ type }) => type)).toEqual(['attempt', 'matchPlayed', 'round']);
    expect(own.items[0]).toMatchObject({ name: 'Mia Bräun', page: `c/${id}` });
    expect(own.text).not.toContain('Ben');
    const teachers = await call(teacher, 'GET /account/data');
    expect(teachers.items).toMatchObject([{ type: 'challenge', title: 'Animals' }]);
    expect((await call(root, 'GET /account/data')).text).not.toMatch(/password|sessions|devices/);

    const { people } = await call(root, 'GET /admin/names?q=braun');
    const places = [{ kind: 'homework', title: 'Animals' }];
    expect(people).toEqual([{ id: holderOf(mia.token).id, name: 'Mia Bräun', suspended: false, places }]);
    must(await call(root, `DELETE /admin/players/${people[0].id}`));
    expect((await call(root, 'GET /admin/names?q=braun')).people).toEqual([]);
    expect((await call(mia, 'GET /account/data')).items).toEqual([]);
    const report = await call(teacher, `GET /challenges/${id}/report?format=csv`);
    expect([report.text.includes('Mia'), report.text.includes('Ben')]).toEqual([false, true]);
    expect(await call(root, 'DELETE /admin/players/nobody')).toMatchObject({ code: 'unknown-player' });
  });

  test('a guest’s suspension outlasts the day on which their record would have expired', async () => {
    const clock = new FakeClock();
    const store = await backend.open({ clock, serving: true });
    const server = await ownServer({ store, clock });
    const [root, guest] = [await server.administrator(), someone()];
    await server.playMatch('Troll', { who: guest });
    await server.clock.jump(170 * DAY);
    must(await server.call(root, `PUT /admin/players/${holderOf(guest.token).id}/suspension`, {}));
    await server.clock.jump(170 * DAY);
    await tidy(createContext(store, [], { matchDays: 90, guestDays: 180 }), { forget: async () => [] });
    expect(await server.call(guest, 'GET /groups')).toMatchObject({ code: 'suspended' });
  });

  test('a suspended account or guest is put out of their room and kept out, until it is lifted', async () => {
    const server = await ownServer(backend.place());
    const { call } = server;
    const [root, ann, guest] = [await server.administrator(), await server.register('Ann'), someone()];
    for (const who of [ann, guest]) {
      const path = `/admin/players/${holderOf(who.token).id}/suspension`;
      const host = await server.host('Troll', { token: who.token });
      expect(await call(root, `PUT ${path}`, { name: 'Troll' })).toMatchObject({ player: { suspended: true } });
      await server.clock.advance(2000);
      await host.until(({ reason }) => reason?.code === 'suspended');
      expect(await server.client({ token: who.token }).create()).toMatchObject({ code: 'suspended' });
      expect(await call(who, 'POST /lists', { entries: ENTRIES })).toMatchObject({ code: 'suspended' });
      const again = who === ann ? 'sign-in' : 'claim';
      expect(await call(who, `POST /account/${again}`, { name: 'Ann', password: PASSWORD })).toMatchObject({
        code: 'suspended',
      });
      must(await call(root, `DELETE ${path}`, {}));
      must(await call(who, 'POST /lists', { entries: ENTRIES }));
    }
    expect(await call(root, `PUT /admin/players/${root.id}/suspension`, {})).toMatchObject({ code: 'cannot-suspend' });
  });
});

test('the privacy page and robots.txt follow the settings', async () => {
  const settings = {
    basePath: '/games',
    matchDays: 30,
    siteName: 'A "<b>" School',
    imprintUrl: 'https://example.org/i',
  };
  const { url, call } = await ownServer(settings);
  expect(await call(null, 'GET /privacy')).toMatchObject({ matchDays: 30, backups: 0, passedOn: 'none' });
  expect(await call(null, 'GET /info')).toMatchObject({ siteName: settings.siteName, imprintUrl: settings.imprintUrl });
  expect(await (await fetch(new URL('/robots.txt', url))).text()).toMatch(
    /^Allow: \/games\/\$$.*^Disallow: \/games\/$/ms,
  );
  const [home, profile] = [await fetch(url), await fetch(`${url}p/someone`)];
  expect([home, profile].map(({ headers }) => headers.get('x-robots-tag'))).toEqual([null, 'noindex']);
  expect(await home.text()).not.toContain('<b>');
});

test('ALLOWED_ORIGINS lets those sites, and no other, call the API, connect and frame the page', async () => {
  const moodle = 'https://moodle.example.org';
  for (const allowedOrigins of [[], [moodle]]) {
    const server = await ownServer({ allowedOrigins });
    for (const origin of [moodle, 'https://moodle.example.org.example.com']) {
      const allowed = allowedOrigins.includes(origin);
      const headers = {
        origin,
        'access-control-request-method': 'PUT',
        'access-control-request-headers': 'authorization',
      };
      for (const path of ['api/lists/x', 'socket.io/?EIO=4&transport=polling']) {
        const asked = await fetch(server.url + path, { method: 'OPTIONS', headers });
        expect(asked.headers.get('access-control-allow-origin')).toBe(allowed ? origin : null);
        expect(asked.headers.get('access-control-allow-credentials')).toBeNull();
      }
      const socket = server.socket({ extraHeaders: { origin } });
      const connects = new Promise((done) =>
        socket.on('connect', () => done(true)).on('connect_error', () => done(false)),
      );
      expect(await connects).toBe(allowed);
    }
    const { headers } = await fetch(server.url);
    expect(/frame-ancestors ([^;]*)/.exec(headers.get('content-security-policy')!)![1]).toBe(
      ["'self'", ...allowedOrigins].join(' '),
    );
    expect(headers.has('x-frame-options')).toBe(allowedOrigins.length === 0);
  }
});
