import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { accessibilityProblems, button, createRoom, startMatch, test, textbox } from '../support/browser.ts';
import type { Party } from '../support/party.ts';
import { PASSWORD, playersOn } from '../support/players.ts';
import { guests } from '../support/room-page.ts';
import { openTestStore } from '../support/stores.ts';
import { must } from '../support/table.ts';
import { tempDir } from '../support/temp.ts';
import { sees } from './senses.ts';

const MARKUP = '<img src=x> & Co';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
const clean = async (page: Page) => expect(await accessibilityProblems(page)).toEqual([]);

async function signIn(page: Page, name: string, password: string) {
  await textbox(page, 'Name').fill(name);
  await field(page, 'Password').fill(password);
  await button(page, 'Sign in').click();
}

async function changePassword(page: Page, from: string, to: string) {
  await button(page, 'Change password').click();
  await field(page, 'Current password').fill(from);
  await field(page, 'New password').fill(to);
  await button(page, 'Save password').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Starts the server, and gives another way in to its records, as the command line has. */
async function serve(party: Party) {
  const dataDir = tempDir();
  await party.serve({ dataDir });
  return playersOn(await openTestStore({ dataDir, clock: party.clock }));
}

test('a guest plays, replays the match, claims the record, and manages the account from two devices', async ({
  party,
}) => {
  const phone = await party.phone();
  // With another person in it, the match outlasts the account.
  await guests(party, await createRoom(phone, MARKUP), ['Bo']);
  await button(phone, /^Add .*bot/)
    .first()
    .click();
  await startMatch(phone);
  await party.leap(3000);
  await phone.getByRole('group', { name: /board/i }).waitFor();
  // In steps, so that the bot gets its turns.
  for (let second = 0; second <= 180; second += 20) await party.leap(20_000);
  await party.leap(15_000);
  await phone.getByRole('region', { name: 'Your all-time record' }).waitFor();

  const [tab] = await Promise.all([
    phone.context().waitForEvent('page'),
    phone.getByRole('link', { name: 'Keep this record' }).click(),
  ]);
  await field(tab, 'Password').fill('a first thought');
  await clean(tab);
  await button(tab, 'Claim this name').click();
  // The new password retires the token, so the room's tab comes in again with the new one.
  await Promise.all([phone.waitForEvent('websocket'), changePassword(tab, 'a first thought', PASSWORD)]);
  await tab.close();
  await button(phone, 'Lobby').waitFor();

  await party.stopServer();
  await sees(phone, 'Reconnecting');
  await party.serve();
  await phone.getByText('Reconnecting').first().waitFor({ state: 'detached' });
  await button(phone, 'Lobby').click();
  await button(phone, 'Start').waitFor();

  await phone.goto('account');
  await phone.getByRole('link', { name: 'Your profile' }).click();
  await phone.getByRole('heading', { name: MARKUP, level: 1 }).waitFor();
  await clean(phone);
  await phone.getByRole('link', { name: /Boggle \w+ of 3/ }).click();
  await choose(phone, 'Replay');
  await button(phone, 'Next move').click();
  await sees(phone, /^Move 1 of [1-9]/);
  await clean(phone);

  const laptop = await party.laptop({ colorScheme: 'dark' });
  await laptop.goto('account');
  await choose(laptop, 'Sign in');
  await signIn(laptop, MARKUP, 'not the password');
  await sees(laptop, 'That name and password do not match.');
  await signIn(laptop, MARKUP, PASSWORD);
  await changePassword(laptop, PASSWORD, 'another password');

  const matchPage = phone.url();
  await phone.goto('account');
  await button(phone, 'Claim this name').waitFor();

  await button(laptop, 'Delete account').click();
  await field(laptop, 'Password').fill('another password');
  await button(laptop, 'Delete for good').click();
  await button(laptop, 'Claim this name').waitFor();
  await phone.goto(matchPage);
  await sees(phone, 'Former player');
  expect(await phone.getByText(MARKUP).count()).toBe(0);
});

test('a leaderboard has no rude name, and Back from a profile finds its page where it was', async ({ party }) => {
  const names = ['BigDick', ...Array.from({ length: 60 }, (_, i) => `Player ${i + 1}`)];
  await (await serve(party)).transfer.import(names.map((name, i) => ({ name, rounds: 99, won: 99 - i, lost: 0 })));
  const page = await party.phone();
  await page.goto('leaderboards');
  await page.getByRole('table').waitFor();
  expect((await page.locator('tbody tr > *').allTextContents()).slice(0, 2)).toEqual(['1', 'Player 1']);
  await button(page, 'Next').click();
  const link = page.getByRole('link', { name: 'Player 40' });
  await link.scrollIntoViewIfNeeded();
  const before = await link.boundingBox();
  await link.click();
  await page.getByRole('heading', { name: 'Player 40' }).waitFor();
  await page.goBack();
  await expect.poll(() => link.boundingBox()).toEqual(before);

  await page.goForward();
  await page.getByRole('link', { name: 'Leaderboards' }).click();
  await page.getByRole('link', { name: 'Player 2', exact: true }).waitFor();
});

test('a lost word is shared, and replayed within a small screen', async ({ party }) => {
  const page = await party.phone({ viewport: { width: 320, height: 568 }, permissions: ['clipboard-read'] });
  await page.addInitScript(() => {
    navigator.share = async (data) => void Object.assign(window, { shared: data?.url });
  });
  const [ann] = await guests(party, null, ['Ann']);
  await ann!.send({ type: 'choose', game: 'hangman', settings: { rounds: 1, roundClock: 15 } });
  await ann!.send({ type: 'start' });
  for (const ms of [3000, 15_000, 30_000]) await party.leap(ms);
  const path = `m/${ann!.state.room!.match!.id}`;
  await expect.poll(async () => (await page.request.get(`api/${path.replace('m', 'matches')}`)).ok()).toBe(true);

  await page.goto(path);
  await button(page, 'Copy link').click();
  await button(page, 'Share').click();
  const links = await page.evaluate(async () => [await navigator.clipboard.readText(), Reflect.get(window, 'shared')]);
  expect(links).toEqual(Array(2).fill(expect.stringMatching(`^http.*/${path}$`)));

  await choose(page, 'Replay');
  await sees(page, /The word was [a-z]{5,}\./);
  for (const part of [page.getByRole('img', { name: /^The word: [a-z]+$/ }), button(page, 'Play')]) {
    await expect.poll(async () => Math.abs((await part.boundingBox())!.y - 262)).toBeLessThan(262);
  }
});

test('an administrator imports, corrects, invites, exports, removes and closes a room', async ({ party }) => {
  must(await (await serve(party)).admin.appoint('Root', PASSWORD));
  const admin = await party.laptop();
  await admin.goto('admin');
  await signIn(admin, 'Root', PASSWORD);

  await choose(admin, 'Files');
  const fileOf = (text: string) => ({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await field(admin, 'Player file').setInputFiles(fileOf('Ann 3 2 1\nBo 1 1 1\n'));
  await sees(admin, /Nothing was imported.*Line 2: /s);
  const [chooser] = await Promise.all([admin.waitForEvent('filechooser'), button(admin, 'Import').click()]);
  await chooser.setFiles(fileOf(Array.from({ length: 30 }, (_, i) => `Pupil ${10 + i} 50 ${i} 5\n`).join('')));
  await sees(admin, 'This would add 30');
  await clean(admin);
  await button(admin, 'Import').click();
  await sees(admin, 'Imported: 30 added');
  await clean(admin);

  await choose(admin, 'Players');
  await textbox(admin, 'Search by name').fill('39');
  await button(admin, 'Edit Pupil 39').click();
  await textbox(admin, 'Name').fill('Zoë');
  await button(admin, 'Rename').click();
  await admin.getByRole('dialog', { name: 'Zoë' }).waitFor();
  await textbox(admin, 'Won').fill('45');
  const [saved] = await Promise.all([
    admin.waitForResponse(/\/games\/scramble/),
    button(admin, 'Correct record').click(),
  ]);
  expect(saved.request().postDataJSON()).toEqual({ won: 45, reset: false });
  await button(admin, 'Make a password link').click();
  const link = await textbox(admin, 'Password link').inputValue();
  await clean(admin);
  await button(admin, 'Close').click();

  await textbox(admin, 'Search by name').fill('root');
  await button(admin, 'Edit Root').click();
  await button(admin, 'Remove player').click();
  await sees(admin, /This is your own account/);
  await button(admin, 'Close').click();
  await admin.getByRole('dialog', { name: 'Root', exact: true }).getByRole('button', { name: 'Close' }).click();

  await textbox(admin, 'Search by name').fill('pupil 10');
  await button(admin, 'Edit Pupil 10').click();
  await button(admin, 'Remove player').click();
  await button(admin, 'Remove for good').click();
  await sees(admin, /No player with a record/);

  await choose(admin, 'Files');
  const [download] = await Promise.all([admin.waitForEvent('download'), button(admin, 'Export').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^Pupil 11 50 1 5\n.*Root 0 0 0\nZoë 50 45 5\n$/s);

  const zoe = await party.phone();
  zoe.on('request', (request) => expect(request.url()).not.toContain(link.split('#link=')[1]));
  await zoe.goto(link);
  await field(zoe, 'New password').fill(PASSWORD);
  await button(zoe, 'Set password').click();
  await button(zoe, 'Sign out').waitFor();
  expect(zoe.url()).toBe(`${party.url}account`);
  await zoe.getByRole('link', { name: 'Leaderboards' }).click();
  await zoe.getByRole('row', { name: /^1 Zoë registered you 45$/ }).waitFor();
  await clean(zoe);
  await button(zoe, 'Next').click();
  await zoe.getByRole('row', { name: /^29 Pupil 11/ }).waitFor();
  await zoe.goto('admin');
  await sees(zoe, 'Your account is not an administrator’s.');

  await zoe.goto('');
  const code = await createRoom(zoe, 'Zoë');
  await choose(admin, 'Rooms');
  await button(admin, `Close ${code}`).click();
  await button(admin, 'Close the room').click();
  await sees(admin, 'No live rooms');
  await button(zoe, 'Start').waitFor({ state: 'detached' });
});
