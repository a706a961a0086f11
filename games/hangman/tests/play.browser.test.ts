import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { hears, sees } from '../../../test/browser/senses.ts';
import {
  accessibilityProblems,
  button,
  createRoom,
  joinRoom,
  startMatch,
  test,
  textbox,
  watchRoom,
} from '../../../test/support/browser.ts';

const showsWord = (page: Page, spelled: string) =>
  page.getByRole('img', { name: `The word: ${spelled}`, exact: true }).waitFor();
const choose = (page: Page, name: string | RegExp) => page.getByRole('radio', { name }).check();

async function setUpOneWord(host: Page) {
  await choose(host, /Hangman/);
  await host.getByRole('heading', { name: 'Hangman' }).waitFor();
  await host.getByText('Settings', { exact: true }).click();
  for (let words = 3; words > 1; words--) await button(host, 'Words in a match: less').click();
}

async function problemsInBothThemes(page: Page) {
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await accessibilityProblems(page);
  await page.emulateMedia({ colorScheme: 'light' });
  return [...dark, ...(await accessibilityProblems(page))];
}

/** Keys and tiles that are off the screen or under something else. */
function outOfReach(page: Page) {
  return page.locator('.hangman-round .tile').evaluateAll((tiles) =>
    tiles.flatMap((tile) => {
      const { x, y, width, height } = tile.getBoundingClientRect();
      return tile.contains(document.elementFromPoint(x + width / 2, y + height - 4)) ? [] : [tile.outerHTML];
    }),
  );
}

test('two people and a bot race for a word from the host’s list, while a spectator learns nothing', async ({
  party,
}) => {
  const [ann, bo, cy] = [await party.phone(), await party.laptop(), await party.phone()];
  const frames: string[] = [];
  for (const page of [bo, cy]) {
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(String(payload))));
    await page.reload();
  }
  const code = await createRoom(ann, 'Ann');
  await joinRoom(bo, code, 'Bo');
  await watchRoom(cy, code, 'Cy');
  await setUpOneWord(ann);
  await choose(ann, 'My list');
  await textbox(ann, 'Paste or type words').fill('Lemon');
  await button(ann, 'Add words').click();
  await sees(ann, '1 entry');
  await button(ann, 'Add a bot').click();
  await startMatch(ann);
  await party.leap(3000);

  for (const letter of 'ero') await button(ann, letter).tap();
  await showsWord(ann, 'blank, e, blank, o, blank');
  await hears(ann, 'r does not occur in the word. 5 misses left.');
  await button(ann, 'r, not in the word').tap();
  await sees(ann, 'r has been guessed already. That costs nothing.');
  await showsWord(cy, '5 blanks');
  await cy.getByRole('listitem').filter({ hasText: 'Ann' }).getByRole('img', { name: '2 of 5 letters' }).waitFor();
  expect(await problemsInBothThemes(ann)).toEqual([]);

  await button(bo, 'z').waitFor();
  await bo.keyboard.type('zqxjvw');
  await sees(bo, 'You are out of misses.');
  await showsWord(bo, '5 blanks');
  expect(await accessibilityProblems(bo)).toEqual([]);
  expect(frames.join()).toContain('hanged');
  expect(frames.join()).not.toMatch(/lemon|_e_o_/i);

  await button(ann, 'Solve').tap();
  for (const letter of 'lemob') await button(ann, new RegExp(`^${letter}(,|$)`)).tap();
  await button(ann, 'Delete').tap();
  await button(ann, 'n').tap();
  await button(ann, 'Guess').tap();
  await sees(ann, 'Great! You saved the man!');
  await party.leap(40_000);
  await sees(bo, 'You lost! (The word was Lemon)');
  await sees(cy, /yellow oval fruit/);
  await button(ann, 'Play again').waitFor();
  expect(await bo.getByRole('rowheader', { name: /miss/ }).count()).toBe(6);
  expect(await accessibilityProblems(bo)).toEqual([]);

  await cy.getByRole('link', { name: 'Replay and share this match' }).click();
  await choose(cy, 'Replay');
  await sees(cy, 'Before the first guess.');
  await button(cy, 'Next move').click();
  await sees(cy, /(uncovers|does not occur)/);
});

test('a set word is guessed in fragments, with case, on a small phone', async ({ party }) => {
  const ann = await party.laptop();
  const bo = await party.phone({ viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });
  await joinRoom(bo, await createRoom(ann, 'Ann'), 'Bo');
  await setUpOneWord(ann);
  for (const option of ['Fragments', 'Turns', 'A player', 'Balloons']) await choose(ann, option);
  await ann.getByRole('switch', { name: 'Case-sensitive' }).click();
  await ann.getByRole('combobox', { name: 'Time for a turn' }).selectOption('2:00');
  await sees(bo, '2:00 a turn');
  await startMatch(ann);
  await party.leap(3000);

  await sees(bo, 'is choosing a word');
  const setWord = async (word: string) => {
    await textbox(ann, 'Your secret word').fill(word);
    await ann.keyboard.press('Enter');
  };
  await setWord('sadness');
  await sees(ann, 'no letter may occur three times, and s does');
  await setWord('Prantice');
  await button(ann, 'Set it anyway').click();
  await sees(ann, 'Your word: Prantice');

  await bo.getByRole('timer', { name: 'Time left this turn' }).waitFor();
  await bo.keyboard.type('ice\n');
  await showsWord(bo, '5 blanks, i, c, e');
  await hears(ann, 'Bo: ice uncovers 3 letters.');
  await bo.keyboard.type('p\n');
  await sees(bo, 'p does not occur in the word.');
  await button(bo, 'Shift').tap();
  await button(bo, 'capital P').tap();
  await button(bo, 'r').tap();
  await button(bo, 'Guess').tap();
  await showsWord(ann, 'P, r, 3 blanks, i, c, e');
  expect(await problemsInBothThemes(bo)).toEqual([]);

  await button(bo, 'a').focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Space']) await bo.keyboard.press(key);
  expect(await textbox(bo, 'Guess').inputValue()).toBe('i');

  expect(await outOfReach(bo)).toEqual([]);
  await bo.setViewportSize({ width: 568, height: 320 });
  await expect.poll(() => outOfReach(bo)).toEqual([]);
  await bo.setViewportSize({ width: 360, height: 640 });
  await bo.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  await expect.poll(() => outOfReach(bo)).toEqual([]);

  await textbox(bo, 'Guess').fill('ant');
  await bo.keyboard.press('Enter');
  await sees(bo, 'Great! You saved the man!');
  await sees(ann, 'it earns its setter nothing');
});
