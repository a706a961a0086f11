// What a change to an account does to the connections that are in rooms, and the cookie that backs a token.

import { TokenWatch } from '@parlor/server/accounts/token-watch';
import { describe, expect, test, vi } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import { guest, PASSWORD, playersOn } from '../support/players.ts';
import { eventually } from '../support/redis.ts';
import { must, startServer, wordsOnBoard } from '../support/server.ts';
import { openTestStore, STORE_KINDS, useBackend } from '../support/stores.ts';

const CHECK_MS = 2000;

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);

  /** Ann hosts Bob. `players` is another way in to the store, as another node or the command line has. */
  async function party() {
    const shared = { ...backend.place(), clock: new FakeClock() };
    const store = await openTestStore(shared);
    const server = await startServer({ store, clock: shared.clock });
    const players = playersOn(await openTestStore(shared));
    const owner = guest('Ann');
    await players.claim(owner);
    const session = must(await players.accounts.signIn('here', { name: 'Ann', password: PASSWORD }));
    const ann = await server.host('Ann', { token: session.token });
    const bob = await server.join(ann.code, 'Bob');
    return { server, store, players, owner, ann, bob };
  }

  test.each([
    ['a new password', ({ accounts }, owner) => accounts.changePassword(owner, PASSWORD, 'another password'), true],
    ['signing out everywhere', ({ accounts }, owner) => accounts.signOut(owner.token, true), true],
    ['“parlor admin add”', ({ admin }) => admin.appoint('Ann', 'another password'), true],
    ['deleting the account', ({ accounts }, owner) => accounts.remove(owner, PASSWORD), false],
    ['an administrator’s removal', ({ admin }, owner) => admin.remove(owner.id), false],
  ])('%s unseats a device in mid-round', async (_what, end, keepsSeat) => {
    const { server, players, owner, ann, bob } = await party();
    const [watcher, tv] = [
      await server.join(ann.code, '', 'watcher', { token: ann.token }),
      await server.join(ann.code, '', 'tv', { token: ann.token }),
    ];
    await server.start(ann, bob);
    const [word] = wordsOnBoard(ann);
    must(await end(players, owner));
    await server.clock.advance(CHECK_MS);
    for (const each of [ann, watcher, tv]) await each.until(({ reason }) => reason?.code === 'signed-out');
    expect(await ann.move({ word })).toMatchObject({ code: 'signed-out' });
    const { room } = await bob.until(({ room }) => room.members[0].away || room.members.length === 1);
    expect([room.hostId, room.match.seats[0].left]).toEqual(keepsSeat ? [owner.id, false] : [bob.state.you.id, true]);
  });

  test('other sessions play on, with no read of a record, and a claim or a rename shows in the room', async () => {
    const { server, store, players, owner, ann, bob } = await party();
    await server.start(ann, bob);
    must(await players.accounts.signOut(owner.token, false));
    must(await players.admin.rename(owner.id, 'Anna'));
    await players.claim(guest('Robert', bob.token));
    await server.clock.advance(CHECK_MS);
    const { room } = await ann.until(({ room }) => room.members.map(({ name }) => name).join() === 'Anna,Robert');
    expect(room.match.seats.map(({ registered }) => registered)).toEqual([true, true]);
    const read = vi.spyOn(store.players, 'read');
    for (const each of [ann, bob]) must(await each.move({ word: wordsOnBoard(each)[0] }));
    expect(read).not.toHaveBeenCalled();
  });

  test('a join that was identified just before the sign-out does not get in after it', async () => {
    const { server, store, players, owner, ann } = await party();
    const { read } = store.players;
    let release: () => void;
    vi.spyOn(store.players, 'read').mockImplementationOnce(async (...args) => {
      const found = await read(...args);
      await new Promise((resolve) => (release = resolve));
      return found;
    });
    const joining = server.client({ token: owner.token }).join({ code: ann.code, as: 'player' });
    await eventually('the token to be read', () => release);
    must(await players.accounts.signOut(owner.token, true));
    const checked = vi.spyOn(TokenWatch.prototype, 'check');
    await server.clock.advance(CHECK_MS);
    await checked.mock.results[0].value;
    checked.mockRestore();
    release();
    expect(await joining).toMatchObject({ code: 'signed-out' });
  });

  test('a look on the record comes before the one that a device asks for', async () => {
    const { server, players, owner, ann } = await party();
    must(await players.accounts.setLook(owner.token, 42));
    const { room } = must(await server.client({ token: owner.token }).join({ code: ann.code, as: 'player', look: 7 }));
    expect(room.members[0].look).toBe(42);
  });
});

test('the cookie comes back only in its own page, as text, and signs nobody in', async () => {
  const { url, port } = await startServer({ basePath: '/games', trustProxy: 1 });
  const save = (body: object, type = 'application/json') =>
    fetch(`${url}api/account/cookie`, {
      method: 'POST',
      headers: { 'content-type': type, 'x-forwarded-proto': 'https' },
      body: JSON.stringify(body),
    });
  const [{ token }, name] = [guest('Ann'), '"><b>; Zoë+李 100%'];
  const saved = (await save({ token, name, look: '42', guestName: '\ud800' })).headers.get('set-cookie');
  expect(saved).toMatch(
    new RegExp(`^parlor${port}=.*; Max-Age=34560000; Path=/games; .*HttpOnly; Secure; SameSite=Lax$`),
  );

  const headers = { cookie: `other=1; ${saved.split(';')[0]}` };
  const page = await fetch(url, { headers });
  const content = /name="parlor-identity" content="([^"<>]*)"/.exec(await page.text())[1];
  const fields = new URLSearchParams(content.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)));
  expect(Object.fromEntries(fields)).toMatchObject({ token, name, look: '42', guestName: '' });
  expect(page.headers.get('cache-control')).toBe('private, no-cache');
  expect(await (await fetch(url)).text()).not.toContain('parlor-identity');
  expect((await fetch(`${url}api/account`, { headers })).status).toBe(401);

  // Another site's form can send text, but not JSON.
  for (const refused of [await save({ token }, 'text/plain'), await save({ token: 'short' })]) {
    expect([refused.status, refused.headers.get('set-cookie')]).toEqual([400, null]);
  }
});
