import { expect } from 'vitest';
import { readBoard } from '../support/boggle-page.ts';
import { accessibilityProblems, button, test } from '../support/browser.ts';
import { guests, heading, member, wordsOn } from '../support/room-page.ts';
import { must } from '../support/table.ts';

test('a visitor is paired, is offered a bot, joins a listed room, and plays a recorded round', async ({ party }) => {
  const small = { viewport: { width: 320, height: 568 } };
  const [ann, bob] = [await party.phone(small), await party.phone()];
  async function check() {
    expect(await accessibilityProblems(ann)).toEqual([]);
    expect(await ann.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  }
  await button(ann, 'Play someone').dblclick();
  await heading(ann, 'Looking for someone…').waitFor();
  await party.leap(10_000);
  await button(ann, 'Play a bot').waitFor();
  await check();
  await button(bob, 'Play someone').click();
  for (const page of [ann, bob]) await heading(page, 'Boggle').waitFor();
  expect(ann.url()).toBe(bob.url());

  const [host] = await guests(party, null, ['Host']);
  must(await host!.send({ type: 'setOptions', options: { listed: true } }));
  await party.leap(2000);
  await ann.goto('');
  await button(ann, 'Boggle English · 1 of 100 seats').scrollIntoViewIfNeeded();
  await check();
  await button(ann, /seats$/).click();
  await member(ann, 'Host').waitFor();
  await ann.getByText(/starts by itself in/).waitFor();
  await check();

  must(await host!.send({ type: 'start' }));
  await party.leap(3000);
  const board = await readBoard(ann);
  must(await host!.move({ word: wordsOn(board)[0] }));
  must(await host!.send({ type: 'endRound', round: host!.state.room!.match!.round }));
  await party.leap(15_000);
  await ann.getByText(/starts by itself in/).waitFor();
  expect(await ann.locator('.match-title').evaluate((title) => title.scrollWidth - title.clientWidth)).toBe(0);

  await bob.goto('');
  await button(bob, 'Play someone').click();
  await heading(bob, 'Looking for someone…').waitFor();
  await party.leap(10_000);
  await button(bob, 'Play a recorded round').click();
  await bob.getByText('This is a recording').waitFor();
  await button(bob, 'Play').click();
  await heading(bob, 'Get ready').waitFor();
  await party.leap(3000);
  expect(await readBoard(bob)).toBe(board);
  await bob
    .getByRole('list', { name: /Earlier players/ })
    .getByText('Host')
    .waitFor();
});
