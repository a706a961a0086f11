// What the games' screens say when a round does not go as planned.

import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { accessibilityProblems, joinRoom, test, textbox } from '../support/browser.ts';
import type { Party } from '../support/party.ts';
import { guests, heading } from '../support/room-page.ts';
import { must } from '../support/table.ts';
import { sees } from './senses.ts';

/** Ann hosts without a browser, and Bo has a phone. */
async function play(party: Party, game: string, settings: object) {
  await party.serve({ seed: 'mishaps' });
  const [bo, tv] = [await party.phone(), await party.tv()];
  const ann = (await guests(party, null, ['Ann']))[0]!;
  const { code } = ann.state.room!;
  await joinRoom(bo, code, 'Bo');
  await tv.goto(`r/${code}/tv`);
  await expect.poll(() => ann.state.room!.members).toHaveLength(2);
  must(await ann.send({ type: 'choose', game, settings }));
  must(await ann.send({ type: 'start' }));
  const { id } = ann.state.room!.match!;
  await party.leap(3000);
  return { ann, bo, tv, matchPage: `m/${id}` };
}

const allSee = (pages: Page[], text: string) => Promise.all(pages.map((page) => sees(page, text)));

test('a Nim player who leaves is not called the winner of what a bot won', async ({ party }) => {
  const { ann, bo, tv, matchPage } = await play(party, 'nim', { rows: [2], limit: 1, turnClock: 'off' });
  must(await ann.move({ row: 1, take: 1 }));
  await ann.send({ type: 'leave' });
  const notice = 'Ann left, and a bot took over.';
  await allSee([bo, tv], notice);
  await bo.getByRole('button', { name: /^Row 1/ }).click();
  await bo.getByRole('button', { name: 'Take 1 from row 1' }).click();
  await allSee([bo, tv], 'A bot won, so nobody scores');
  await bo.goto(matchPage);
  await heading(bo, 'A bot won, so nobody scores').waitFor();
  await sees(bo, notice);
});

test('a Hangman setter who runs out of time is named in play, in the reveal and on the match page', async ({
  party,
}) => {
  const { ann, bo, tv, matchPage } = await play(party, 'hangman', { source: 'player', rounds: 1 });
  await allSee([bo, tv], 'is choosing a word');
  await party.leap(60_000);
  const notice = 'Ann ran out of time, so the game chose the word.';
  await allSee([bo, tv], notice);
  must(await ann.send({ type: 'endRound', round: 1 }));
  await tv.locator('.staged-reveal').getByText(notice).waitFor();
  await bo.goto(matchPage);
  await sees(bo, notice);
});

test('a Scramble player who is out watches the others’ guesses go, and sees none of their letters', async ({
  party,
}) => {
  const { ann, bo } = await play(party, 'scramble', { difficulty: 'hard', rounds: 1, clock: 'off' });
  await textbox(bo, 'Your guess').waitFor();
  const { letters } = ann.state.room!.match!.view as { letters: string[] };
  const sorted = letters.toSorted();
  const wrong = [0, 1, 2].map((turn) => [...sorted.slice(turn), ...sorted.slice(0, turn)].join(''));
  for (const [made, guess] of wrong.entries()) {
    await textbox(bo, 'Your guess').fill(guess);
    await bo.keyboard.press('Enter');
    await expect.poll(() => bo.locator('.scramble-history > li').count()).toBe(made + 1);
  }
  must(await ann.move({ guess: wrong[0] }));
  const card = bo.locator('.scramble-guesser').filter({ hasText: 'Ann' });
  await card.getByRole('img', { name: '2 guesses left' }).waitFor();
  expect((await card.locator('.tile').allTextContents()).join('')).toBe('');
  expect(await accessibilityProblems(bo)).toEqual([]);
});
