import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { readBoard, typeWord } from '../support/boggle-page.ts';
import { accessibilityProblems, button, createRoom, startMatch, test, textbox } from '../support/browser.ts';
import type { Party } from '../support/party.ts';
import { heading, menu, wordsOn } from '../support/room-page.ts';
import { sees } from './senses.ts';

const NARROW = { viewport: { width: 320, height: 568 } };
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const rows = (page: Page, name: string) => page.getByRole('table', { name }).locator('tbody tr');

async function expectSound(page: Page) {
  await page.locator('.loading').first().waitFor({ state: 'detached' });
  expect(await accessibilityProblems(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** A short reveal can end by itself before Skip is pressed. */
async function sitOutReveal(party: Party, page: Page) {
  await page.locator('.review-frame').waitFor();
  await party.leap(15_000);
}

async function play(party: Party, page: Page, name: string) {
  await textbox(page, 'Your name').fill(name);
  await button(page, 'Play').click();
  await heading(page, 'Get ready').waitFor();
  await party.leap(3000);
}

test('a friend plays the same board later, beside the challenger, and then the daily', async ({ party }) => {
  const ann = await party.phone(NARROW);
  await createRoom(ann, 'Ann');
  await startMatch(ann);
  await party.leap(3000);
  const board = await readBoard(ann);
  const [first, second, third] = wordsOn(board).filter((word) => word.length < 5);
  await party.leap(60_000);
  for (const word of [first!, second!]) await typeWord(ann, word);
  await menu(ann, 'End the round', 'End the round');
  await sitOutReveal(party, ann);
  const replay = (await link(ann, /replay/i).getAttribute('href'))!;
  await button(ann, 'Challenge a friend').click();
  await heading(ann, 'Send this link').waitFor();
  await expectSound(ann);
  await link(ann, /\/c\//).click();
  await heading(ann, 'Ranking').waitFor();
  await expectSound(ann);

  const bo = await party.phone(NARROW);
  await bo.goto(replay);
  await link(bo, 'Play them yourself').click();
  await heading(bo, 'Ann scored 2 points. Can you beat that?').waitFor();
  await expectSound(bo);
  await play(party, bo, 'Bo');
  expect(await readBoard(bo)).toBe(board);
  const rival = bo.getByRole('list', { name: /Earlier players/ });
  expect(await rival.textContent()).toBe('Ann0');
  await party.leap(100_000);
  await expect.poll(() => rival.textContent()).toBe('Ann2');
  for (const word of [first!, third!]) await typeWord(bo, word);
  await expectSound(bo);
  await menu(bo, 'End the round');
  await sitOutReveal(party, bo);
  await expect
    .poll(async () => (await rows(bo, 'Word by word').allTextContents()).sort())
    .toEqual([`${first}11`, `${second}–1`, `${third}1–`, 'Total22'].sort());
  await expectSound(bo);

  await ann.goto('');
  await sees(ann, '1 has answered');
  await expectSound(ann);
  await link(ann, 'Today’s puzzle').click();
  await sees(ann, 'A guest can always try again');
  await expectSound(ann);
  await play(party, ann, 'Ann');
  await typeWord(ann, wordsOn(await readBoard(ann))[0]!);
  await ann.reload();
  await readBoard(ann);
  await party.leap(181_000);
  await sitOutReveal(party, ann);
  await link(ann, 'See the ranking').click();
  await button(ann, 'Copy your result').waitFor();
  expect(await rows(ann, 'Ranking').count()).toBe(1);
  await expectSound(ann);
});

test('a teacher sets homework from a list, and sees who has done it', async ({ party }) => {
  const teacher = await party.phone(NARROW);
  await teacher.goto('lists');
  await textbox(teacher, 'Paste or type words').fill('word,clue\nperro,dog');
  await button(teacher, 'Set as homework').click();
  await textbox(teacher, 'Title').fill('<b>Week 3</b>');
  await expectSound(teacher);
  await button(teacher, 'Make the link').click();
  await heading(teacher, '<b>Week 3</b>').waitFor();

  const bo = await party.phone(NARROW);
  await bo.goto(teacher.url());
  await button(bo, 'Play').click();
  await bo.getByRole('alert').waitFor();
  await play(party, bo, 'Bo');
  await sees(bo, 'dog');
  for (const letter of 'xpero') await bo.keyboard.press(letter);
  await sitOutReveal(party, bo);
  await sees(bo, 'Handed in');
  await expectSound(bo);

  await link(teacher, 'Open the report').click();
  await expect.poll(() => rows(teacher, 'Who has finished').allTextContents()).toEqual([expect.stringMatching(/^Bo/)]);
  await sees(teacher, 'perro');
  await expectSound(teacher);
});
