import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import {
  accessibilityProblems,
  button,
  createRoom,
  joinRoom,
  planNight,
  test,
  textbox,
  watchRoom,
} from '../support/browser.ts';
import { guests, heading, menu } from '../support/room-page.ts';
import { sofaProblems } from '../support/sofa.ts';
import { must } from '../support/table.ts';

const SMALL = { viewport: { width: 320, height: 568 } };

async function check(page: Page, screen: string) {
  expect(await accessibilityProblems(page), screen).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), screen).toBe(0);
}

test('a night is explained, waits for its host, and ends early with a champion', async ({ party }) => {
  const [ann, bob, tv] = [await party.phone({ ...SMALL, explained: true }), await party.phone(), await party.tv()];
  const code = await createRoom(ann, 'Ann');
  await joinRoom(bob, code, 'Bob');
  await tv.goto(`r/${code}/tv`);
  const [cy] = await guests(party, code, ['Cy']);
  cy!.close();
  await planNight(ann, ['Scramble', 'Boggle']);
  await ann.getByText(/^About \d+ minutes$/).scrollIntoViewIfNeeded();
  await ann.getByText('Away: Cy.').waitFor();
  await check(ann, 'plan');
  await menu(ann);
  await ann.getByRole('switch', { name: 'Results wait for the host' }).click();
  await button(ann, 'Close').click();

  await button(ann, 'Start').click();
  for (const page of [ann, bob, tv]) await heading(page, 'How to play Scramble').waitFor();
  await button(bob, 'I’m ready').click();
  await tv.getByText('Waiting for Ann.').waitFor();
  await check(ann, 'briefing');
  await check(tv, 'briefing-tv');
  expect(await tv.evaluate(sofaProblems)).toEqual([]);
  await button(ann, 'I’m ready').click();
  await heading(tv, 'Get ready').waitFor();
  await party.leap(3000);

  await bob.getByRole('timer').waitFor();
  await menu(ann, '30 seconds');
  await tv.getByRole('heading', { name: '+30 seconds' }).waitFor();
  await menu(ann, 'End the round', 'End the round');
  await tv.getByText('The host says when to go on').waitFor();
  await party.leap(60_000);
  await button(ann, 'Next round').waitFor();
  await check(ann, 'held');
  await menu(ann, 'End the match', 'End the match');
  await tv.getByText('Scoring nothing earns 1.').waitFor();
  await check(tv, 'night-tv');
  await button(ann, 'Lobby').click();
  await button(ann, 'End the night here').click();
  await button(ann, 'Crown the champion').click();
  await heading(tv, 'Game night: final table').waitFor();
  await bob.getByText('That was game night').waitFor();
});

test('the host looks after the door: spectators, TVs, knocks and bans', async ({ party }) => {
  const [ann, dee, tv] = [await party.phone(SMALL), await party.phone(), await party.tv()];
  const code = await createRoom(ann, 'Ann');
  await watchRoom(dee, code, 'Silly');
  await menu(ann, 'Manage Silly');
  await textbox(ann, 'Name').fill('Dee');
  await button(ann, 'Rename').click();
  await dee.getByText('1 watching: Dee').waitFor();
  await button(ann, 'Remove').click();
  await button(ann, 'Remove').last().click();
  await heading(dee, 'You were removed').waitFor();

  await button(ann, 'Allow back: Dee').scrollIntoViewIfNeeded();
  await check(ann, 'bans');
  await button(ann, 'Allow back: Dee').click();
  await button(ann, 'Close').click();
  await dee.goto('');
  await joinRoom(dee, code, 'Dee');
  await button(ann, 'Turn away Dee').click();
  await heading(dee, 'Not this time').waitFor();
  await button(dee, 'Ask again').click();
  await button(ann, 'Let in Dee').waitFor();
  await button(dee, 'Stop waiting').click();
  await heading(ann, 'At the door').waitFor({ state: 'hidden' });

  await tv.goto(`r/${code}/tv`);
  await button(ann, 'Let in A TV').click();
  await heading(tv, '1 player').waitFor();
  await menu(ann);
  await ann.getByRole('switch', { name: 'Lock the room' }).click();
  await heading(tv, 'The room is locked').waitFor();
  await tv.reload();
  await heading(tv, '1 player').waitFor();
  await button(ann, 'Manage A TV').scrollIntoViewIfNeeded();
  await check(ann, 'spectators');
  const [host] = await guests(party, null, ['Eve']);
  must(await host!.send({ type: 'setOptions', options: { locked: true } }));
  await tv.goto(`r/${host!.state.room!.code}/tv`);
  await heading(tv, 'This room is locked').waitFor();
});

test('“I’m ready” waits for rules that are slow to load, which would push it from under a finger', async ({
  party,
}) => {
  const [ann, bob] = [await party.phone({ explained: true }), await party.phone()];
  let deliver!: () => void;
  const delivered = new Promise<void>((resolve) => (deliver = resolve));
  await bob.route('**/intro-*.js', (route) => delivered.then(() => route.continue()));
  await joinRoom(bob, await createRoom(ann, 'Ann'), 'Bob');
  const briefingLoaded = bob.waitForResponse('**/briefing-*.js');
  await button(ann, 'Start').click();
  await briefingLoaded;
  await button(ann, 'I’m ready').click();
  await ann.getByText('Waiting for Bob.').waitFor();
  await bob.locator('.stage .loading').waitFor();
  expect(await button(bob, 'I’m ready').count()).toBe(0);

  deliver();
  await button(bob, 'I’m ready').click();
  await heading(ann, 'Get ready').waitFor();
});
