import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { readBoard, secondsLeft, typeWord, yourWords } from '../support/boggle-page.ts';
import { button, createRoom, joinRoom, startMatch, test, textbox, watchRoom } from '../support/browser.ts';
import { guests, heading, member, menu, wordsOn } from '../support/room-page.ts';
import { hears, sees } from './senses.ts';

const alert = (page: Page, text: string | RegExp) => page.getByRole('alert').filter({ hasText: text }).waitFor();

test('a seat outlasts a reload, a second tab, a wrong clock and a lost connection', async ({ party }) => {
  const ann = await party.phone();
  const code = await createRoom(ann, 'Ann');
  await startMatch(ann);
  await party.leap(3000);
  const [first, second] = wordsOn(await readBoard(ann));
  await typeWord(ann, first!);
  await expect.poll(() => yourWords(ann)).toHaveLength(1);

  await ann.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + 600_000;
  });
  const before = await secondsLeft(ann);
  const reloadedAt = Date.now();
  await ann.reload();
  await expect.poll(() => yourWords(ann)).toEqual([expect.stringContaining(first!)]);
  const after = await secondsLeft(ann);
  expect(after).toBeLessThanOrEqual(before);
  expect(after).toBeGreaterThanOrEqual(before - (Date.now() - reloadedAt) / 1000 - 5);

  const other = await ann.context().newPage();
  await other.goto('.');
  await watchRoom(other, code, 'Ann');
  await other.reload();
  await sees(other, 'You are watching');
  await other.goto(`r/${code}/tv`);
  await other.getByRole('timer').waitFor();
  expect(await textbox(ann, 'Word').isVisible()).toBe(true);

  const third = await ann.context().newPage();
  await third.goto(`r/${code}`);
  await textbox(third, 'Word').waitFor();
  await button(ann, 'Play here').click();
  await button(third, 'Play here').waitFor();
  await textbox(ann, 'Word').waitFor();

  await party.stopServer();
  await alert(ann, 'Reconnecting');
  await typeWord(ann, second!);
  await party.serve();
  await expect.poll(() => yourWords(ann), { timeout: 30_000 }).toHaveLength(2);
  expect(await ann.getByText('Reconnecting').count()).toBe(0);
  expect(await button(third, 'Play here').isVisible()).toBe(true);
});

test('a latecomer watches, then plays; a stand-in runs the games; leaving asks, and hands over', async ({ party }) => {
  const [ann, bo] = [await party.phone(), await party.laptop()];
  const code = await createRoom(ann, 'Ann');
  await startMatch(ann);
  await party.leap(3000);
  await joinRoom(bo, code, 'Bo');
  await sees(bo, 'You are in from the next round');
  expect(await textbox(bo, 'Word').count()).toBe(0);

  await ann.goBack();
  await menu(bo);
  await member(bo, 'Ann').filter({ hasText: 'away' }).waitFor();
  await party.leap(31_000);
  await member(bo, 'Bo').filter({ hasText: 'standing in' }).waitFor();
  expect(await bo.getByRole('button', { name: 'Manage' }).count()).toBe(0);
  expect(await bo.getByRole('switch', { name: 'Lock the room' }).count()).toBe(0);
  await button(bo, 'End the round').click();
  await button(bo, 'End the round').last().click();
  await button(bo, 'Skip').click();
  await button(bo, 'Play again').waitFor();

  await ann.getByRole('link', { name: `Back to room ${code}` }).click();
  await button(bo, 'Play again').waitFor({ state: 'detached' });
  await button(ann, 'Play again').click();
  await sees(bo, 'Get ready');
  await party.leap(3000);
  await textbox(bo, 'Word').waitFor();

  await menu(ann, 'Leave room');
  await sees(ann, 'This round will count as a loss');
  await button(ann, 'Cancel').click();
  expect(ann.url()).toContain(code);
  await button(ann, 'Leave room').click();
  await button(ann, 'Leave').click();
  await button(ann, 'Create room').waitFor();
  await menu(bo);
  await member(bo, 'Bo').filter({ hasText: 'host' }).waitFor();
  expect(await member(bo, 'Ann').count()).toBe(0);
});

test('over plain http, guests get in by any spelling of the code, and are told apart', async ({ party }) => {
  await party.serve();
  const host = await party.laptop({ url: party.insecureUrl });
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  const code = await createRoom(host, 'Sam');
  await button(host, 'Copy link').click();
  await hears(host, 'Link copied.');
  await host.goto('.');
  await textbox(host, 'Room code').press('ControlOrMeta+v');
  const link = `${party.insecureUrl}r/${code}`;
  await expect.poll(() => textbox(host, 'Room code').inputValue()).toBe(link);
  await button(host, 'Join').click();

  const guest = await party.phone({ url: party.insecureUrl });
  await joinRoom(guest, ` ${[...code.toLowerCase()].join(' ')} `, 'sam\u200b ');
  await member(host, 'sam 2').waitFor();
  await button(guest, 'Sit out and watch').click();
  await member(host, 'sam 2').filter({ hasText: 'watching' }).waitFor();
  await menu(guest, 'Leave room');
  await button(guest, 'Create room').waitFor();

  await guest.goto(link);
  await textbox(guest, 'Your name').fill('李雷');
  await button(guest, 'Watch').click();
  await sees(host, '1 watching: 李雷');
  await button(guest, 'Take a seat').click();
  await member(host, '李雷').waitFor();
  await startMatch(host);
  await party.leap(3000);
  expect(await readBoard(guest)).toBe(await readBoard(host));
});

