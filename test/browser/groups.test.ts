import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { readBoard, typeWord, yourWords } from '../support/boggle-page.ts';
import {
  accessibilityProblems,
  button,
  createRoom,
  joinRoom,
  planNight,
  startMatch,
  test,
  textbox,
} from '../support/browser.ts';
import { someone } from '../support/challenges.ts';
import { groupsOn } from '../support/groups.ts';
import { eventually } from '../support/redis.ts';
import { guests, heading, member, wordsOn } from '../support/room-page.ts';
import { must } from '../support/table.ts';
import { sees } from './senses.ts';

const NARROW = { viewport: { width: 320, height: 640 } };
const WORDS = { dog: 'perro', cat: 'gato' };

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

async function expectSound(page: Page) {
  expect(await accessibilityProblems(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

async function clueOn(page: Page, not?: string) {
  const clues = Object.keys(WORDS).filter((clue) => clue !== not);
  return (
    await page
      .getByText(new RegExp(`^(${clues.join('|')})$`))
      .first()
      .innerText()
  ).toLowerCase();
}

test('a teacher keeps a class, and two pupils share a tablet for homework, study and a lesson', async ({ party }) => {
  const teacher = await party.laptop();
  await link(teacher, 'Groups').click();
  await textbox(teacher, 'Name of the class').fill('7b Spanish');
  await textbox(teacher, 'Your name').fill('Ms Oak');
  await expectSound(teacher);
  await button(teacher, 'Make the class').dblclick();
  const register = { name: '7b.csv', mimeType: 'text/csv', buffer: Buffer.from('Name;Vorname\nBraun;Mia\nKay;Ben\n') };
  await teacher.getByLabel('Take them from a file').setInputFiles(register);
  const names = textbox(teacher, 'Names, one on each line');
  await expect.poll(() => names.inputValue(), { timeout: 20_000 }).toBe('Mia Braun\nBen Kay');
  await names.fill('Mia Braun\nBen Kay\nCy');
  await button(teacher, 'Add').click();
  await heading(teacher, '3 pupils').waitFor();
  const classUrl = teacher.url().replace(/\?.*/, '');
  await expectSound(teacher);
  await link(teacher, 'Print the sign-in cards').click();
  await heading(teacher, 'Cy').waitFor();
  const [bensCode, , miasCode] = await teacher.locator('.group-code').allInnerTexts();
  await expectSound(teacher);

  await teacher.goto('lists');
  await textbox(teacher, 'Paste or type words').fill('perro\tdog\ngato\tcat');
  await sees(teacher, 'Preview: 2 entries');
  await button(teacher, 'Set as homework').click();
  await teacher.getByRole('dialog').getByRole('textbox').first().fill('Animals');
  await teacher.getByRole('dialog').getByText('Scramble', { exact: true }).click();
  await teacher.getByText('Spell from the clue alone').click();
  await expectSound(teacher);
  await button(teacher, 'Set the homework').click();
  await button(teacher, 'Change the due date or retries').waitFor();

  const tablet = await party.phone(NARROW);
  async function signIn(name: string, code: string) {
    await textbox(tablet, 'Your name').fill(name);
    await textbox(tablet, 'Your code').fill(code);
    await button(tablet, 'Sign in').click();
  }
  await tablet.goto(teacher.url());
  await link(tablet, 'Go to 7b Spanish').click();
  await signIn('mia', bensCode!);
  await sees(tablet, 'do not go together');
  await expectSound(tablet);
  await signIn('mia', miasCode!);
  await heading(tablet, 'Hello, Mia Braun').waitFor();
  await expectSound(tablet);
  await link(tablet, /Animals/).click();
  await button(tablet, 'Play').click();
  await heading(tablet, 'Get ready').waitFor();
  await party.leap(3000);
  async function guess(text: string) {
    await textbox(tablet, 'Your guess').fill(text);
    await button(tablet, 'Guess').click();
  }
  await textbox(tablet, 'Your guess').waitFor();
  await guess(WORDS[await clueOn(tablet)]);
  await button(tablet, /Skip|Next round/).click();
  for (const left of ['2 guesses left', '1 guess left', '']) {
    await guess(`x${left.replace(/\d| /g, '')}`);
    if (left) await sees(tablet, left);
  }
  await button(tablet, /Skip|Final scores/).click();
  await link(tablet, 'Done').click();
  await sees(tablet, /^Done$/);

  await link(tablet, 'Study your words').click();
  for (let question = 0; question < 6; question++) {
    await sees(tablet, `${6 - question} to go`);
    const word = WORDS[await clueOn(tablet)];
    if (question % 2 === 0) await expectSound(tablet);
    if (question < 2) await button(tablet, word).dblclick();
    else {
      if (question >= 4) await textbox(tablet, 'Your answer').fill(word);
      for (const letter of question < 4 ? word : '')
        await tablet.getByRole('button', { name: letter, exact: true, disabled: false }).first().click();
      await button(tablet, 'Check').click();
    }
    await sees(tablet, 'Right!');
    if (question === 0) await expectSound(tablet);
    await button(tablet, 'Next').click();
  }
  await heading(tablet, 'You know them all!').waitFor();
  await link(tablet, 'Back to the class').click();
  await button(tablet, 'Next pupil').click();
  await heading(tablet, 'Who are you?').waitFor();
  expect(await tablet.evaluate(() => document.body.textContent + JSON.stringify(localStorage))).not.toMatch(
    /Mia|parlor_/,
  );

  await button(teacher, 'Change the due date or retries').click();
  await teacher.getByRole('dialog').getByRole('button', { name: /More/i }).click();
  await button(teacher, 'Save').click();
  await link(teacher, 'Open the report').click();
  await heading(teacher, 'Not begun: 2').waitFor();
  await expectSound(teacher);
  await button(teacher, 'Play the missed word again').click();
  await button(teacher, 'Start').waitFor();
  await tablet.goto(teacher.url());
  await sees(tablet, 'This is for the pupils of a class');
  await teacher.goto(classUrl);
  await teacher.getByRole('row', { name: 'Mia Braun 50% 2 1/2' }).waitFor();
  await expectSound(teacher);
  await link(teacher, 'Mia Braun').click();
  await heading(teacher, 'Words to work on').waitFor();
  await expectSound(teacher);
  await link(teacher, 'Back to the class').click();
  await button(teacher, 'Start a lesson').click();
  await button(teacher, /gato|perro/).click();
  await button(teacher, 'Start').waitFor();

  await tablet.goto(teacher.url());
  await link(tablet, 'Sign in').click();
  await signIn('Ben Kay', bensCode!);
  await sees(tablet, 'To do');
  await link(tablet, 'Join the lesson').click();
  await sees(teacher, 'Ben Kay');

  await teacher.goto(`${classUrl}?tab=settings`);
  await button(teacher, 'Invite a co-teacher').click();
  const colleague = await party.phone(NARROW);
  await colleague.goto((await teacher.getByText(/#invitation=/).textContent())!);
  await textbox(colleague, 'Your name').fill('Mr Elm');
  await button(colleague, 'Join').click();
  await colleague.getByText('Pupils', { exact: true }).click();
  await button(colleague, 'Change Ben Kay').click();
  await button(colleague, 'Make a new code').click();
  await sees(colleague, 'The old code stops working');
  await button(colleague, 'Make a new code').click();
  await link(colleague, 'Print this card').waitFor();
  await expectSound(colleague);
  await button(colleague, 'Close').click();
  await button(colleague, 'Change Mia Braun').click();
  await button(colleague, 'Merge with another pupil').click();
  await expectSound(colleague);
  await button(colleague, 'Merge').click();
  await sees(colleague, 'Pick a pupil first.');
  await colleague.getByLabel('Merge into').selectOption('Cy');
  await button(colleague, 'Merge').click();
  await heading(colleague, '2 pupils').waitFor();
  await tablet.goto(classUrl);
  await heading(tablet, 'Who are you?').waitFor();
});

test('a shared list is studied without a clue and through a lost connection, and played in private', async ({
  party,
}) => {
  const reader = await party.phone(NARROW);
  const { ask } = groupsOn({ url: party.url } as any);
  const owner = someone();
  const { list } = await ask(owner, 'POST /lists', { entries: [{ word: 'because' }] });
  await reader.goto(`l/${(await ask(owner, `PUT /lists/${list.id}/share`)).share}`);
  await link(reader, 'Study').click();
  await heading(reader, 'Which is spelled right?').waitFor();
  await reader.context().setOffline(true);
  await button(reader, 'because').click();
  await reader.getByRole('alert').waitFor();
  await reader.context().setOffline(false);
  await button(reader, 'because').click();
  await button(reader, 'Next').click();
  await reader.reload();
  await textbox(reader, 'Your answer').fill('because');
  await button(reader, 'Check').click();
  await button(reader, 'Next').click();
  await button(reader, 'Cover it').click();
  await textbox(reader, 'Your answer').fill('becuse');
  await reader.keyboard.press('Enter');
  await sees(reader, 'Nearly: one letter is off.');
  await expectSound(reader);

  await link(reader, 'Back to the list').click();
  await button(reader, /^Play/).click();
  await button(reader, 'Start').waitFor();
  await sees(reader, /^Private/);
});

test('a night’s finale keeps the group, whose page has its champion and opens the next room', async ({ party }) => {
  const [ann, bo] = [await party.laptop(), await party.phone(NARROW)];
  const [cy] = await guests(party, null, ['Cy']);
  const { code } = cy!.state.room!;
  await joinRoom(ann, code, 'Ann');
  must(await cy!.send({ type: 'planNight', games: [{ game: 'boggle' }] }));
  await cy!.until(({ room }) => room?.members.length === 2);
  must(await cy!.send({ type: 'start' }));
  await party.leap(3000);
  await typeWord(ann, wordsOn(await readBoard(ann))[0]!);
  await expect.poll(() => yourWords(ann)).toHaveLength(1);
  const { round } = cy!.state.room!.match!;
  must(await cy!.send({ type: 'endRound', round }));
  must(await cy!.send({ type: 'skip', round }));
  must(await cy!.send({ type: 'handOver', member: cy!.state.room!.members[1]!.id }));
  await button(ann, 'Keep this group').click();
  await expectSound(ann);
  await button(ann, 'Make the circle').click();
  await link(ann, 'Go to the circle').click();
  await sees(ann, /Boggle$/);

  await bo.goto(ann.url());
  await textbox(bo, 'Your name').fill('Bo');
  await expectSound(bo);
  await button(bo, 'Join').click();
  await heading(bo, '3 members').waitFor();
  await bo.goto('daily?game=boggle');
  await button(bo, 'Play').click();
  await heading(bo, 'Get ready').waitFor();
  await party.leap(3000);
  await typeWord(bo, wordsOn(await readBoard(bo))[0]!);
  await expect.poll(() => yourWords(bo)).toHaveLength(1);
  await party.leap(300_000);
  await bo.goto('');
  await link(bo, /Ann and friends/).click();
  await bo.getByRole('row', { name: '1 Bo 1' }).waitFor();
  await expectSound(bo);

  must(await cy!.leave());
  await ann.reload();
  await link(ann, 'Play it').waitFor();
  await expectSound(ann);
  // On the same evening, that is the room which they were in.
  await button(ann, 'Open a room').click();
  await heading(ann, 'Ann is the champion!').waitFor();
  await button(ann, 'Lobby').click();
  await button(ann, 'Start').waitFor();
  await bo.reload();
  await button(bo, 'Join the open room').click();
  await member(ann, 'Bo').waitFor();
});

test('a circle is made in the TV’s window, and only a newcomer is then asked to join it', async ({ party }) => {
  const [ann, bo, cy] = [await party.laptop(), await party.phone(NARROW), await party.phone()];
  const code = await createRoom(ann, 'Ann');
  await joinRoom(bo, code, 'Bo');
  const [di] = await guests(party, code, ['Di']);
  await planNight(ann, ['Sketch']);
  await ann.goto(`r/${code}?tv`);
  await di!.until(({ room }) => room?.members[0]?.playing === false);
  await startMatch(ann);
  // Nobody draws, so the clocks end the match.
  await eventually(
    'the finale',
    async () => {
      await party.leap(30_000);
      return di!.state.room!.match!.phase === 'over';
    },
    60_000,
  );
  await button(ann, 'Keep this group').click();
  await button(ann, 'Make the circle').dblclick();
  await link(ann, 'Go to the circle').waitFor();
  await expectSound(ann);
  await ann.keyboard.press('Escape');
  await button(ann, 'The circle’s link').waitFor();
  await button(bo, 'The circle’s link').waitFor();

  await joinRoom(cy, code, 'Cy');
  await button(cy, 'Join this room’s circle').click();
  await link(cy, 'Go to the circle').click();
  await heading(cy, '4 members').waitFor();
});
