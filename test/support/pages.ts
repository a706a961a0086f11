// What a person does on the page, by the accessible names that outside scripts rely on.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type axe from 'axe-core';
import type { Page } from 'playwright-core';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const INVITATION = /\/r\/([A-Z]+)/;

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const textbox = (page: Page, name: string | RegExp) => page.getByRole('textbox', { name, exact: true });

/** From the home page. Resolves with the room's code. */
export async function createRoom(page: Page, name: string) {
  await textbox(page, 'Your name').fill(name);
  await button(page, 'Create room').click();
  await button(page, 'Start').waitFor();
  await page.waitForURL(INVITATION);
  return page.url().match(INVITATION)![1]!;
}

export async function joinRoom(page: Page, code: string, name: string, how: 'Join' | 'Watch' = 'Join') {
  await textbox(page, 'Your name').fill(name);
  await textbox(page, 'Room code').fill(code);
  await button(page, how).click();
  await page.waitForURL(INVITATION);
}

export const watchRoom = (page: Page, code: string, name: string) => joinRoom(page, code, name, 'Watch');

/** Presses Start, and resolves once the countdown has begun. `party.leap(3000)` then skips it. */
/** Plans a night of these games, each with its default settings. */
export async function planNight(page: Page, games: string[]) {
  await page.getByRole('radio', { name: 'Game night' }).click();
  const lineUp = page.getByRole('list', { name: 'Line-up' }).getByRole('listitem');
  await lineUp.first().waitFor();
  const preset = await lineUp.count();
  for (const game of games) await button(page, `Add ${game}`).click();
  for (let left = preset; left > 0; left--) {
    await button(page, 'Change game 1').click();
    await button(page, 'Drop').click();
    await lineUp.nth(games.length + left - 1).waitFor({ state: 'detached' });
  }
}

export async function startMatch(page: Page) {
  await button(page, 'Start').click();
  await button(page, 'Start').waitFor({ state: 'hidden' });
}

/** What axe finds wrong with the page as it stands, one line for each element. */
export async function accessibilityProblems(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const { violations } = await page.evaluate(async () => {
    // Colours are wrong halfway through a fade.
    const ending = document.getAnimations().filter((each) => each.effect?.getComputedTiming().endTime !== Infinity);
    for (const animation of ending) animation.finish();
    return (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ['violations'] });
  });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
