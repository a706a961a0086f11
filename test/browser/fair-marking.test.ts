import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { accessibilityProblems, button, test, textbox } from '../support/browser.ts';
import { heading } from '../support/room-page.ts';
import { sees } from './senses.ts';

const NARROW = { viewport: { width: 320, height: 568 } };

async function expectSound(page: Page) {
  expect(await accessibilityProblems(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

test('a teacher names the separators and sets homework, a pupil reads what is off, and the teacher accepts it', async ({
  party,
}) => {
  const teacher = await party.phone(NARROW);
  await teacher.goto('lists');
  const sentence = 'Ich gehe morgen im Park spazieren';
  await textbox(teacher, 'Paste or type words').fill(`die Katze / die Mieze (f)@cat$${sentence}@a walk`);
  await sees(teacher, 'do not look like words');
  await textbox(teacher, 'Between the two sides').fill('@');
  await textbox(teacher, 'Between one pair and the next').fill('$');
  await sees(teacher, 'Preview: 2 entries');
  await sees(teacher, 'Also right: die Mieze');
  await expectSound(teacher);

  await button(teacher, 'Set as homework').click();
  await teacher.getByRole('dialog').getByText('Scramble', { exact: true }).click();
  await teacher.getByText('Spell from the clue alone').click();
  await sees(teacher, '1 of 2 entries suits Scramble');
  await expectSound(teacher);
  await button(teacher, 'Make the link').click();
  await heading(teacher, 'Send this link').waitFor();

  const pupil = await party.phone(NARROW);
  await pupil.goto(teacher.url());
  await textbox(pupil, 'Your name').fill('Bo');
  await button(pupil, 'Play').click();
  await heading(pupil, 'Get ready').waitFor();
  await party.leap(3000);
  async function guess(text: string) {
    await textbox(pupil, 'Your guess').fill(text);
    await button(pupil, 'Guess').click();
  }
  await guess('Katze');
  await sees(pupil, 'Nearly: the article is missing. 2 guesses left.');
  await expectSound(pupil);
  await guess('der Kater');
  await sees(pupil, 'Not that. 1 guess left.');
  await guess('die Kaze');
  await pupil.locator('.review-frame').waitFor();
  await party.leap(15_000);
  await heading(pupil, '0 of 1 right').waitFor();
  await sees(pupil, 'die Katze / die Mieze: cat (f)');
  await expectSound(pupil);

  await teacher.getByRole('link', { name: 'Open the report' }).click();
  await teacher.getByRole('button', { name: /Accept die Kaze/ }).waitFor();
  await teacher.getByRole('button', { name: /Accept der Kater/ }).dblclick();
  await sees(teacher, '“der Kater” is now right, here and in your list.');
  await teacher.getByRole('button', { name: /der Kater/, pressed: true }).waitFor();
  await expectSound(teacher);
  await pupil.getByRole('link', { name: 'Done' }).click();
  await heading(pupil, '1 of 1 right').waitFor();

  await teacher.goto('lists');
  await teacher.getByRole('link', { name: /die Katze/ }).click();
  await sees(teacher, 'Also right: die Mieze · der Kater');
  await expectSound(teacher);
  await teacher.getByRole('button', { name: /^die Katze/ }).click();
  await textbox(teacher, 'Word').fill('ja, gern');
  await sees(teacher, 'Also right: gern');
  await teacher.getByText('Ask it whole').click();
  await sees(teacher, 'Asked: ja, gern');
  await expectSound(teacher);
});
