import { MAX_IDENTITY_CHANGES } from '@parlor/server/accounts/identity-changes';
import { Passwords } from '@parlor/server/accounts/passwords';
import { describe, expect, test, vi } from 'vitest';
import { contentsOf, DAY, expectConsistent, freshPlayers, guest, PASSWORD, playersOn } from '../support/players.ts';
import { STORE_KINDS, useBackend } from '../support/stores.ts';
import { must } from '../support/table.ts';

const [ann, bo] = [guest('Annabel'), guest('Bo')];
const RIGHT = { name: 'Annabel', password: PASSWORD };
const WRONG = { name: 'Annabel', password: 'not the one' };
const codeOf = (answer: { ok: boolean; code?: string }) => answer.code ?? 'ok';

describe.each(STORE_KINDS)('%s', (kind) => {
  const backend = useBackend(kind);

  async function withAccount() {
    const world = await freshPlayers(backend);
    const { players } = world;
    const match = await world.play([
      [ann, 'w'],
      [bo, 'l'],
    ]);
    const claimed = await players.claim(ann);
    const signIn = async () => must(await players.accounts.signIn('192.0.2.2', RIGHT));
    const valid = (...who: { token: string }[]) =>
      Promise.all(who.map(async (it) => (await players.identify(it.token)).ok));
    return { ...world, accounts: players.accounts, match, claimed, signIn, valid };
  }

  test('a claim keeps the guest’s id, token and record, which another device then reaches', async () => {
    const { players, accounts, claimed, store } = await withAccount();
    expect(claimed).toMatchObject({ id: ann.id, token: ann.token, account: 'Annabel', admin: false });
    const laptop = must(await accounts.signIn('192.0.2.2', { ...RIGHT, name: ' annaBEL ' }));
    expect(await players.identify(laptop.token)).toEqual({
      ok: true,
      id: ann.id,
      account: 'Annabel',
      look: null,
      rating: expect.any(Number),
    });
    expect(await players.profile(ann)).toMatchObject({ status: 'registered', overall: { won: 1 } });

    const stored = JSON.stringify(await contentsOf(store.players));
    for (const secret of [ann.token, laptop.token, laptop.device, PASSWORD]) expect(stored).not.toContain(secret);
    expect(JSON.stringify(await players.profile(ann))).not.toMatch(/scrypt|session/);
  });

  test('a name has one owner, even when claimed twice at once, and a guest who uses it gets nothing', async () => {
    const { players, accounts, play } = await withAccount();
    const twins = [guest('Sam'), guest('sam\u200b')];
    const claims = await Promise.all(twins.map((who) => accounts.claim(who, { ...RIGHT, name: who.name })));
    expect(claims.map(codeOf).sort()).toEqual(['name-taken', 'ok']);
    expect(await accounts.claim(ann, { ...RIGHT, name: 'Other' })).toMatchObject({ code: 'has-account' });
    expect(await accounts.claim(bo, { name: 'Bo', password: 'short' })).toMatchObject({ code: 'bad-password' });

    const lookalike = guest('Annabel');
    await play([[lookalike, 'lll']]);
    expect(await players.identify(lookalike.token)).toMatchObject({ account: null });
    expect((await players.profile(ann)).overall.rounds).toBe(1);
    expect(await players.identify(`parlor_${ann.id}_${'a'.repeat(32)}`)).toMatchObject({ code: 'signed-out' });
    expect(await players.identify(`parlor_${bo.id}_${'a'.repeat(32)}`)).toMatchObject({ code: 'signed-out' });
  });

  test('signing out ends one session, or all of them and the guest token too', async () => {
    const { accounts, signIn, valid } = await withAccount();
    const [laptop, tablet] = [await signIn(), await signIn()];
    must(await accounts.signOut(laptop.token, false));
    expect(await valid(ann, laptop, tablet)).toEqual([true, false, true]);
    must(await accounts.signOut(tablet.token, true));
    expect(await valid(ann, laptop, tablet)).toEqual([false, false, false]);
  });

  test('a new password ends every earlier token', async () => {
    const { accounts, signIn, valid } = await withAccount();
    const laptop = await signIn();
    expect(codeOf(await accounts.changePassword(ann, WRONG.password, 'café au lait'))).toBe('wrong-password');
    const changed = must(await accounts.changePassword(ann, PASSWORD, 'café au lait'));
    expect(await valid(ann, laptop, changed)).toEqual([false, false, true]);
    expect(codeOf(await accounts.signIn('a', RIGHT))).toBe('wrong-password');
    expect(codeOf(await accounts.signIn('a', { ...RIGHT, password: 'cafe\u0301 au lait' }))).toBe('ok');
  });

  test('deleting an account leaves its name nowhere, not even after a match that was under way', async () => {
    const { players, accounts, store, match, play, valid, clock } = await withAccount();
    for (let i = 0; i < 55; i++) await play([[ann, 'w']]);
    expect(codeOf(await accounts.remove(ann, WRONG.password))).toBe('wrong-password');
    must(await accounts.remove(ann, PASSWORD));
    await clock.jump(1000);
    await play([
      [ann, 'w'],
      [bo, 'l'],
    ]);

    expect(JSON.stringify(await contentsOf(store.players))).not.toMatch(/annabel/i);
    const { seats } = must(await players.records.match(match.matchId)).match;
    expect(seats).toMatchObject([{ id: '', name: 'Former player', points: 1 }, { name: 'Bo' }]);
    expect(await valid(ann)).toEqual([false]);
    expect(await players.exported()).toEqual(['Bo 2 0 2']);
    await players.claim(guest('Annabel'));
    await expectConsistent(store.players);
  });

  test('an imported player is claimed only through a link, which works once and not for ever', async () => {
    const { players, clock } = await freshPlayers(backend);
    const { accounts, admin } = players;
    await players.transfer.import([{ name: 'Annabel', rounds: 3, won: 2, lost: 1 }]);
    expect(codeOf(await accounts.claim(ann, RIGHT))).toBe('name-taken');
    expect(codeOf(await accounts.signIn('a', { ...RIGHT, password: '' }))).toBe('wrong-password');

    const { id } = must(await admin.search('ann')).rows[0]!;
    const stale = must(await admin.issueLink(id));
    await clock.jump(7 * DAY);
    expect(codeOf(await accounts.readLink(stale.secret))).toBe('bad-link');
    const [replaced, { secret }] = [must(await admin.issueLink(id)), must(await admin.issueLink(id))];
    expect(codeOf(await accounts.useLink('a', replaced.secret, PASSWORD))).toBe('bad-link');
    expect(codeOf(await players.identify(secret))).toBe('signed-out');
    expect(await accounts.readLink(secret)).toEqual({ ok: true, name: 'Annabel' });
    const uses = await Promise.all([1, 2].map(() => accounts.useLink('a', secret, PASSWORD)));
    expect(uses.map(codeOf).sort()).toEqual(['bad-link', 'ok']);
    expect(await accounts.signIn('a', RIGHT)).toMatchObject({ id });
  });

  test('making an administrator of a taken name shuts out whoever held it', async () => {
    const { players, accounts, valid } = await withAccount();
    expect(await players.admin.appoint('annabel', 'a new password')).toEqual({
      ok: true,
      name: 'Annabel',
      existed: true,
    });
    expect(await valid(ann)).toEqual([false]);
    const { token, admin } = must(await accounts.signIn('a', { ...RIGHT, password: 'a new password' }));
    must(await players.admin.dismiss('Annabel'));
    expect([admin, must(await accounts.me(token)).admin]).toEqual([true, false]);
  });

  test('only a guest’s token, shown beside an account’s, names a seat to take over', async () => {
    const { players, accounts, signIn } = await withAccount();
    const laptop = await signIn();
    const guestOf = async (who, shown) => must(await players.identify(who.token, shown.token)).guestId;
    expect([await guestOf(laptop, bo), await guestOf(guest('Cy'), bo)]).toEqual([bo.id, undefined]);
    await players.claim(bo);
    expect(await guestOf(laptop, bo)).toBeUndefined();
    must(await accounts.signOut(bo.token, true));
    expect(await guestOf(laptop, bo)).toBeUndefined();
  });

  describe('a node that watches tokens', () => {
    async function watching(idleGuests: number) {
      const world = await withAccount();
      const { tokenWatch } = playersOn(world.store);
      await tokenWatch.check();
      const heard = [];
      tokenWatch.add(ann.token, (who) => heard.push(codeOf(who)));
      for (let i = 0; i < idleGuests; i++) tokenWatch.add(guest('Idle').token, () => {});
      return { ...world, tokenWatch, heard };
    }

    test('reads one document, and one more for each connection whose player has changed', async () => {
      const { tokenWatch, heard, store, accounts, play, signIn } = await watching(500);
      const read = vi.spyOn(store.players, 'read');
      const readsOfCheck = async () => {
        read.mockClear();
        await tokenWatch.check();
        return read.mock.calls.length;
      };
      await play([[ann, 'w']]);
      const laptop = await signIn();
      expect([await readsOfCheck(), heard]).toEqual([1, []]);
      must(await accounts.signOut(laptop.token, false));
      expect([await readsOfCheck(), await readsOfCheck(), heard]).toEqual([2, 1, ['ok']]);
    });

    test('misses nothing when the store fails, or more has changed than the list holds', async () => {
      const { tokenWatch, heard, store, accounts, players } = await watching(0);
      must(await accounts.signOut(ann.token, true));
      for (let i = 0; i < MAX_IDENTITY_CHANGES; i++) await players.claim(guest(`Pupil ${i}`));
      const { read } = store.players;
      vi.spyOn(store.players, 'read').mockImplementationOnce(read).mockRejectedValueOnce(new Error('down'));
      await expect(tokenWatch.check()).rejects.toThrow('down');
      await tokenWatch.check();
      expect(heard).toEqual(['signed-out']);
    });
  });

  describe('failed sign-ins', () => {
    test('bring growing waits on every node, even when sent together', async () => {
      const { accounts, store, clock } = await withAccount();
      const nodes = [accounts, playersOn(store).accounts];
      const burst = await Promise.all(Array.from({ length: 12 }, (_, i) => nodes[i % 2]!.signIn('stranger', WRONG)));
      expect(burst.map(codeOf).filter((code) => code === 'wrong-password')).toHaveLength(5);
      expect(await nodes[1]!.signIn('stranger', RIGHT)).toMatchObject({ code: 'slow-down', retryAfterMs: 2000 });
      await clock.jump(2000);
      expect(codeOf(await accounts.signIn('stranger', WRONG))).toBe('wrong-password');
      expect(await accounts.signIn('stranger', WRONG)).toMatchObject({ retryAfterMs: 4000 });
      await clock.jump(4000);
      must(await accounts.signIn('stranger', RIGHT));
      for (const _ of [1, 2]) expect(codeOf(await accounts.signIn('stranger', WRONG))).toBe('wrong-password');
    });

    test('do not lock out the owner: not elsewhere, and not on their own device at the same address', async () => {
      const { accounts, claimed } = await withAccount();
      for (let i = 0; i < 6; i++) await accounts.signIn('school', WRONG);
      for (let i = 0; i < 40; i++) await accounts.signIn(`address ${i}`, WRONG);
      expect(codeOf(await accounts.signIn('address 39', WRONG))).toBe('slow-down');
      expect(codeOf(await accounts.signIn('school', { ...RIGHT, device: 'made up' }))).toBe('slow-down');
      must(await accounts.signIn('school', { ...RIGHT, device: claimed.device }));
      must(await accounts.signIn('home', RIGHT));
    });

    test('over many names close an address for a while, and are then forgotten', async () => {
      const { accounts, players, clock, store } = await withAccount();
      for (let i = 0; i < 100; i++) await accounts.signIn('stranger', { ...WRONG, name: `Name ${i}` });
      expect(await accounts.signIn('stranger', RIGHT)).toMatchObject({ code: 'slow-down', retryAfterMs: 15 * 60_000 });
      await clock.jump(DAY);
      await players.tidy();
      expect(JSON.stringify(await contentsOf(store.players))).not.toContain('failures');
    });
  });
});

test('one address cannot fill the queue for hashing', async () => {
  const passwords = new Passwords(4);
  const flood = Array.from({ length: 200 }, () => passwords.hash(PASSWORD, 'one'));
  const other = passwords.hash(PASSWORD, 'another');
  const crowd = Array.from({ length: 200 }, (_, i) => passwords.hash(PASSWORD, `address ${i}`));
  const accepted = async (work: typeof flood) => (await Promise.all(work)).filter(({ ok }) => ok).length;
  expect([await accepted(flood), await accepted([other]), await accepted(crowd)]).toEqual([40, 1, 87]);
  expect(await accepted([passwords.hash(PASSWORD, 'one')])).toBe(1);
});
