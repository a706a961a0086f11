import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { wordsOn } from '../../../test/support/boggle.ts';
import {
  dice,
  dragFinger,
  middlesOf,
  readBoard,
  swipeDice,
  typeWord,
  yourWords,
} from '../../../test/support/boggle-page.ts';
import { accessibilityProblems, button, createRoom, startMatch, test, textbox } from '../../../test/support/browser.ts';
import type { Party } from '../../../test/support/party.ts';

async function playAlone(party: Party, page: Page) {
  await createRoom(page, 'Ann');
  await startMatch(page);
  await party.leap(3000);
  const board = await readBoard(page);
  return { board, words: wordsOn(board) };
}

const diceWhere = (page: Page, attribute: string, value: string) =>
  dice(page).evaluateAll(
    (all, [attribute, value]) => all.flatMap((die, index) => (die.getAttribute(attribute!) === value ? [index] : [])),
    [attribute, value],
  );
const chosen = (page: Page) => diceWhere(page, 'aria-pressed', 'true');
const enabled = (page: Page) => diceWhere(page, 'aria-disabled', 'false');
const verdict = (page: Page) => page.locator('.boggle-verdict').textContent();

test('under a thumb', async ({ party }) => {
  const page = await party.phone();
  const { board, words } = await playAlone(party, page);
  const middles = await middlesOf(page);
  const pitch = middles[1]!.x - middles[0]!.x;

  // Taps leave only the legal dice, and the last one can be taken back.
  for (const die of [0, 1]) await dice(page).nth(die).tap();
  expect(await enabled(page)).toEqual([1, 2, 4, 5, 6]);
  await page.touchscreen.tap(middles[15]!.x, middles[15]!.y);
  expect(await chosen(page)).toEqual([0, 1]);
  expect(await accessibilityProblems(page)).toEqual([]);
  await dice(page).nth(1).tap();
  expect(await chosen(page)).toEqual([0]);

  // A swipe begins a new word, whatever a stray tap has left.
  await swipeDice(page, words.find(({ path }) => path[0] !== 0)!.path);
  await expect.poll(() => yourWords(page)).toHaveLength(1);
  expect(await textbox(page, 'Word').inputValue()).toBe('');

  const graze = { x: middles[0]!.x + 0.65 * pitch, y: middles[0]!.y + 0.3 * pitch };
  let lift = await dragFinger(page, [middles[0]!, graze, middles[5]!]);
  await expect.poll(() => chosen(page)).toEqual([0, 5]);
  await lift();
  await expect.poll(() => chosen(page)).toEqual([]);

  // Straight down is also the gesture that scrolls or refreshes, which would cancel the touch.
  lift = await dragFinger(page, [middles[1]!, middles[13]!]);
  await expect.poll(() => chosen(page)).toEqual([1, 5, 9, 13]);
  await lift();
  await expect.poll(() => chosen(page)).toEqual([]);

  // A tap this soon after a swipe that took no time is sometimes dropped.
  await button(page, 'Turn').click();
  const topRow = async () => (await readBoard(page)).slice(0, 4);
  await expect.poll(topRow).toBe([12, 8, 4, 0].map((die) => board[die]).join(''));
  const turned = await readBoard(page);
  const have = await yourWords(page);
  const next = wordsOn(turned).find(({ word }) => !have.includes(word))!;
  await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished.catch(() => {}))));
  await swipeDice(page, next.path);
  await expect.poll(() => yourWords(page)).toContain(next.word);

  // A small phone, with its keyboard up, on its side, and both; then with text at 200%.
  const screens = [
    [320, 568],
    [320, 290],
    [568, 320],
    [568, 180],
    [360, 640, '200%'],
  ] as const;
  for (const [width, height, fontSize = ''] of screens) {
    await page.setViewportSize({ width, height });
    await page.evaluate((fontSize) => Object.assign(document.documentElement.style, { fontSize }), fontSize);
    const parts = [dice(page).first(), dice(page).last(), button(page, 'Submit'), page.getByRole('timer')];
    const outside = async () => {
      const boxes = await Promise.all([...parts, textbox(page, 'Word')].map((part) => part.boundingBox()));
      return boxes.filter(
        (box) => !box || box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height,
      );
    };
    await expect.poll(outside, { message: `${width}×${height} ${fontSize}` }).toEqual([]);
  }
});

test('at a keyboard', async ({ party }) => {
  await party.serve({ refusedMovesInARow: 3 });
  const page = await party.laptop({ colorScheme: 'dark', reducedMotion: 'reduce' });
  const { board, words } = await playAlone(party, page);
  const box = textbox(page, 'Word');
  const [typed, composed, dragged] = words;
  expect(await box.evaluate((input) => [input.getAttribute('autocorrect'), input.getAttribute('spellcheck')])).toEqual([
    'off',
    'false',
  ]);

  await expect.poll(() => box.evaluate((input) => input === document.activeElement)).toBe(true);
  await page.keyboard.type(`${typed!.word.replace(/^./, (letter) => letter.toUpperCase())} `);
  expect(await chosen(page)).toHaveLength(typed!.path.length);
  expect(await accessibilityProblems(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await expect.poll(() => yourWords(page)).toEqual([typed!.word]);
  expect(await page.locator('.boggle-total').textContent()).toMatch(new RegExp(`^${typed!.points} point`));

  const snake = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10].map((die) => board[die]!.replace('q', 'qu')).join('');
  const slips = {
    at: 'Too short',
    zzz: 'Not on the board',
    [snake]: 'Not in the dictionary',
    [typed!.word]: 'Already found',
  };
  for (const [word, reason] of Object.entries(slips)) {
    await typeWord(page, word);
    await expect.poll(() => verdict(page)).toContain(reason);
    expect(await page.locator('#announcer').textContent()).toContain(`${word}: ${reason}`);
    expect(await box.inputValue()).toBe('');
  }

  // Enter only ends a composition.
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: composed!.word, selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.press('Enter');
  expect(await verdict(page)).toContain('Already found');
  await session.send('Input.insertText', { text: composed!.word });
  await page.keyboard.press('Enter');
  await expect.poll(() => yourWords(page)).toEqual([typed!.word, composed!.word]);

  // The board is one stop, walked with the arrows and read by row.
  for (const key of ['Shift+Tab', 'Shift+Tab', 'ArrowDown', 'Space', 'ArrowRight', 'ArrowDown', 'Enter']) {
    await page.keyboard.press(key);
  }
  expect(await chosen(page)).toEqual([4, 9]);
  const faces = await dice(page).allTextContents();
  await page.getByRole('group', { name: `Row 2: ${faces.slice(4, 8).join(', ')}` }).waitFor();
  await button(page, 'Clear').click();

  const middles = await middlesOf(page);
  for (const [index, die] of dragged!.path.entries()) {
    await page.mouse.move(middles[die]!.x, middles[die]!.y, { steps: 2 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await expect.poll(() => yourWords(page)).toEqual([typed!.word, composed!.word, dragged!.word]);

  // Typing goes to the box from anywhere.
  await page.keyboard.type('a');
  expect(await box.inputValue()).toBe('a');

  // A flood of non-words brings a rest, which keeps what is typed meanwhile.
  async function guess() {
    await typeWord(page, snake);
    await page.locator('.boggle-verdict[data-tone="bad"]').waitFor();
    return verdict(page);
  }
  await expect.poll(guess).toContain('Too many wrong tries');
  await typeWord(page, 'kept');
  expect(await box.inputValue()).toBe('kept');
});
