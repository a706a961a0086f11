import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { dice, readBoard, secondsLeft, typeWord, yourWords } from '../support/boggle-page.ts';
import { button, createRoom, joinRoom, startMatch, test, textbox } from '../support/browser.ts';
import { guests, heading, member, menu, wordsOn } from '../support/room-page.ts';
import { hears, sees } from './senses.ts';

const rows = (page: Page, list: string) => page.getByRole('list', { name: list }).getByRole('listitem');

function countNotes() {
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    document.documentElement.dataset.sounded = 'yes';
    start.call(this, when);
  };
}

test('a whole night, with a TV, three phones and a bot', async ({ party }) => {
  const still = { reducedMotion: 'reduce' } as const;
  const tv = await party.tv(still);
  const [ann, bo, cy] = [await party.phone(still), await party.phone(still), await party.phone(still)];
  await Promise.all([tv, ann].map((page) => page.evaluate(countNotes)));
  await button(tv, 'Use this screen as the TV').click();
  await heading(tv, 'Nobody here yet').waitFor();
  const code = tv.url().match(/r\/(\w+)\/tv$/)![1]!;
  await joinRoom(ann, code, 'Ann');
  await joinRoom(bo, code, 'Bo');
  await button(ann, 'Add a bot').click();
  await heading(tv, '3 players').waitFor();

  await ann.getByRole('radio', { name: 'Game night' }).click();
  await button(ann, 'Kids').click();
  await rows(bo, 'Line-up').first().filter({ hasText: 'Sketch' }).waitFor();
  for (const game of ['Hangman', 'Scramble', 'Nim', 'Boggle']) {
    for (const name of [`Add ${game}`, 'Change game 1', 'Drop']) await button(ann, name).click();
  }
  await rows(bo, 'Line-up').last().filter({ hasText: 'Boggle' }).waitFor();
  await button(ann, 'Change game 4').click();
  for (let step = 0; step < 3; step++) await button(ann, 'Earlier').click();
  await ann.keyboard.press('Escape');
  await rows(bo, 'Line-up').first().filter({ hasText: 'Boggle' }).waitFor();

  await startMatch(ann);
  await party.leap(3000);
  const words = wordsOn(await readBoard(bo)).sort((a, b) => b.length - a.length);
  for (const word of words.slice(0, 8)) await typeWord(bo, word);
  await expect.poll(() => yourWords(bo)).toHaveLength(8);
  await rows(tv, 'Players').filter({ hasText: '8 words' }).waitFor();
  await joinRoom(cy, code, 'Cy');
  await sees(cy, 'You are in from the next game');
  await menu(ann, 'End the round', 'End the round');
  await button(ann, 'Skip').click();
  await Promise.all([tv, ann, bo, cy].map((page) => heading(page, 'Bo wins!').waitFor()));
  expect(await rows(tv, 'Awards').filter({ hasText: 'Longest word' }).innerText()).toContain(words[0]!.toUpperCase());
  expect(await rows(tv, 'Scoreboard').first().innerText()).toMatch(/1st\s+Bo\s+\+10\s+10/);
  expect(await rows(tv, 'Scoreboard').count()).toBe(3);
  await sees(bo, '1 round, 1 won, 0 lost');
  await expect.poll(() => bo.evaluate(() => document.activeElement?.textContent)).toBe('Bo wins!');

  for (const [index, game] of ['Hangman', 'Scramble', 'Nim'].entries()) {
    await button(ann, `Next: ${game}`).click();
    await sees(cy, 'Get ready');
    await party.leap(3000);
    await Promise.all([ann, cy].map((page) => page.getByText('Get ready').first().waitFor({ state: 'detached' })));
    expect(await cy.getByText('Watching').count()).toBe(0);
    await menu(ann, 'End the round', 'End the round');
    await button(ann, 'Skip').waitFor();
    if (game === 'Nim') await party.leap(20_000);
    else await menu(ann, 'End the match', 'End the match');
    await heading(tv, game === 'Nim' ? 'Game night: final table' : `Game night: after ${index + 2} of 4`).waitFor();
    expect(await rows(tv, 'Scoreboard').count()).toBe(4);
  }
  await Promise.all([tv, ann, bo, cy].map((page) => heading(page, 'Bo is the champion!').waitFor()));
  expect(await tv.locator('html').getAttribute('data-sounded')).toBe('yes');
  expect(await ann.locator('html').getAttribute('data-sounded')).toBeNull();

  await button(cy, 'React').click();
  await button(cy, '🔥').click();
  await tv.locator('.reactions').getByText('🔥Cy').waitFor();
  await menu(ann);
  await ann.getByRole('switch', { name: 'Allow reactions' }).click();
  await button(cy, 'React').waitFor({ state: 'detached' });
  await sees(tv, code);
  await ann.getByRole('switch', { name: 'Hide the code on the TV' }).click();
  await tv.getByText(code).first().waitFor({ state: 'detached' });
  await ann.keyboard.press('Escape');
  await button(ann, 'Lobby').click();
  await heading(tv, 'Ask the host for the code').waitFor();
  expect(await tv.title()).not.toContain(code);
  expect(await tv.getByRole('img', { name: /code/i }).count()).toBe(0);
});

