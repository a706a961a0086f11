import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { hears, sees } from '../../../test/browser/senses.ts';
import { accessibilityProblems, button, startMatch, test, textbox } from '../../../test/support/browser.ts';
import { mixedLobby } from '../../../test/support/game-pages.ts';
import { heading } from '../../../test/support/room-page.ts';

const tiles = (page: Page) => page.getByRole('group', { name: 'Tiles' }).getByRole('button');

async function typeGuess(page: Page, text: string) {
  await textbox(page, 'Your guess').waitFor();
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

async function tapGuess(page: Page, text: string) {
  for (const letter of text) await tiles(page).filter({ hasText: letter }).tap();
  await button(page, 'Guess').tap();
}

test('two people and a bot play Scramble from the host’s list, while a third watches', async ({ party }) => {
  const { ann, bo, cy } = await mixedLobby(party, 'Scramble');
  await ann.getByLabel('Rounds').selectOption('2');
  await ann.getByLabel('Time for a word').selectOption('No clock');
  await ann.getByRole('radio', { name: 'My list' }).check();
  const addWords = async (text: string) => {
    await textbox(ann, 'Paste or type words').fill(text);
    await button(ann, 'Add words').click();
    await expect.poll(() => textbox(ann, 'Paste or type words').inputValue()).toBe('');
  };
  await addWords('aaa, catch 22');
  await button(ann, 'Start').click();
  await hears(ann, 'No entry in the word list suits Scramble.');
  await addWords('listen');
  await startMatch(ann);
  await party.leap(3000);

  // Shuffling is this phone's own affair.
  await tiles(bo).first().waitFor();
  const dealt = await tiles(bo).allTextContents();
  expect(dealt.toSorted()).toEqual([...'EILNST']);
  await cy.getByRole('img', { name: dealt.join(' ') }).waitFor();
  await button(ann, 'Shuffle').tap();
  await expect.poll(() => tiles(ann).allTextContents()).not.toEqual(dealt);
  expect(await tiles(bo).allTextContents()).toEqual(dealt);

  await tapGuess(ann, 'LITSEN');
  await hears(ann, 'Not that. In the right place: L at 1, I at 2, E at 5 and N at 6. 2 guesses left.');
  expect(await accessibilityProblems(ann)).toEqual([]);
  // Upright and on its side, with as much of the screen as a keyboard leaves.
  for (const [width, height] of [
    [320, 320],
    [640, 170],
    [360, 640],
  ] as const) {
    await ann.setViewportSize({ width, height });
    for (const part of [tiles(ann).last(), button(ann, 'Guess'), ann.getByRole('img', { name: /^L I T S E N/ })]) {
      await expect
        .poll(() => part.boundingBox().then((box) => box!.y >= 0 && box!.y + box!.height <= height))
        .toBe(true);
    }
  }
  await tapGuess(ann, 'SILENT');
  await heading(ann, 'You solved it!').waitFor();

  await typeGuess(bo, 'lister');
  await hears(bo, 'There is no “r” in this word.');
  await bo.keyboard.press('Escape');
  for (const [index, text] of ['netsil', 'sitlen'].entries()) {
    await typeGuess(bo, text);
    await bo.getByRole('list', { name: 'Your guesses' }).getByRole('listitem').nth(index).waitFor();
  }
  expect(await accessibilityProblems(bo)).toEqual([]);
  await cy.getByRole('listitem').filter({ hasText: 'Ann' }).getByText('solved').waitFor({ state: 'attached' });
  expect(await cy.locator('body').ariaSnapshot()).not.toMatch(/l ?i ?s ?t ?e ?n|s ?i ?l ?e ?n ?t/i);
  await party.leap(60_000);
  await typeGuess(bo, 'tslien');
  await hears(cy, 'The word was listen.');

  await party.leap(10_000);
  await sees(cy, 'Every word has been used');
  await party.leap(60_000);
  await tapGuess(ann, 'LISTEN');
  await typeGuess(bo, 'Tinsel');
  await sees(cy, 'of 3 solved it');
  await party.leap(10_000);
  const scores = bo.getByRole('list', { name: 'Final scores' }).getByRole('listitem');
  await scores.filter({ hasText: 'Ann' }).getByText('2 rounds, 2 won, 0 lost').waitFor();
  await scores.filter({ hasText: '2 rounds, 1 won, 1 lost' }).getByText('Bo', { exact: true }).waitFor();
  expect(await accessibilityProblems(bo)).toEqual([]);

  await cy.getByRole('link', { name: /Replay/ }).click();
  await cy.getByRole('radio', { name: 'Replay' }).check();
  await sees(cy, 'The tiles are dealt.');
  await cy.getByRole('slider').press('End');
  await sees(cy, 'The word was listen.');
});
