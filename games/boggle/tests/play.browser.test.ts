import { OUTAGE_MS, PULSE_MS } from '@parlor/server/room/match/outages';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { sees } from '../../../test/browser/senses.ts';
import { wordsOn } from '../../../test/support/boggle.ts';
import { dice, readBoard, secondsLeft, swipeDice, typeWord, yourWords } from '../../../test/support/boggle-page.ts';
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
import { lexicon } from '../../../test/support/lexicon.ts';
import { spawnServer } from '../../../test/support/process.ts';

const players = (page: Page) => page.getByRole('list', { name: 'Players' }).textContent();

/** Words worth one point each, with a definition. */
function shortWords(board: string) {
  return wordsOn(board).filter(({ word, points }) => points === 1 && lexicon.define(word));
}

test('three friends play on one clock while a fourth watches, see the results and play again', async ({ party }) => {
  const ann = await party.phone({ reducedMotion: 'reduce' });
  const bo = await party.phone({ colorScheme: 'dark', reducedMotion: 'reduce' });
  const cy = await party.laptop({ reducedMotion: 'reduce' });
  const di = await party.phone({ reducedMotion: 'reduce' });
  const code = await createRoom(ann, 'Ann');
  await joinRoom(bo, code, 'Bo');
  await joinRoom(cy, code, 'Cy');
  await watchRoom(di, code, 'Di');
  await ann.getByText('Cy', { exact: true }).waitFor();
  await startMatch(ann);
  await party.leap(3000);

  const board = await readBoard(ann);
  expect([await readBoard(bo), await readBoard(cy)]).toEqual([board, board]);
  const [shared, second, third, tappedIn] = shortWords(board);
  for (const { path } of [shared!, second!, third!]) await swipeDice(ann, path);
  for (const die of tappedIn!.path) await dice(bo).nth(die).tap();
  await button(bo, 'Submit').tap();
  await expect.poll(() => yourWords(ann)).toEqual([shared!.word, second!.word, third!.word]);
  await expect.poll(() => yourWords(bo)).toEqual([tappedIn!.word]);
  await party.leap(1000);
  await typeWord(cy, shared!.word);
  await expect.poll(() => yourWords(cy)).toEqual([shared!.word]);

  await expect.poll(() => players(di)).toMatch(/Ann.*3 words.*Bo.*1 word.*Cy.*1 word/);
  await di.getByRole('img', { name: /^Board\. Row 1: / }).waitFor();
  expect(await textbox(di, 'Word').count()).toBe(0);
  const spread = async () => {
    const clocks = await Promise.all([ann, bo, cy, di].map(secondsLeft));
    return Math.max(...clocks) - Math.min(...clocks);
  };
  await expect.poll(spread).toBeLessThanOrEqual(1);
  expect(await accessibilityProblems(di)).toEqual([]);

  await party.leap((await secondsLeft(ann)) * 1000 + 500);
  await party.leap(15_000);
  for (const page of [ann, bo, cy, di]) await page.getByRole('heading', { name: 'Ann wins!' }).waitFor();
  const annsList = bo.getByRole('list', { name: 'Words found by Ann' });
  expect(await annsList.locator('s').allTextContents()).toEqual([shared!.word]);
  await annsList.getByRole('button', { name: `${shared!.word} shared with Cy` }).tap();
  const meaning = bo.getByRole('region', { name: 'Meaning' });
  await expect.poll(() => meaning.textContent()).toContain(`Found by Ann and Cy${lexicon.define(shared!.word)}`);
  const lit = await bo.locator('.boggle-inspector .tile[data-tone]').allTextContents();
  expect([...lit.join('').toLowerCase()].sort()).toEqual([...shared!.word].sort());
  const total = wordsOn(board).length;
  await sees(bo, `4 found and ${total - 4} missed, of ${total} words`);
  for (const page of [bo, cy]) expect(await accessibilityProblems(page)).toEqual([]);

  const matchPage = await cy.locator('a[href*="/m/"]').first().getAttribute('href');
  await button(ann, 'Play again').tap();
  await button(ann, 'Play again').waitFor({ state: 'hidden' });
  await party.leap(3000);
  expect(await readBoard(cy)).not.toBe(board);
  expect(await yourWords(cy)).toEqual([]);
  await expect.poll(() => players(di)).toMatch(/Ann.*0 words.*Bo.*0 words.*Cy.*0 words/);

  // The first match can be stepped through, and its last word cancels Ann's first.
  await di.goto(matchPage!);
  await di.getByRole('radio', { name: 'Replay' }).check();
  const scores = () => di.getByRole('list', { name: 'Scores', exact: true }).locator('b').allTextContents();
  await di.getByRole('slider').fill('4');
  await expect.poll(scores).toEqual(['3', '1', '0']);
  await button(di, 'Next move').tap();
  await sees(di, 'Already found by Ann');
  expect(await scores()).toEqual(['2', '1', '0']);
});

test('a round outlives kill -9: no word is lost, one sent meanwhile arrives, and the clock runs on', async ({
  party,
  onTestFinished,
}) => {
  const server = await spawnServer({ page: true });
  onTestFinished(() => server.kill());
  const ann = await party.phone({ url: server.url, reducedMotion: 'reduce' });
  await createRoom(ann, 'Ann');
  await startMatch(ann);
  const board = await readBoard(ann);
  const [before, during, after] = shortWords(board);
  await swipeDice(ann, before!.path);
  await expect.poll(() => yourWords(ann)).toEqual([before!.word]);
  const deadline = () => secondsLeft(ann).then((seconds) => Date.now() / 1000 + seconds);
  const due = await deadline();

  const killedAt = Date.now();
  await server.kill();
  await sees(ann, 'Reconnecting');
  await swipeDice(ann, during!.path);
  expect(await yourWords(ann)).toEqual([before!.word]);
  await server.start();
  await expect.poll(() => yourWords(ann), { timeout: 60_000 }).toEqual([before!.word, during!.word]);
  // On a busy machine this takes long enough to be an outage, whose time the round gets back.
  const silentMs = Date.now() - killedAt + PULSE_MS;
  const givenBack = silentMs > OUTAGE_MS ? silentMs / 1000 : 0;

  // A fresh page knows only what the new process has read from its store.
  await ann.reload();
  expect(await readBoard(ann)).toBe(board);
  await swipeDice(ann, after!.path);
  await expect.poll(() => yourWords(ann)).toEqual([before!.word, during!.word, after!.word]);
  await expect.poll(async () => (await deadline()) - due).toSatisfy((late) => late > -1.5 && late < givenBack + 1.5);
});