test('the host renames, handicaps, pauses, adds time, deals afresh and hands over', async ({ party }) => {
  const [ann, bo] = [await party.laptop(), await party.phone()];
  await joinRoom(bo, await createRoom(ann, 'Ann'), 'Bo');
  await button(ann, 'Manage Bo').click();
  await textbox(ann, 'Name').fill('Shithead');
  await button(ann, 'Rename').click();
  await ann.getByRole('alert').getByText('not allowed').waitFor();
  await textbox(ann, 'Name').fill('Cummings');
  await button(ann, 'Rename').click();
  await button(ann, 'Longer words: more').dblclick();
  await member(bo, 'Cummings').filter({ hasText: '+2 letters' }).waitFor();
  // A live region is heard only if it is already in place when something is said.
  await ann.locator('dialog > #announcer').waitFor({ state: 'attached' });
  await ann.keyboard.press('Escape');
  await ann.locator('body > #announcer').waitFor({ state: 'attached' });

  await startMatch(ann);
  await party.leap(3000);
  const board = await readBoard(bo);
  await menu(ann, 'Pause');
  await hears(bo, 'The game is paused.');
  expect(await dice(bo).count()).toBe(0);
  const stopped = await secondsLeft(bo);
  await party.leap(600_000);
  await menu(ann, '30 seconds');
  await expect.poll(() => secondsLeft(bo)).toBe(stopped + 30);
  await button(ann, 'Resume').click();
  expect(await readBoard(bo)).toBe(board);

  await menu(ann, 'Deal afresh', 'Deal afresh');
  await sees(bo, 'Get ready');
  await party.leap(3000);
  expect(await readBoard(bo)).not.toBe(board);
  await menu(ann, 'Manage Cummings', 'Make host', 'Make host');
  await hears(bo, 'You are the host now.');
  await button(ann, 'Pause').waitFor({ state: 'detached' });
  await party.leap((await secondsLeft(bo)) * 1000 - 25_000);
  await hears(bo, /^2\d seconds left/);
});

test('a removed pupil cannot walk back in, even from a private window', async ({ party }) => {
  const [teacher, pupil] = [await party.phone(), await party.phone()];
  const code = await createRoom(teacher, 'Ms Lee');
  const [seated] = await guests(party, code, ['Ada']);
  await joinRoom(pupil, code, 'Max');
  for (const name of ['Manage Max', 'Remove', 'Remove']) await button(teacher, name).last().click();
  await heading(pupil, 'You were removed').waitFor();
  await pupil.reload();
  await heading(pupil, 'You were removed').waitFor();

  const [privately, newcomer] = [await party.phone(), await party.phone()];
  await joinRoom(privately, code, 'Not Max');
  await joinRoom(newcomer, code, 'Eve');
  await newcomer.reload();
  await heading(newcomer, 'Waiting for the host').waitFor();
  // The teacher is still far down the lobby, at the list of players.
  await button(teacher, 'Add a bot').scrollIntoViewIfNeeded();
  expect((await heading(teacher, 'At the door').boundingBox())!.y).toBeGreaterThan(0);
  await button(teacher, 'Turn away Not Max').click();
  await button(teacher, 'Let in Eve').click();
  await heading(privately, 'Not this time').waitFor();
  await member(newcomer, 'Eve').waitFor();
  const { room } = await seated!.until(({ room }) => room?.members.length === 3);
  expect(room!.members.map(({ name }) => name)).toEqual(['Ms Lee', 'Ada', 'Eve']);
});
