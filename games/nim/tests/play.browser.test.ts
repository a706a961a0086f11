import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { hears, sees } from '../../../test/browser/senses.ts';
import { dragFinger } from '../../../test/support/boggle-page.ts';
import { accessibilityProblems, button, joinRoom, startMatch, test } from '../../../test/support/browser.ts';
import { mixedLobby } from '../../../test/support/game-pages.ts';
import { guests, heading } from '../../../test/support/room-page.ts';
import { must } from '../../../test/support/table.ts';

const row = (page: Page, number: number) => page.locator('.nim-row').nth(number - 1);
const rowsOn = (page: Page) => page.locator('.nim-row').evaluateAll((rows) => rows.map((each) => each.ariaLabel));
const myTurn = (page: Page) => page.locator('.nim-headline', { hasText: 'Your turn' }).waitFor();

async function stickAt(page: Page, number: number, place: number) {
  const box = (await row(page, number).locator('.nim-stick').nth(place).boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function tapStick(page: Page, number: number, place: number) {
  const { x, y } = await stickAt(page, number, place);
  await page.touchscreen.tap(x, y);
}

async function takeByTouch(page: Page, number: number, ...places: number[]) {
  await myTurn(page);
  for (const place of places) await tapStick(page, number, place);
  await button(page, `Take ${places.length} from row ${number}`).tap();
}

async function takeByKeys(page: Page, ...keys: string[]) {
  await myTurn(page);
  for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
  await page.locator('.nim-headline', { hasText: 'Your turn' }).waitFor({ state: 'detached' });
}

test('two people play Nim by touch and by keyboard, beside a bot’s table, while a third watches', async ({ party }) => {
  const { ann, bo, cy } = await mixedLobby(party, 'Nim');
  await ann.getByLabel('Time for a turn').selectOption('5:00');
  await sees(bo, '5:00 a turn');
  await startMatch(ann);
  await party.leap(3000);

  await myTurn(ann);
  await button(cy, 'Watch table 2').waitFor();
  await button(cy, 'Watch table 1').click();
  expect(await cy.getByRole('timer').textContent()).toMatch(/^[45]:\d\d$/);
  await row(bo, 1).waitFor();
  await bo.keyboard.press('Space');
  await hears(bo, 'It is not your turn.');

  // A slide over five sticks stops at the limit; a tap puts one back, and another row starts afresh.
  await (await dragFinger(ann, [await stickAt(ann, 3, 0), await stickAt(ann, 3, 4)]))();
  await button(ann, 'Take 3 from row 3').waitFor();
  await hears(ann, 'Take 1 to 3 sticks.');
  await tapStick(ann, 3, 1);
  await button(ann, 'Take 2 from row 3').waitFor();
  expect(await accessibilityProblems(ann)).toEqual([]);
  await takeByTouch(ann, 1, 0);
  await hears(bo, 'Ann took 1 from row 1. Your turn. Rows: 2, 5, 7.');

  await takeByKeys(bo, 'ArrowUp', '3');
  await expect.poll(() => rowsOn(cy)).toEqual(['Row 1: 2 sticks', 'Row 2: 5 sticks', 'Row 3: 4 sticks']);
  await takeByTouch(ann, 1, 1);
  await takeByKeys(bo, 'ArrowDown', 'Enter');
  await takeByTouch(ann, 2, 0);
  await takeByKeys(bo, 'ArrowDown', 'ArrowRight', 'ArrowRight', 'Space');
  await takeByTouch(ann, 3, 0, 1, 2);
  await takeByKeys(bo, 'ArrowDown', 'End');
  await takeByTouch(ann, 2, 1);
  await sees(cy, 'Bo wins');

  await party.leap(60_000);
  await button(ann, 'Play again').waitFor();
  await heading(bo, 'You win!').waitFor();
  await sees(bo, 'Move 3: Ann took 1 from row 1.');
  await sees(bo, 'Taking 2 from row 1, as shown, would have won.');
  expect(await accessibilityProblems(bo)).toEqual([]);

  await cy.getByRole('link', { name: /Replay/ }).click();
  await cy.getByRole('radio', { name: 'Replay' }).check();
  await button(cy, 'Next move').click();
  await button(cy, 'Next move').click();
  await expect.poll(() => rowsOn(cy)).toEqual(['Row 1: 2 sticks', 'Row 2: 5 sticks', 'Row 3: 4 sticks']);
});

test('eight rows of thirty fit a small phone either way up, and a winner can watch the other table', async ({
  party,
}) => {
  const ann = await party.phone({ viewport: { width: 320, height: 568 }, colorScheme: 'dark' });
  const [host] = await guests(party, null, ['Maximiliana Featherstone']);
  const { code } = host!.state.room!;
  await joinRoom(ann, code, 'Ann');
  await guests(party, code, ['Cy', 'Di']);
  const settings = { rows: Array(8).fill(30), limit: null, lastStick: 'wins', turnClock: 300 };
  must(await host!.send({ type: 'choose', game: 'nim', settings }));
  must(await host!.send({ type: 'start' }));
  await party.leap(3000);
  await host!.until(({ room }) => room?.match?.phase === 'playing');
  must(await host!.move({ row: 2, take: 30 }));
  await myTurn(ann);
  await tapStick(ann, 1, 29);

  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ] as const) {
    await ann.setViewportSize({ width, height });
    expect(
      await ann
        .locator('.nim')
        .evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]),
    ).toEqual([0, 0]);
  }
  expect(await accessibilityProblems(ann)).toEqual([]);

  await row(ann, 1).focus();
  await takeByKeys(ann, 'End');
  for (const number of [4, 6, 8]) {
    must(await host!.move({ row: number, take: 30 }));
    await myTurn(ann);
    await takeByKeys(ann, 'ArrowDown', 'ArrowDown', 'End');
  }
  await button(ann, 'Watch the other tables').click();
  expect(await accessibilityProblems(ann)).toEqual([]);
  await button(ann, 'Watch table 2').click();
  await ann.locator('.nim-headline', { hasText: 'Cy to move' }).waitFor();
});
