// Text that is half typed: through a keyboard that composes, a reload and the host's hurry.

import { ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import { readRoom } from '@parlor/server/runtime/room-format';
import type { Locator } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { readBoard } from '../support/boggle-page.ts';
import { button, joinRoom, test, textbox } from '../support/browser.ts';
import type { Party } from '../support/party.ts';
import { wordsOn } from '../support/room-page.ts';
import { openTestStore } from '../support/stores.ts';
import { must } from '../support/table.ts';
import { sees } from './senses.ts';

/** As an Android keyboard types: the whole word is composed anew at each key. */
async function compose(box: Locator, word: string) {
  const session = await box.page().context().newCDPSession(box.page());
  await box.fill('');
  for (let end = 1; end <= word.length; end++) {
    await session.send('Input.imeSetComposition', { text: word.slice(0, end), selectionStart: end, selectionEnd: end });
    await box.evaluate(() => new Promise(requestAnimationFrame));
    expect(await box.inputValue()).toBe(word.slice(0, end));
  }
  await session.send('Input.insertText', { text: word });
  expect(await box.inputValue()).toBe(word);
}

async function open(party: Party) {
  const page = await party.phone();
  const token = newToken();
  const host = new ParlorClient({ url: party.url, token });
  onTestFinished(() => host.close());
  must(await host.join({ code: must(await host.create()).code, as: 'player', name: 'Ann' }));
  const { code } = host.state.room;
  for (const box of await page.getByRole('textbox').all()) await compose(box, 'Straßœn');
  await joinRoom(page, code, 'Bo');
  const match = () => host.state.room.match;
  const order = async (type: string, more = {}) => must(await host.send({ type, round: match()?.round, ...more }));
  async function begin(game: string, settings = {}) {
    if (match() && !match().finished) await order('endMatch');
    if (match()) await order('lobby');
    await order('choose', { game, settings });
    await order('start');
    await party.leap(3000);
    await host.until(() => match().phase === 'playing');
  }
  return { page, token, host, match, order, begin };
}

test('in every game it is composed as typed, outlives a reload, and is handed in', async ({ party }) => {
  const store = await openTestStore({ clock: party.clock });
  await party.serve({ store });
  const { page, token, host, match, order, begin } = await open(party);
  async function draft(box: Locator, text: string) {
    await compose(box, 'straßœn');
    await compose(box, text);
    await page.reload();
    await expect.poll(() => box.inputValue()).toBe(text);
  }
  const bosPoints = () => match().result.scores.find(({ seat }) => match().seats[seat].name === 'Bo').points;
  /** Drafts are secret, so only the store can tell that this one has arrived. */
  const told = (text: string) =>
    expect
      .poll(async () => JSON.stringify((await readRoom(store.rooms, host.state.room.code)).room.match.drafts))
      .toContain(`"${text}"`);

  await begin('bluff');
  await draft(textbox(page, 'Make up what it means'), 'a sœur');
  await told('a sœur');
  await order('endStage', { stage: 0 });
  await sees(page, 'Yours: a sœur');

  await begin('categories');
  const answer = `${match().view.letter}oße`;
  await draft(page.getByRole('textbox').first(), answer);
  await compose(page.getByRole('textbox').first(), `${answer}n`);
  await told(`${answer}n`);
  await order('endStage', { stage: 0 });
  await sees(page, 'Tap any answer');
  expect(match().view.entries).toMatchObject([{ text: `${answer}n` }]);

  await begin('boggle');
  await readBoard(page);
  expect(await page.locator('.lost-moves').count()).toBe(0);
  const [word] = wordsOn(await readBoard(page));
  await draft(textbox(page, 'Word'), word);
  await told(word);
  await order('endRound');
  expect(bosPoints()).toBeGreaterThan(0);

  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  await order('lobby');
  const body = JSON.stringify({ words: ['Straße'] });
  await fetch(`${party.url}api/rooms/${host.state.room.code}/words`, { method: 'PUT', headers, body });

  await begin('scramble', { source: 'list' });
  await draft(textbox(page, 'Your guess'), 'straße');
  expect(await page.locator('.scramble-rack [aria-pressed=true]').count()).toBe(7);
  await told('straße');
  await party.leap(61_000);
  await host.until(() => match().result);
  expect(bosPoints()).toBeGreaterThan(0);

  await begin('hangman', { source: 'list' });
  await button(page, 'Solve').click();
  await draft(page.getByRole('textbox'), 'straße');
  await told('straße');
  await order('endRound');
  expect(bosPoints()).toBeGreaterThan(0);
});

test('the boxes outside a game take composed text too', async ({ party }) => {
  const page = await party.laptop();
  for (const path of ['account', 'lists']) {
    await page.goto(path);
    const boxes = page.locator('input[type=text], textarea').filter({ visible: true });
    await boxes.first().waitFor();
    for (const box of await boxes.all()) await compose(box, 'Straßœn');
  }
});
