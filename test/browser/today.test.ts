import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { sealOf } from '@parlor/shared/today';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { solve } from '../../games/boggle/server/solver.ts';
import { accessibilityProblems, button, createRoom, test, textbox } from '../support/browser.ts';
import { built } from '../support/build.ts';
import { lexicon, politeFirst } from '../support/lexicon.ts';
import { heading } from '../support/room-page.ts';
import { tempDir } from '../support/temp.ts';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

async function expectSound(page: Page, name: string) {
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  expect(await accessibilityProblems(page), name).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name).toBe(true);
}

async function expectAllInView(page: Page, name: string) {
  await expectSound(page, name);
  for (const control of [
    button(page, 'Join'),
    button(page, 'Create room'),
    button(page, 'Play now'),
    link(page, /^Today/),
  ]) {
    const { y, height } = (await control.boundingBox())!;
    expect(y + height, `${control} on ${name}`).toBeLessThanOrEqual(page.viewportSize()!.height);
  }
}

async function commonWords(url: string) {
  const { board } = await (await fetch(`${url}api/daily/boggle/all-day`)).json();
  const words = politeFirst(solve(board.puzzle, lexicon.board.all, 3));
  return words.filter((word) => board.common.includes(sealOf(board.id, word))).sort((a, b) => a.length - b.length);
}

async function type(page: Page, word: string) {
  await page.locator('.boggle-entry input').fill(word);
  await page.keyboard.press('Enter');
}

test('the all-day board plays with no server, is handed in afterwards, and gives way to a new release', async ({
  party,
}) => {
  await party.serve({ basePath: '/games' });
  const words = await commonWords(party.url);
  const page = await party.phone({ serviceWorkers: 'allow', permissions: ['clipboard-read', 'clipboard-write'] });
  await page.waitForFunction(() => navigator.serviceWorker.controller && localStorage.getItem('parlor.boards'));
  const url = party.url;
  await party.stopServer();

  await page.goto('leaderboards');
  await page.getByText('This page needs a connection').waitFor();
  await expectSound(page, 'offline-elsewhere');
  await link(page, 'The all-day board still plays.').click();
  await link(page, /All-day Boggle/).click();
  await type(page, words[0]!);
  await type(page, words[1]!);
  await button(page, 'Hint').click();
  await page.getByText('Hints need a connection').first().waitFor();
  await page.reload();
  await page.getByText(`2 of ${words.length} words`).waitFor();
  await page.getByText('2 words are kept on this device').waitFor();
  await expectSound(page, 'offline-board');
  const stored = await page.evaluate(() => Object.values(localStorage).join());
  // A field's name, such as hint, can be on the board too.
  expect(words.filter((word) => new RegExp(`"${word}"(?!:)`).test(stored))).toEqual(words.slice(0, 2));

  const build = () => page.locator('meta[name="parlor-build"]').getAttribute('content');
  const [old, next] = [await build(), tempDir('release')];
  cpSync(await built('server', 'page'), next, { recursive: true });
  appendFileSync(join(next, 'public', 'index.html'), '<!-- next -->');
  // The words reach the server before the page's own look for it does.
  await page.route('**/api/info', (route) => route.abort());
  const handedIn = page.waitForResponse('**/all-day/*/words', { timeout: 30_000 });
  await party.serve({ assetsDir: next });
  await handedIn;
  await page.unrouteAll();
  await expect.poll(() => build().catch(() => old), { timeout: 30_000 }).not.toBe(old);
  await page.getByText('· 2 points').waitFor();
  await button(page, 'Hint').click();
  await page.getByText(/letters, starting with/).waitFor();
  const kept = () => page.evaluate(async () => (await caches.match('offline?lang=en', { ignoreSearch: true }))?.text());
  await expect.poll(kept, { timeout: 30_000 }).toContain('<!-- next -->');
  expect(await kept()).not.toContain('parlor-identity');

  await link(page, 'All of today’s puzzles').click();
  await page.getByText('1-day streak').waitFor();
  await button(page, 'Share result').click();
  await page
    .getByText(/copied/i)
    .first()
    .waitFor();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(new RegExp(`All-day Boggle: .* 2 of ${words.length} words\n${url}today$`));
  await expectSound(page, 'today-phone');
  await page.setViewportSize({ width: 320, height: 640 });
  await expectSound(page, 'today-320');
  await link(page, 'Next puzzle').click();
  await heading(page, 'Daily Boggle').waitFor();
});

