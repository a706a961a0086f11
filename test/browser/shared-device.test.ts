// One device, several people: nothing of one is shown to the next, or counted as theirs.

import { ParlorClient } from '@parlor/client/api/client';
import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { solve } from '../../games/boggle/server/solver.ts';
import { button, test, textbox } from '../support/browser.ts';
import { someone } from '../support/challenges.ts';
import { DAY_MS, groupsOn } from '../support/groups.ts';
import { lexicon, politeFirst } from '../support/lexicon.ts';
import type { Party } from '../support/party.ts';
import { PASSWORD } from '../support/players.ts';
import { heading } from '../support/room-page.ts';
import { must } from '../support/table.ts';
import { sees } from './senses.ts';

const textOf = (page: Page) => page.evaluate(() => document.body.textContent);

async function classroom(party: Party) {
  await party.serve();
  const api = groupsOn(party as any);
  const group = await api.makeClass(['Mia Braun', 'Ben']);
  const tablet = await party.phone();
  async function signIn(name: string) {
    await tablet.goto(`g/${group.id}`);
    await textbox(tablet, 'Your name').fill(name);
    await textbox(tablet, 'Your code').fill(group.card(name).code);
    await button(tablet, 'Sign in').click();
    await heading(tablet, `Hello, ${name}`).waitFor();
  }
  async function nextPupil() {
    await button(tablet, 'Next pupil').click();
    await heading(tablet, 'Who are you?').waitFor();
  }
  async function openTab(path: string) {
    const tab = await tablet.context().newPage();
    await tab.goto(path);
    return tab;
  }
  return { ...api, group, tablet, signIn, nextPupil, openTab };
}

test('Next pupil clears the other tabs, and leaves no key behind', async ({ party }) => {
  const { group, tablet, signIn, nextPupil, openTab } = await classroom(party);
  const id = await group.setHomework();
  await signIn('Mia Braun');
  await tablet.goto(`c/${id}`);
  await button(tablet, 'Play').click();
  await heading(tablet, 'Get ready').waitFor();
  await party.leap(3000);
  await textbox(tablet, 'Your guess').fill('halftyped');
  await tablet.goto(`g/${group.id}`);
  const results = await openTab(`g/${group.id}/pupil?member=${group.card('Mia Braun').id}`);
  await sees(results, 'Mia Braun');
  const study = await openTab(`g/${group.id}/study`);
  await study.locator('.study').waitFor();

  await nextPupil();
  await expect.poll(() => textOf(results)).not.toContain('Mia');
  await study.locator('.study').waitFor({ state: 'detached' });
  const stored = await tablet.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(stored).not.toMatch(/Mia|parlor_|halftyped|lastRoom/);
});