test('a door that stays shut says why', async ({ party }) => {
  const page = await party.phone();
  await button(page, 'Create room').click();
  await alert(page, 'Enter a name');
  await textbox(page, 'Your name').fill('Bo');
  await textbox(page, 'Room code').fill('AB1');
  await button(page, 'Join').click();
  await alert(page, 'no vowels');
  await textbox(page, 'Room code').fill('ZZZZZ');
  await textbox(page, 'Room code').press('Enter');
  await alert(page, 'no room with that code');

  const [host] = await guests(party, null, ['Ann']);
  const { code } = host!.state.room!;
  await Promise.all(Array.from({ length: 25 }, () => host!.send({ type: 'addBot' })));
  await host!.send({ type: 'setOptions', options: { locked: true } });
  await page.goto(`r/${code}`);
  await button(page, 'Join').click();
  await alert(page, 'locked');
  await host!.send({ type: 'setOptions', options: { locked: false } });
  await guests(party, code, Array(74).fill('Guest'));
  await button(page, 'Join').click();
  await alert(page, 'full');
  await button(page, 'Watch').click();
  await heading(page, '100 players').waitFor();
});

test('a room made at /tv and left idle says that it has expired', async ({ party }) => {
  const page = await party.laptop();
  await page.goto('tv');
  await heading(page, 'Nobody here yet').waitFor();
  await party.stopServer();
  await party.leap(25 * 3_600_000);
  await party.serve();
  await heading(page, 'This room is closed').waitFor();
  await page.getByRole('link', { name: 'Go home' }).click();
  await button(page, 'Create room').waitFor();
  expect(await page.getByText('Back to room').count()).toBe(0);
});

test('Play the computer is one step, though storage is blocked and a download fails', async ({ party }) => {
  const page = await party.phone();
  await page.addInitScript(() => {
    const blocked = { get: () => JSON.parse('blocked') };
    Object.defineProperties(window, { localStorage: blocked, sessionStorage: blocked });
  });
  let reloads = 0;
  page.on('request', (request) => request.isNavigationRequest() && reloads++);
  await page.route('**/nim-*.js', (route) => (reloads > 1 ? route.continue() : route.abort()));
  await page.reload();
  await page.getByRole('radio', { name: 'Nim' }).check();
  await page.getByLabel('Computer’s level').selectOption('Hard');
  await page.getByLabel('Time for a turn').selectOption('1:00');
  const reloaded = page.waitForEvent('load');
  await button(page, 'Play the computer').click();
  await reloaded;
  await menu(page);
  await member(page, 'Guest').filter({ hasText: 'you' }).waitFor();
  await heading(page, 'Nim').waitFor();
  expect(await member(page, 'hard').count()).toBe(1);
  const [watcher] = await guests(party, page.url().split('/').at(-1)!, ['Bo']);
  expect(watcher!.state.room!.match!.settings).toMatchObject({ turnClock: 60 });
});

test('a room opens on the game picked at home, with the code first for its host and the people for a guest', async ({
  party,
}) => {
  const [host, guest] = [await party.phone(), await party.phone()];
  await host.getByRole('radio', { name: 'Scramble' }).check();
  const code = await createRoom(host, 'Ann');
  await textbox(guest, 'Your name').fill('Bo');
  await textbox(guest, 'Your name').press('Enter');
  await alert(guest, 'Enter the room code');
  await joinRoom(guest, code, 'Bo');
  await heading(guest, 'Scramble').waitFor();
  expect(await host.locator('.lobby > *').first().textContent()).toContain('Copy link');
  expect(await guest.locator('.lobby > *').first().textContent()).toMatch(/^2 players.*Ann.*Bo/);
});

test('the lobby invites to the LAN address, and reloads for a new build', async ({ party }) => {
  const page = await party.phone();
  const json = { ok: true, publicUrl: null, lanUrl: 'http://192.168.1.20:3000/' };
  await page.route('**/api/info', (route) => route.fulfill({ json }));
  const code = await createRoom(page, 'Ann');
  await sees(page, `192.168.1.20:3000/r/${code}`);

  await page.route(
    `**/r/${code}`,
    async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace(/(parlor-build" content=")\w+/, '$1old') });
    },
    { times: 1 },
  );
  let loads = 0;
  page.on('domcontentloaded', () => loads++);
  await page.reload({ waitUntil: 'commit' });
  await expect.poll(() => loads, { timeout: 30_000 }).toBe(2);
  await button(page, 'Start').waitFor();
});
