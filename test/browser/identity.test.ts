// Who a browser is, through sign-ins, sign-outs, cleared storage and lost answers.

import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { accessibilityProblems, button, createRoom, test, textbox } from '../support/browser.ts';
import type { Party } from '../support/party.ts';
import { guest, PASSWORD, playersOn } from '../support/players.ts';
import { guests, member, menu } from '../support/room-page.ts';
import { openTestStore } from '../support/stores.ts';
import { must } from '../support/table.ts';
import { tempDir } from '../support/temp.ts';
import { sees } from './senses.ts';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();

/** Starts a server on which Cat has an account. */
async function serve(party: Party) {
  const dataDir = tempDir();
  await party.serve({ dataDir });
  const players = playersOn(await openTestStore({ dataDir, clock: party.clock }));
  const cat = guest('Cat');
  await players.claim(cat);
  return { players, cat };
}

async function signInAsCat(page: Page) {
  await page.goto('account?sign-in');
  await textbox(page, 'Name').fill('Cat');
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Sign in').click();
  await button(page, 'Sign out').waitFor();
}

/** As Safari does after a week away. */
async function clearStorage(page: Page) {
  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
  });
}

test('a seat follows a friend’s sign-in, and the guest is back after the friend signs out from afar', async ({
  party,
}) => {
  const { players, cat } = await serve(party);
  const phone = await party.phone();
  const code = await createRoom(phone, 'Ann');
  const [bob] = await guests(party, code, ['Bob']);
  const annId = bob.state.room.hostId;

  const tab = await phone.context().newPage();
  await signInAsCat(tab);
  await bob.until(({ room }) => room.hostId === cat.id);
  await phone.reload();
  await button(phone, 'Start').waitFor();
  expect(bob.state.room.members).toMatchObject([{ name: 'Cat', registered: true, away: false }, { name: 'Bob' }]);

  must(await players.accounts.signOut(cat.token, true));
  await party.leap(2000);
  await phone.getByRole('heading', { name: 'Signed out' }).waitFor();
  expect(await accessibilityProblems(phone)).toEqual([]);
  await button(phone, 'Go on as a guest').click();
  await member(phone, 'Ann').waitFor();
  // The other tab finds out second, and must not replace the guest who has just come back.
  await tab.goto('account');
  await button(tab, 'Claim this name').waitFor();
  await phone.reload();
  await member(phone, 'Ann').waitFor();
  expect(bob.state.room).toMatchObject({ hostId: annId, members: [{ id: annId, name: 'Ann' }, { name: 'Bob' }] });
});

test('a guest picks a name and a look, and has both in another room after the storage is cleared', async ({
  party,
}) => {
  await serve(party);
  const phone = await party.phone({ viewport: { width: 320, height: 568 } });
  const [bob] = await guests(party, await createRoom(phone, 'Ann'), ['Bob']);
  must(await bob.send({ type: 'setLook', look: 4 }));
  await menu(phone, 'Your name and look');
  await textbox(phone, 'Your name').fill('Annie');
  for (const name of ['Star', 'Purple']) await choose(phone, name);
  await button(phone, 'Save').click();
  await sees(phone, 'Someone here has that look');
  expect(await accessibilityProblems(phone)).toEqual([]);
  await choose(phone, 'Ghost');
  await button(phone, 'Save').click();
  await button(phone, 'Save').waitFor({ state: 'detached' });
  const { room } = await bob.until(({ room }) => room.members[0].look === 44);

  // Even while she is set aside for a friend.
  await signInAsCat(phone);
  await expect.poll(async () => (await phone.context().cookies())[0].value).toContain('guestName=Annie');
  await clearStorage(phone);
  await phone.reload();
  await button(phone, 'Sign out').click();
  await button(phone, 'Sign out').waitFor({ state: 'detached' });
  await expect.poll(async () => (await phone.context().cookies())[0].value).toContain('&name=Annie');
  await clearStorage(phone);

  const [dee] = await guests(party, null, ['Dee']);
  await phone.goto(`r/${dee.state.room.code}`);
  await button(phone, 'Join').click();
  const { room: next } = await dee.until(({ room }) => room.members.length === 2);
  expect(next.members[1]).toMatchObject({ id: room.hostId, name: 'Annie', look: 44 });
});

test('the page finds out what became of a request whose answer was lost or never came', async ({ party }) => {
  const { players } = await serve(party);
  const page = await party.phone();
  await page.clock.install();
  const spoil = (path: string, then: (route) => unknown) =>
    page.route(`**/api/account/${path}`, (route) => route.fetch().then(() => then(route)), { times: 1 });
  await page.goto('account');

  await spoil('claim', (route) => route.abort());
  await textbox(page, 'Name').fill('Ann');
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Claim this name').click();
  await button(page, 'Change password').click();

  async function changePassword(from: string, to: string) {
    await field(page, 'Current password').fill(from);
    await field(page, 'New password').fill(to);
    await button(page, 'Save password').click();
  }
  await spoil('password', () => page.clock.fastForward(8000));
  await changePassword(PASSWORD, 'a second password');
  await sees(page, 'Password changed.');

  // The line drops with the answer, and stays down for a while.
  await button(page, 'Change password').click();
  await spoil('password', (route) =>
    page
      .context()
      .setOffline(true)
      .then(() => route.abort()),
  );
  await changePassword('a second password', 'a third password');
  const unsure = page.getByRole('alert').filter({ hasText: 'may or may not have worked' });
  await unsure.waitFor();
  await page.context().setOffline(false);
  await button(page, 'Save password').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await button(page, 'Delete account').click();
  await spoil('delete', (route) => route.abort());
  await field(page, 'Password').fill('a third password');
  await button(page, 'Delete for good').click();
  await sees(page, 'Your account has been deleted.');
  expect(await players.exported()).toEqual(['Cat 0 0 0']);
});
