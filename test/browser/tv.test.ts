import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { accessibilityProblems, button, test, textbox, watchRoom } from '../support/browser.ts';
import { guests, heading, menu } from '../support/room-page.ts';
import { namesInSight, sofaProblems } from '../support/sofa.ts';
import { tvTour } from './tv-tour.ts';

const crowd = (count: number) => Array.from({ length: count }, (_, at) => `Kim ${at + 1}`);
const rows = (page: Page, list: string) => page.getByRole('list', { name: list }).getByRole('listitem');

/** Scenes in which the points are still landing. They keep the leaders in view. */
const UNFOLDING = /-opening$|-reveal$|^recap$/;

/** Nothing glides or pops while it is measured. */
function settle() {
  for (const animation of document.getAnimations()) animation.finish();
}

async function inSight(tv: Page) {
  await tv.evaluate(settle);
  return tv.evaluate(namesInSight);
}

test('sixteen players are all on every screen of a night, which passes axe', async ({ party }) => {
  const names = crowd(16);
  const problems: string[] = [];
  await tvTour(party, names, async ({ screen, tv }) => {
    await expect.poll(async () => (await inSight(tv)).sort(), { message: screen }).toEqual(names.toSorted());
    const found = await tv.evaluate(sofaProblems);
    if (!/-opening$|-reveal$/.test(screen)) found.push(...(await accessibilityProblems(tv)));
    problems.push(...found.map((problem) => `${screen}: ${problem}`));

    if (screen === 'hangman-round') {
      const strokes = (name: string) => rows(tv, 'Players').filter({ hasText: name }).locator('.stroke:not(.undrawn)');
      // Kim 3 has missed once, and Kim 7 five times.
      expect((await strokes('Kim 7').count()) - (await strokes('Kim 3').count())).toBe(4);
    }
    if (screen === 'hangman-revealed') expect(await tv.getByRole('table').count()).toBe(0);
    if (screen === 'nim-podium') expect(await tv.locator('.podium [data-rank="1"] bdi').count()).toBe(8);
    if (screen === 'champion') {
      const changes = await rows(tv, 'How the lead changed').allInnerTexts();
      expect(changes[0]).toMatch(/game 1, Scramble\s+Kim 1$/);
      expect(changes.at(-1)).toContain(await rows(tv, 'Scoreboard').locator('bdi').first().innerText());
    }
  });
  expect(problems).toEqual([]);
});

test('the pages of a larger crowd reach everyone', async ({ party }) => {
  const names = crowd(32);
  await tvTour(party, names, async ({ screen, tv, linger }) => {
    if (UNFOLDING.test(screen)) return;
    const seen = new Set<string>();
    const turnPage = async () => {
      for (const name of await inSight(tv)) seen.add(name);
      await linger(1300);
      return [...seen].sort();
    };
    await expect.poll(turnPage, { message: screen, interval: 100, timeout: 20_000 }).toEqual(names.toSorted());
    expect(await tv.evaluate(sofaProblems), screen).toEqual([]);
  });
});

test('a phone on its side shows each gallows of a race that it watches', async ({ party }) => {
  const phone = await party.phone({ viewport: { width: 568, height: 320 } });
  const [ann] = await guests(party, null, crowd(4));
  await watchRoom(phone, ann!.state.room!.code, 'Cy');
  await ann!.send({ type: 'choose', game: 'hangman' });
  await ann!.send({ type: 'start' });
  await party.leap(3000);
  await rows(phone, 'Players').first().waitFor();
  await expect.poll(() => inSight(phone)).toEqual(crowd(4));
});

test('one window is both the TV and the host’s controls', async ({ party }) => {
  const pc = await party.tv({ reducedMotion: 'reduce' });
  await pc.goto('tv');
  await pc.getByRole('link', { name: 'host from this screen' }).click();
  await textbox(pc, 'Your name').fill('Ms Rao');
  await button(pc, 'Join').click();
  await button(pc, 'Choose games').click();
  await pc.getByRole('radio', { name: 'Hangman' }).click();
  expect(await accessibilityProblems(pc)).toEqual([]);
  await pc.keyboard.press('Escape');
  const [ann] = await guests(party, pc.url().match(/r\/(\w+)/)![1]!, ['Ann', 'Bo']);
  await heading(pc, /^2 players/).waitFor();
  expect([...(await accessibilityProblems(pc)), ...(await pc.evaluate(sofaProblems))]).toEqual([]);

  await button(pc, 'Start').click();
  await ann!.until(({ room }) => room?.match);
  await party.leap(3000);
  await pc.reload();
  await expect.poll(() => rows(pc, 'Players').locator('bdi').allInnerTexts()).toEqual(['Ann', 'Bo']);
  await button(pc, 'Pause').click();
  await button(pc, 'Resume').click();
  await button(pc, 'Pause').waitFor();
  await menu(pc, 'End the round', 'End the round');
  await button(pc, 'Skip').waitFor();
  await menu(pc, 'End the match', 'End the match');
  await heading(pc, 'Final scores').waitFor();
  expect([...(await accessibilityProblems(pc)), ...(await pc.evaluate(sofaProblems))]).toEqual([]);

  await button(pc, 'Lobby').click();
  await menu(pc);
  await pc.getByRole('link', { name: 'Stop being the TV' }).click();
  await button(pc, 'Take a seat').waitFor();
});
