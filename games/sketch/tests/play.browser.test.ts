import { CommitScheduler } from '@parlor/server/runtime/commit-scheduler';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, vi } from 'vitest';
import { sees } from '../../../test/browser/senses.ts';
import { accessibilityProblems, button, test, textbox } from '../../../test/support/browser.ts';
import { pairPlaying } from '../../../test/support/game-pages.ts';

const strokes = (page: Page) =>
  page.locator('.sketch-paper path').evaluateAll((all) => all.map((path) => path.outerHTML));

async function drag(page: Page, from: [number, number], to: [number, number]) {
  const { x, y, width, height } = (await page.locator('.sketch-paper').boundingBox())!;
  await page.mouse.move(x + from[0] * width, y + from[1] * height);
  await page.mouse.down();
  await page.mouse.move(x + to[0] * width, y + to[1] * height, { steps: 6 });
  await page.mouse.up();
}

async function guess(page: Page, text: string) {
  await textbox(page, 'Your guess').fill(text);
  await page.keyboard.press('Enter');
}

test('a drawing reaches the guesser whole, through an undo, a reload and a restart', async ({ party }) => {
  const { ann, bo } = await pairPlaying(party, 'Sketch');
  const choice = ann.locator('.sketch-picking .sketch-word').first();
  const word = (await choice.textContent())!.trim();
  await choice.click();

  await drag(ann, [0.1, 0.1], [0.5, 0.8]);
  await button(ann, 'Red').click();
  await drag(ann, [0.9, 0.1], [1.2, 0.5]);
  await drag(ann, [0.2, 0.5], [0.8, 0.5]);
  await button(ann, 'Undo').click();
  const same = async (count: number) => {
    await expect.poll(async () => (await strokes(ann)).length).toBe(count);
    await expect.poll(() => strokes(bo)).toEqual(await strokes(ann));
  };
  await same(2);
  expect(await accessibilityProblems(ann)).toEqual([]);

  await party.stopServer();
  await drag(ann, [0.3, 0.3], [0.4, 0.9]);
  await party.serve();
  await bo.reload();
  await same(3);

  await guess(bo, `big ${word} thing`);
  await sees(bo, 'Close: part of that is right.');
  await guess(bo, 'zzz');
  await sees(ann, 'zzz');
  expect(await ann.getByText('thing').count()).toBe(0);
  expect(await accessibilityProblems(bo)).toEqual([]);
  await guess(bo, word);
  await sees(ann, '1 of 1 got it');
  expect(await accessibilityProblems(bo)).toEqual([]);

  // Bo draws next, with a finger, and taps a tool straight after a quick stroke.
  await button(ann, 'Skip').click();
  await bo.locator('.sketch-picking .sketch-word').first().tap();
  const { x, y } = (await bo.locator('[data-drawing]').boundingBox())!;
  const screen = await bo.context().newCDPSession(bo);
  for (const [at, type] of (['touchStart', 'touchMove', 'touchMove', 'touchMove', 'touchEnd'] as const).entries()) {
    const touchPoints = type === 'touchEnd' ? [] : [{ x: x + 20 + 70 * at, y: y + 50 }];
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await button(bo, 'Clear the paper').tap();
  await same(0);
  await button(bo, 'Undo').tap();
  await same(1);
});

test('a stroke of a few far-apart points is as wide as its pen all along', async ({ party }) => {
  const { ann } = await pairPlaying(party, 'Sketch');
  await ann.locator('.sketch-picking .sketch-word').first().click();
  const { x, y, width } = (await ann.locator('[data-drawing]').boundingBox())!;
  const moveTo = (across: number, down: number) => ann.mouse.move(x + (across * width) / 800, y + (down * width) / 800);
  await moveTo(200, 100);
  await ann.mouse.down();
  await moveTo(600, 500);
  await moveTo(200, 500);
  await moveTo(600, 100);
  await ann.mouse.up();
  const isInked = (path: SVGPathElement) =>
    [300, 400, 500].every((x) => [497, 503].every((y) => path.isPointInFill(new DOMPoint(x, y))));
  await expect.poll(() => ann.locator('.sketch-paper path').evaluate(isInked)).toBe(true);
});

test('the drawer keeps their strokes while the view lags behind the answers, and a palm leaves a pen alone', async ({
  party,
}) => {
  const busy = vi.spyOn(CommitScheduler.prototype, 'busy', 'get').mockReturnValue(true);
  onTestFinished(() => busy.mockRestore());
  const { ann, bo } = await pairPlaying(party, 'Sketch');
  await ann.locator('.sketch-picking .sketch-word').first().click();
  const paper = ann.locator('[data-drawing]');
  const { x, y } = (await paper.boundingBox())!;
  await paper.evaluate((svg) => {
    // Made-up pointers cannot be captured.
    svg.setPointerCapture = () => {};
    const counts: number[] = ((window as any).counts = []);
    new MutationObserver(() => counts.push(svg.querySelectorAll('path').length)).observe(svg, {
      childList: true,
      subtree: true,
    });
  });
  const point = (type: string, pointerType: string, across: number) =>
    paper.dispatchEvent(type, {
      pointerType,
      pointerId: pointerType.length,
      isPrimary: true,
      button: 0,
      clientX: x + across,
      clientY: y + 50,
    });
  for (const across of [20, 120, 220]) {
    await point('pointerdown', 'pen', across);
    await point('pointerdown', 'touch', 300);
    await point('pointermove', 'pen', across + 60);
    await point('pointerup', 'pen', across + 60);
  }
  await expect.poll(async () => (await strokes(bo)).length).toBe(3);
  await expect.poll(() => strokes(bo)).toEqual(await strokes(ann));
  const counts: number[] = await ann.evaluate(() => (window as any).counts);
  expect(counts).toEqual(counts.toSorted());
});

test('a thumb that rests on the paper gives way to the finger that draws, and a palm does not', async ({ party }) => {
  const { ann, bo } = await pairPlaying(party, 'Sketch');
  await ann.locator('.sketch-picking .sketch-word').first().click();
  const { x, y } = (await ann.locator('[data-drawing]').boundingBox())!;
  const screen = await ann.context().newCDPSession(ann);
  const touch = (type: any, ...across: number[]) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: across.map((at, id) => ({ id, x: x + at, y: y + 50 + 250 * id })),
    });
  const boxes = () =>
    bo
      .locator('.sketch-paper path')
      .evaluateAll((paths: SVGPathElement[]) =>
        paths.map((path) => path.getBBox()).map(({ y, width }) => [y < 200 ? 'first' : 'second', width > 100]),
      );
  await touch('touchStart', 10);
  await touch('touchStart', 10, 100);
  await touch('touchMove', 12, 200);
  await touch('touchEnd');
  await expect.poll(boxes).toEqual([['second', true]]);

  await touch('touchStart', 10);
  await touch('touchMove', 110);
  await touch('touchStart', 110, 100);
  await touch('touchMove', 110, 200);
  await touch('touchEnd');
  await expect.poll(boxes).toEqual([
    ['second', true],
    ['first', true],
  ]);
});
