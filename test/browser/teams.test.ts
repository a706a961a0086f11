import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { totalFor } from '../../games/boggle/rules.ts';
import { PADDING } from '../../scripts/messages/pseudo.ts';
import { accessibilityProblems, button, joinRoom, test } from '../support/browser.ts';
import { leftBehind, overflowingText, padded, pseudoDevices } from '../support/pseudo.ts';
import { guests, heading, menu, wordsOn } from '../support/room-page.ts';
import { sofaProblems } from '../support/sofa.ts';
import { must } from '../support/table.ts';

async function check(ann: Page, tv: Page, screen: string, shown: string[] = []) {
  const data = ['Planner Ann Bob Cy Dee Eve Kim', new URL(tv.url()).pathname, ...shown];
  for (const page of [ann, tv]) {
    const found = [
      await accessibilityProblems(page),
      await leftBehind(page, data),
      await page.evaluate(overflowingText),
    ];
    expect(found.flat(), screen).toEqual([]);
  }
  expect(await ann.evaluate(() => document.documentElement.scrollWidth - innerWidth), screen).toBe(0);
  expect(await tv.evaluate(sofaProblems), screen).toEqual([]);
}

test('a night in two teams, from the lobby to the champion', async ({ party }) => {
  const { phone: ann, tv } = await pseudoDevices(party);
  const [planner] = await guests(party, null, ['Planner']);
  const { code } = planner!.state.room!;
  const games = [
    { game: 'boggle' },
    { game: 'nim', settings: { rows: [3, 3], turnClock: 'off' } },
    { game: 'hangman', settings: { rounds: 1 } },
  ];
  must(await planner!.send({ type: 'planNight', games }));
  must(await planner!.send({ type: 'setOptions', options: { waitForHost: true } }));
  await joinRoom(ann, code, 'Ann');
  await planner!.leave();
  const others = await guests(party, code, ['Bob', 'Cy', 'Dee', 'Eve']);
  const match = () => others[0]!.state.room!.match!;
  await tv.goto(`r/${code}/tv`);
  async function begin(name: string) {
    await button(ann, name).click();
    await ann.getByText(/(play|move) for Team/).waitFor();
    await party.leap(3000);
    await Promise.all(others.map((other) => other.until(({ room }) => room!.match!.phase === 'playing')));
  }

  await ann.getByRole('radio', { name: '2', exact: true }).check();
  await button(ann, 'Move Ann').click();
  const target = ann.getByRole('dialog').getByRole('button', { name: /^Team/, disabled: false });
  const team = (await target.innerText()).trim().replaceAll(PADDING, '');
  await target.click();
  await ann.getByRole('region', { name: team }).getByText('Ann').scrollIntoViewIfNeeded();
  await tv.getByText('in 2 teams').waitFor();
  await check(ann, tv, 'lobby');

  await begin('Start');
  const { you, room } = others[0]!.state;
  for (const word of wordsOn((match().view as { board: string }).board).slice(0, 3)) await others[0]!.move({ word });
  const winner = room!.teams.find(({ members }) => members.includes(you!.id))!.name;
  await menu(ann, 'End the round', 'End the round');
  await tv.getByRole('list', { name: 'Average per player' }).waitFor();
  await party.leap(15_000);
  await check(ann, tv, 'averages');
  await button(ann, 'Final scores').click();
  for (const page of [ann, tv]) await heading(page, `${winner} wins!`).waitFor();
  await check(ann, tv, 'podium', [JSON.stringify(match().result)]);

  await begin('Next: Nim');
  await ann.getByText(new RegExp(`the next move for ${team}`)).waitFor();
  await tv.getByText(/^Up next:/).waitFor();
  await check(ann, tv, 'nim');
  await menu(ann, 'End the round', 'End the round');
  await button(ann, /^(Skip|Final scores)$/).click();

  await begin('Next: Hangman');
  await button(ann, 'e').click();
  const mate = others.find(({ state }) => state.you!.seat === match().seats.findIndex(({ name }) => name === team))!;
  await mate.until(({ you }) => JSON.stringify(you!.own).includes('"e"'));
  await check(ann, tv, 'hangman');
  await menu(ann, 'End the round', 'End the round');
  await party.leap(15_000);
  await ann.locator('.hangman-trail').waitFor();
  expect(await ann.evaluate(overflowingText)).toEqual([]);
  await button(ann, /^(Skip|Final scores)$/).click();
  await button(ann, 'Show the champion').click();
  await heading(ann, `${winner} is the champion!`).waitFor();
  await ann.getByRole('link', { name: 'Replay and share' }).click();
  await ann.getByRole('table', { name: 'Results' }).getByText(padded('Team Red')).waitFor();
  expect(await ann.getByRole('link', { name: /^Team/ }).count()).toBe(0);
});

test('sixteen fill one Boggle list together, and take turns at one gallows', async ({ party }) => {
  const { phone: ann, tv } = await pseudoDevices(party);
  const others = await guests(
    party,
    null,
    Array.from({ length: 15 }, (_, index) => `Kim ${index + 1}`),
  );
  const host = others[0]!;
  const { code } = host.state.room!;
  await joinRoom(ann, code, 'Ann');
  await tv.goto(`r/${code}/tv`);
  async function play(game: string, settings: object) {
    must(await host.send({ type: 'choose', game, settings }));
    must(await host.send({ type: 'start' }));
    await party.leap(3000);
    await Promise.all(others.map((other) => other.until(({ room }) => room!.match?.phase === 'playing')));
    return host.state.room!.match!;
  }

  must(await host.send({ type: 'setOptions', options: { waitForHost: true } }));
  const { view, round } = await play('boggle', { scoring: 'together' });
  const words = wordsOn((view as { board: string }).board).slice(0, 28);
  for (const [index, word] of words.entries()) must(await others[index % 15]!.move({ word }));
  await expect.poll(() => tv.getByRole('list', { name: 'Our words' }).getByRole('listitem').count()).toBe(28);
  await ann.getByRole('img', { name: /stars/ }).waitFor();
  await check(ann, tv, 'together');
  must(await host.send({ type: 'endRound', round }));
  await party.leap(15_000);
  await tv.getByText('The host says').waitFor();
  await heading(tv, `${totalFor(words)} points together`).waitFor();
  await check(ann, tv, 'together-reveal');
  must(await host.send({ type: 'skip', round }));
  await heading(tv, /^\d+ points together$/).waitFor();
  await tv.locator('.podium').waitFor();
  await check(ann, tv, 'together-end', [JSON.stringify(host.state.room!.match!.result)]);

  expect((await play('hangman', { mode: 'turns' })).players).toHaveLength(16);
  await tv.getByText('Ann').waitFor();
  await check(ann, tv, 'turns');
});
