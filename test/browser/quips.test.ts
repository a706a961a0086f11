import { ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { accessibilityProblems, button, createRoom, startMatch, test, textbox, watchRoom } from '../support/browser.ts';
import { FakeClock } from '../support/clock.ts';
import { overflowingText } from '../support/pseudo.ts';
import { sofaProblems } from '../support/sofa.ts';
import { must } from '../support/table.ts';
import { sees } from './senses.ts';
import { stopTime } from './tour.ts';

const ANSWERS = ['Forty angry geese in one very small and surprisingly expensive Italian motor car', '<b>Soup</b>'];

test('a night of Quips, from a guest’s prompt to the night’s page', async ({ party }) => {
  const clock = new FakeClock();
  await party.serve({ clock, seed: 'quips', commandsPerSecond: 1000 });
  const [phone, fan, tv] = [await party.phone(), await party.laptop(), await party.tv()];
  const code = await createRoom(phone, 'Ann');
  await watchRoom(fan, code, 'Fan');
  await tv.goto(`r/${code}/tv`);
  const guests = ['Bo', 'Gwendolyn'].map((name) =>
    Object.assign(new ParlorClient({ url: party.url, token: newToken() }), { name }),
  );
  onTestFinished(() => guests.forEach((guest) => void guest.close()));
  for (const guest of guests) must(await guest.join({ code, as: 'player', name: guest.name }));
  const everyone = (holds: (match: any) => unknown) =>
    Promise.all(guests.map((guest) => guest.until(({ room }) => Boolean(room?.match && holds(room.match)))));
  const own = (guest: ParlorClient) => guest.state.you!.own as any;
  async function pass(ms: number) {
    await Promise.all([phone, fan, tv].map((page) => page.evaluate(stopTime, ms)));
    await clock.jump(ms);
  }
  const problems: string[] = [];
  async function check(screen: string, page: Page = phone, onTv = true) {
    const found = [
      await accessibilityProblems(page),
      await page.evaluate(overflowingText),
      onTv ? await tv.evaluate(sofaProblems) : [],
    ];
    problems.push(...found.flat().map((problem) => `${screen}: ${problem}`));
  }
  async function guestsAnswer() {
    await everyone(({ view }) => view?.stage === 0);
    for (const [at, guest] of guests.entries()) {
      for (const { number } of own(guest).tasks)
        must(await guest.move({ type: 'write', prompt: number, text: ANSWERS[at] }));
    }
  }

  await phone.getByText('Game night').tap();
  await button(phone, 'Party mix').tap();
  await phone.getByText('Add prompts for Quips').tap();
  await textbox(phone, 'Your prompt').fill('What {name} hides in the shed');
  await button(phone, 'Add it').tap();
  await button(phone, /^Take out/).waitFor();
  await check('lobby', phone, false);
  await startMatch(phone);
  await everyone(({ phase }) => phase === 'countdown');
  await pass(3000);
  await guestsAnswer();
  await phone.getByRole('textbox').fill('A spare');
  await phone.reload();
  await expect.poll(() => phone.getByRole('textbox').inputValue()).toBe('A spare');
  await check('writing');
  await button(phone, 'Send').tap();
  await sees(phone, 'Prompt 2 of 2');
  await phone.getByRole('textbox').fill('Never sent');
  await phone.waitForTimeout(400);
  await button(phone, 'Stop waiting').tap();

  for (let stage = 1; stage < 6; stage += 2) {
    await everyone(({ view }) => view?.stage === stage);
    await fan.locator('.ballot .written-card').first().click();
    await sees(tv, '1 audience vote');
    const judge = guests.find((guest) => own(guest).ballot.length > 0);
    if (judge) must(await judge.move({ type: 'vote', item: own(judge).ballot[0] }));
    else await phone.locator('.ballot .written-card').first().tap();
    await sees(tv, '1 of 1 ready');
    if (!judge) await check('voting');
    await pass(7000);
    await sees(tv, '+150');
    if (!judge) await check('verdict');
    await pass(6000);
  }
  await sees(tv, 'Best of the round');
  await check('reveal');
  await button(phone, /^Menu/).tap();
  await button(phone, 'End the match').tap();
  await button(phone, 'End the match').last().tap();
  await sees(phone, 'Never sent');
  await sees(phone, ANSWERS[1]!);
  for (const name of [/^Menu/, 'Manage Gwendolyn', 'Remove', 'Remove']) await button(phone, name).last().tap();
  await expect.poll(() => fan.getByText(ANSWERS[1]!).count()).toBe(0);
  await sees(fan, 'Never sent');
  await fan.getByRole('link', { name: 'The best of the night' }).click();
  await sees(fan, 'hides in the shed');
  await phone.goto(fan.url());
  await sees(phone, 'hides in the shed');
  await check('page', phone, false);
  expect(problems).toEqual([]);
});
