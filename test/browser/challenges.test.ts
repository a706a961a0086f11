import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { PSEUDO } from '../../scripts/messages/pseudo.ts';
import { readBoard, typeWord } from '../support/boggle-page.ts';
import { accessibilityProblems, button, createRoom, startMatch, test, textbox } from '../support/browser.ts';
import { built } from '../support/build.ts';
import type { Party } from '../support/party.ts';
import { leftBehind, overflowingText, padded, translateLookUps } from '../support/pseudo.ts';
import { heading, menu, wordsOn } from '../support/room-page.ts';
import { sees } from './senses.ts';

const NARROW = { viewport: { width: 320, height: 568 } };
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const rows = (page: Page, name: string) => page.getByRole('table', { name }).locator('tbody tr');

/** Words on these pages that are in no catalogue: names, dates and, as they come, the games' own. */
const data = ['Ann Bo Week word clue dog perro AM PM Sep'];

/** In the pseudo-language: what fits there fits in English. */
async function phone(party: Party) {
  await built('pseudo');
  const page = await party.phone({ ...NARROW, locale: PSEUDO });
  translateLookUps(page, padded);
  return page;
}

async function expectTranslated(page: Page) {
  const codes = (await page.content()).match(/\b[B-Z]{4}\b/g) ?? [];
  expect(await leftBehind(page, [...data, ...codes])).toEqual([]);
}

async function fetchAgain(page: Page) {
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
}

async function expectSound(page: Page) {
  await page.locator('.loading').first().waitFor({ state: 'detached' });
  expect([...(await accessibilityProblems(page)), ...(await page.evaluate(overflowingText))]).toEqual([]);
  await expectTranslated(page);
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
  const ann = await phone(party);
  await createRoom(ann, 'Ann');
  await startMatch(ann);
  await party.leap(3000);
  const board = await readBoard(ann);
  data.push(...wordsOn(board));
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

  const bo = await phone(party);
  await bo.goto(replay);
  await link(bo, 'Play them yourself').click();
  await heading(bo, 'Ann scored 2 points. Can you beat that?').waitFor();
  await expectSound(bo);
  await bo.context().setOffline(true);
  await Promise.all([bo.waitForEvent('requestfailed'), fetchAgain(bo)]);
  await bo.context().setOffline(false);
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
    .toEqual([`${first}11`, `${second}–1`, `${third}1–`, 'Totaløø22'].sort());
  await expectSound(bo);

  await ann.goto('');
  await sees(ann, '1 has answered');
  await expectSound(ann);
  await link(ann, /^Today/).click();
  await link(ann, 'Next puzzle').click();
  await sees(ann, 'A guest can always try again');
  await expectSound(ann);
  await play(party, ann, 'Ann');
  const [word] = wordsOn(await readBoard(ann));
  data.push(word!);
  await typeWord(ann, word!);
  await ann.goto('daily');
  await sees(ann, 'You have begun');
  await button(ann, 'Carry on').click();
  await readBoard(ann);
  await party.leap(181_000);
  await sitOutReveal(party, ann);
  await link(ann, 'See the ranking').click();
  await link(ann, 'Next puzzle').waitFor();
  expect(await rows(ann, 'Ranking').count()).toBe(1);
  await expectSound(ann);

  await link(ann, 'Next puzzle').click();
  await heading(ann, 'Daily Hangman').waitFor();
  await link(ann, 'Today’s puzzles and earlier days').click();
  await ann.getByRole('img', { name: 'Done' }).waitFor();
  await party.leap(24 * 3_600_000);
  await fetchAgain(ann);
  await sees(ann, 'Play any puzzle to keep it.');
  await ann.getByRole('img', { name: 'Done' }).waitFor({ state: 'hidden' });
});

test('a teacher sets homework from a list, and sees who has done it', async ({ party }) => {
  const teacher = await phone(party);
  await teacher.goto('lists');
  await textbox(teacher, 'Paste or type words').fill('word,clue\nperro,dog');
  await button(teacher, 'Set as homework').click();
  await textbox(teacher, 'Title').fill('<b>Week 3</b>');
  await teacher.getByRole('dialog').locator('.stepper button').last().click();
  expect([...(await accessibilityProblems(teacher)), ...(await teacher.evaluate(overflowingText))]).toEqual([]);
  await button(teacher, 'Make the link').click();
  await heading(teacher, '<b>Week 3</b>').waitFor();

  const bo = await phone(party);
  const homework = teacher.url();
  await bo.goto(homework);
  await button(bo, 'Play').click();
  await bo.getByRole('alert').waitFor();
  await play(party, bo, 'Bo');
  await sees(bo, 'dog');
  for (const letter of 'abcdfg') await bo.keyboard.press(letter);
  await sitOutReveal(party, bo);
  await sees(bo, 'Handed in as Bo');
  await expectSound(bo);
  await link(bo, 'Done').click();
  await button(bo, 'Try again').waitFor();
  await button(bo, 'Practise this word').waitFor();
  expect(await textbox(bo, 'Your name').count()).toBe(0);
  await expectSound(bo);

  await link(teacher, 'Open the report').click();
  await expect.poll(() => rows(teacher, 'Who has finished').allTextContents()).toEqual([expect.stringMatching(/^Bo/)]);
  await sees(teacher, 'perro');
  await expectSound(teacher);

  await party.leap(9 * 24 * 3_600_000);
  const late = await phone(party);
  await late.goto(homework);
  await sees(late, 'The due date has passed');
});