test('a guess that one pupil could not send is not sent as the next pupil’s', async ({ party }) => {
  const { ask, group, tablet, signIn, nextPupil } = await classroom(party);
  const { code } = await ask(group.teacher, `POST /groups/${group.id}/room`, { listId: group.listId });
  const [teacher, ben] = [group.teacher, await group.signIn('Ben')].map(
    ({ token }) => new ParlorClient({ url: party.url, token }),
  ) as [ParlorClient, ParlorClient];
  onTestFinished(() => [teacher, ben].forEach((each) => void each.close()));
  for (const each of [teacher, ben]) must(await each.join({ code, as: 'player', name: 'Somebody' }));
  await signIn('Mia Braun');
  await tablet.getByRole('link', { name: 'Join the lesson' }).click();
  await teacher.until(({ room }) => room?.members.length === 3);
  must(await teacher.send({ type: 'choose', game: 'scramble', settings: { recall: true, clock: 'off' } }));
  must(await teacher.send({ type: 'start' }));
  await party.leap(3000);
  await textbox(tablet, 'Your guess').waitFor();

  await party.stopServer();
  await textbox(tablet, 'Your guess').fill('miasguess');
  await button(tablet, 'Guess').click();
  await tablet.goBack();
  await party.serve();
  await tablet.evaluate(() => dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await nextPupil();
  await textbox(tablet, 'Your name').fill('Ben');
  await textbox(tablet, 'Your code').fill(group.card('Ben').code);
  await button(tablet, 'Sign in').click();
  await tablet.getByRole('link', { name: 'Join the lesson' }).click();
  await textbox(tablet, 'Your guess').fill('bensguess');
  await button(tablet, 'Guess').click();
  await sees(tablet, '2 guesses left');
  await tablet.reload();
  await sees(tablet, '2 guesses left');
});

test('all-day words that were not handed in wait for their own pupil', async ({ party }) => {
  const { ask, group, tablet, signIn, nextPupil } = await classroom(party);
  const { board } = await ask(someone(), 'GET /daily/boggle/all-day');
  const word = politeFirst(solve(board.puzzle, lexicon.board.all, 3))[0]!;
  const foundBy = async (who) => (await ask(who, 'GET /daily/boggle/all-day')).progress.found;
  await signIn('Mia Braun');
  await tablet.route('**/all-day/*/words', (route) => route.abort());
  await tablet.goto('today/boggle');
  await tablet.locator('.boggle-entry input').fill(word);
  await tablet.keyboard.press('Enter');
  await sees(tablet, /kept on this device/);
  await tablet.goto(`g/${group.id}`);
  await tablet.unrouteAll();
  await nextPupil();
  await tablet.goto('today/boggle');
  await sees(tablet, /\b0 of \d+ words/);

  await signIn('Mia Braun');
  await tablet.goto('today/boggle');
  const mia = await group.signIn('Mia Braun');
  await expect.poll(() => foundBy(mia)).toEqual([word]);
});

test('the home page gives a guest their own name back when a friend is signed out', async ({ party }) => {
  await party.serve();
  await groupsOn(party as any).ask(someone(), 'POST /account/claim', { name: 'Cat', password: PASSWORD });
  const phone = await party.phone();
  await phone.evaluate(() => localStorage.setItem('parlor.name', 'Ann'));
  const tab = await phone.context().newPage();
  await tab.goto('account?sign-in');
  await textbox(tab, 'Name').fill('Cat');
  await tab.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(tab, 'Sign in').click();
  await button(tab, 'Sign out').waitFor();
  await phone.reload();
  await expect.poll(() => textbox(phone, 'Your name').inputValue()).toBe('Cat');
  await button(tab, 'Sign out').click();
  await expect.poll(() => textbox(phone, 'Your name').inputValue()).toBe('Ann');
});

test('a teacher’s pages follow a co-teacher’s change, and empty when they sign out in another tab', async ({
  party,
}) => {
  await party.serve();
  const { ask, makeClass } = groupsOn(party as any);
  const teacher = await ask(someone(), 'POST /account/claim', { name: 'Oak', password: PASSWORD });
  const group = await makeClass(['Mia Braun'], teacher);
  const id = await group.setHomework();
  const laptop = await party.laptop();
  await laptop.goto('account?sign-in');
  await textbox(laptop, 'Name').fill('Oak');
  await laptop.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(laptop, 'Sign in').click();
  await button(laptop, 'Sign out').waitFor();
  const tabs: Page[] = [];
  for (const path of [`c/${id}`, `lists/${group.listId}`, `g/${group.id}/cards`]) {
    tabs.push(await laptop.context().newPage());
    await tabs.at(-1)!.goto(path);
  }
  const [homework, list, cards] = tabs as [Page, Page, Page];

  await button(homework, 'Change the due date or retries').click();
  const deadline = (await ask(teacher, `GET /challenges/${id}`)).challenge.closesAt + 3 * DAY_MS;
  await ask(teacher, `PATCH /challenges/${id}`, { deadline });
  const refreshed = homework.waitForResponse(`**/challenges/${id}`);
  await homework.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await refreshed;
  await homework.getByRole('dialog').getByRole('button', { name: /More/i }).click();
  await button(homework, 'Save').click();
  await expect
    .poll(async () => (await ask(teacher, `GET /challenges/${id}`)).challenge)
    .toMatchObject({ retries: 1, closesAt: deadline });

  await Promise.all([sees(list, 'perro'), sees(cards, 'Mia Braun')]);
  await button(laptop, 'Sign out').click();
  for (const tab of [list, cards]) await expect.poll(() => textOf(tab)).not.toMatch(/perro|Mia/);
});

test('all-day words that went with a guest to an account are not handed in again as the guest’s', async ({ party }) => {
  await party.serve();
  const { ask } = groupsOn(party as any);
  const cat = await ask(someone(), 'POST /account/claim', { name: 'Cat', password: PASSWORD });
  const { board } = await ask(cat, 'GET /daily/boggle/all-day');
  const [first, second] = politeFirst(solve(board.puzzle, lexicon.board.all, 3));
  const foundBy = async (who) => (await ask(who, 'GET /daily/boggle/all-day')).progress.found;
  const tablet = await party.phone();
  async function find(word: string) {
    await tablet.goto('today/boggle');
    const handedIn = tablet.waitForResponse((response) =>
      Boolean(response.request().postData()?.includes(`"${word}"`)),
    );
    await tablet.locator('.boggle-entry input').fill(word);
    await tablet.keyboard.press('Enter');
    await (await handedIn).finished();
    await tablet.waitForFunction(() => localStorage.getItem('parlor.boards')?.includes('"unsent":[]'));
  }
  await find(first!);
  const guest = { token: await tablet.evaluate(() => localStorage.getItem('parlor.token')) };
  await tablet.goto('account?sign-in');
  await textbox(tablet, 'Name').fill('Cat');
  await tablet.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(tablet, 'Sign in').click();
  await button(tablet, 'Sign out').click();
  await button(tablet, 'Sign in')
    .or(button(tablet, /^Claim/))
    .first()
    .waitFor();
  await tablet.goto('today');
  await tablet.waitForFunction(
    (word) => !localStorage.getItem('parlor.boards')!.includes(`"found":["${word}"]`),
    first,
  );
  await find(second!);
  expect([await foundBy(cat), await foundBy(guest)]).toEqual([[first], [second]]);
});