test('a page that began with no server keeps what is typed once it has heard from one', async ({ party }) => {
  await party.serve();
  const page = await party.phone({ serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller && localStorage.getItem('parlor.boards'));
  await party.stopServer();
  await page.reload();
  const caughtUp = page.waitForResponse('**/daily/boggle/all-day*', { timeout: 30_000 });
  await party.serve();
  await caughtUp;
  await link(page, 'Groups').click();
  await textbox(page, 'Name of the class').fill('7b');
  const looked = page.waitForResponse('**/api/info');
  await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await (await looked).finished();
  await textbox(page, 'Your name').fill('Ms Oak');
  await button(page, 'Make the class').click();
  await heading(page, '7b').waitFor();
});

test('home has every way in without scrolling, and what is one’s own first, on plain HTTP too', async ({ party }) => {
  await party.serve();
  const words = await commonWords(party.url);
  const [phone, laptop] = [await party.phone({ url: party.insecureUrl }), await party.laptop()];
  await expectAllInView(phone, 'home-new-phone');
  await expectAllInView(laptop, 'home-new-laptop');
  expect(await link(phone, 'Lists and classes').count()).toBe(0);

  for (const page of [phone, laptop]) {
    await page.evaluate(async () => {
      const headers = {
        authorization: `Bearer ${localStorage.getItem('parlor.token')}`,
        'content-type': 'application/json',
      };
      const post = (path, body) => fetch(`api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
      await post('lists', { words: ['apple'] });
      for (const name of ['Sunday lunch at the lake house', 'Office']) await post('groups', { kind: 'circle', name });
    });
    const code = await createRoom(page, 'Ann');
    await page.goto('today/boggle');
    for (const word of words.slice(0, 6)) await type(page, word);
    await page.getByText(/· \d+ points/).waitFor();
    await expect
      .poll(() => page.evaluate(() => JSON.parse(localStorage.getItem('parlor.boards')!)[0].unsent))
      .toEqual([]);
    if (page === laptop) await expectSound(page, 'board-laptop');
    const tab = await page.context().newPage();
    await tab.goto('');
    await link(tab, `Back to room ${code}`).waitFor();
    await tab.getByText('1-day streak').waitFor();
    await expectAllInView(tab, page === phone ? 'home-back-phone' : 'home-back-laptop');
    await link(tab, 'Lists and classes').click();
    await heading(tab, 'Teaching').waitFor();
    await expectSound(tab, page === phone ? 'teach-phone' : 'teach-laptop');
  }
  await laptop.goto('today');
  await link(laptop, /1 of 5 played/).waitFor();
  await expectSound(laptop, 'today-laptop');
});

test('whoever waits is seen by all, plays a bot meanwhile, and is offered the newcomer', async ({ party }) => {
  const [ann, bob, cy] = [await party.phone(), await party.phone(), await party.phone()];
  async function waitFor(page: Page, name: string, game: string) {
    await textbox(page, 'Your name').fill(name);
    await page.getByRole('radio', { name: game }).check();
    await button(page, 'Play someone').click();
    await heading(page, 'Looking for someone…').waitFor();
  }
  await waitFor(ann, 'Ann', 'Hangman');
  await waitFor(bob, 'Bob', 'Boggle');
  await party.leap(10_000);
  await button(bob, 'Join Ann for Hangman').waitFor();
  expect(await button(bob, 'Play a recorded round').count()).toBe(0);
  await expectSound(bob, 'queue');
  await button(bob, 'Play a bot').click();
  await heading(bob, 'Get ready').waitFor();
  await party.leap(3000);

  await textbox(cy, 'Your name').fill('Cy');
  await cy.reload();
  await textbox(cy, 'Your name').fill('Cy');
  await button(cy, 'Join Bob for Boggle').click();
  await button(bob, 'Join Cy for Boggle').waitFor();
  await expectSound(bob, 'offer');
  await button(bob, 'Join Cy for Boggle').dblclick();
  await heading(cy, 'Looking for someone…').waitFor({ state: 'hidden' });
  await expect.poll(() => bob.url()).toBe(cy.url());

  // Ann is away for so long that Cy gets a room of their own.
  const annsRoom = ann.url();
  await ann.goto('about:blank');
  await cy.goto('');
  for (let leaps = 0; leaps < 3; leaps++) await party.leap(30_000);
  await waitFor(cy, 'Cy', 'Hangman');
  expect(cy.url()).not.toBe(annsRoom);
  await ann.goto(annsRoom);
  await expect.poll(() => ann.url() === cy.url(), { timeout: 30_000 }).toBe(true);
});
