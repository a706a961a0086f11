import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { accessibilityProblems, button, joinRoom, test, textbox } from '../support/browser.ts';
import { PASSWORD } from '../support/players.ts';
import { guests } from '../support/room-page.ts';
import { sofaProblems } from '../support/sofa.ts';
import { must } from '../support/table.ts';
import { sees } from './senses.ts';

const WORDS = new Map(
  Object.entries({
    dog: 'perro',
    cat: 'gato',
    horse: 'caballo',
    butterfly: 'mariposa',
    'polar bear': 'oso polar',
    bird: 'pájaro',
    cow: 'vaca',
    sheep: 'oveja',
    rabbit: 'conejo',
    'a small animal that flies at night and sleeps upside down in caves, barns and hollow trees': 'murciélago',
  }),
);
const PASTED = [...WORDS].map(([clue, word]) => `${word}\t${clue}`).join('\n');
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

async function check(page: Page, screen: string) {
  expect(await accessibilityProblems(page), screen).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), screen).toBeLessThanOrEqual(0);
}

async function account(page: Page, path: string, action: string) {
  await page.goto(path);
  await textbox(page, 'Name').fill('Ms Lee');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, action).click();
  await button(page, 'Sign out').waitFor();
}

test('a teacher gets a class playing in five taps, and reads the report on another device', async ({ party }) => {
  const small = { viewport: { width: 320, height: 568 } };
  const [teacher, ana, tv] = [await party.laptop({ explained: true }), await party.phone(small), await party.tv()];
  await account(teacher, 'account', 'Claim this name');
  await teacher.goto('');

  await link(teacher, 'For teachers').click();
  await link(teacher, 'My lists').click();
  await textbox(teacher, 'Paste or type words').fill(PASTED);
  await button(teacher, 'Play with a class').click();
  await sees(teacher, 'Private room');
  const code = teacher.url().split('/').at(-1)!;
  await joinRoom(ana, code, 'Ana');
  const names = Array.from({ length: 29 }, (_, at) => `Pupil ${at + 1}`);
  const pupils = await guests(party, code, names);
  await check(teacher, 'lobby');
  // After the start it would have to knock.
  await tv.goto(`r/${code}/tv`);
  await sees(tv, 'Ana');
  await tv.goto('');
  await button(teacher, 'Start').click();
  await button(teacher, 'Start now').click();

  const first = pupils[0]!;
  await first.until(({ room }) => !room!.match!.held);
  await party.leap(3000);
  for (let number = 1; number <= WORDS.size; number++) {
    const dealt = ({ room }: typeof first.state) => room!.match!.number === number && room!.match!.phase === 'playing';
    await Promise.all(pupils.map((pupil) => pupil.until(dealt)));
    const { clue } = first.state.room!.match!.view as { clue: string };
    const word = WORDS.get(clue)!;
    // The longer the word, the fewer know it. The last pupil knows none.
    await Promise.all(
      pupils.map(async (pupil, at) => {
        const knows = word === 'gato' || at < 33 - 2 * word.length;
        const guesses = knows ? [...(at % 3 ? [] : 'x'), word] : [...'xykwfq'];
        for (const text of guesses) must(await pupil.move({ type: 'guess', text }));
      }),
    );
    if (word === 'murciélago') {
      await tv.goto(`r/${code}/tv`);
      await Promise.all([sees(ana, clue), sees(tv, clue), sees(tv, /^Pupil \d+$/)]);
      await check(ana, 'round');
      expect(await tv.evaluate(sofaProblems)).toEqual([]);
      expect(await tv.locator('main').innerText()).not.toMatch(/Pupil 29|Ana/);
    }
    for (const letter of new Set(word.normalize('NFD').match(/[a-z]/g))) await ana.keyboard.press(letter);
    await first.until(({ room }) => room!.match!.phase === 'reveal');
    await party.leap(15_000);
    if (word === 'murciélago') {
      await sees(tv, /murciélago: a small animal/);
      expect(await tv.evaluate(sofaProblems)).toEqual([]);
      expect(await tv.locator('main').innerText()).not.toContain('Pupil 29');
      // It is costly to draw.
      await tv.goto('');
    }
    await button(teacher, number < WORDS.size ? 'Next round' : 'Final scores').click();
  }
  await tv.goto(`r/${code}/tv`);
  await sees(tv, 'Final scores');
  expect(await tv.locator('main').innerText()).not.toContain('Pupil 29');

  await link(teacher, 'Report').click();
  await teacher.locator('.report-grid').waitFor();
  await check(teacher, 'report');
  expect(await teacher.locator('.report-grid tbody tr').count()).toBe(30);
  expect(await teacher.locator('.report-words tbody tr').first().innerText()).toMatch(/^murciélago.*14 of 30/s);
  for (const format of ['A4', 'Letter']) {
    const pdf = await teacher.pdf({ format, margin: { top: '1cm', bottom: '1cm', left: '1cm', right: '1cm' } });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
  const [file] = await Promise.all([teacher.waitForEvent('download'), button(teacher, /Export/).click()]);
  expect((await readFile(await file.path(), 'utf8')).split('\r\n')[1]).toMatch(/^Ana,\d+,10,10(,1){10}$/);

  await button(teacher, 'Play the 9 missed words again').click();
  await first.until(({ room }) => room!.listSize === 9 && (room!.next.settings as any).rounds === 9);
  await teacher.getByRole('radio', { name: /Scramble/ }).check();
  await teacher.getByText('Settings', { exact: true }).click();
  await teacher.getByRole('switch', { name: 'From memory' }).click();
  await button(teacher, 'Start').click();
  await button(teacher, 'Start now').click();
  await first.until(({ room }) => room!.match?.held === false);
  await party.leap(3000);
  await textbox(ana, 'Your guess').fill('el pero');
  await ana.keyboard.press('Enter');
  await sees(ana, /2 guesses left/);
  await check(ana, 'recall');

  const home = await party.phone(small);
  await account(home, 'account?sign-in', 'Sign in');
  await home.goto('lists');
  await link(home, /10 entries/).waitFor();
  await check(home, 'lists');
  await button(home, /^Class: play/).click();
  await sees(home, 'Private room');
  await home.goto('reports');
  await link(home, /Hangman/).waitFor();
  await check(home, 'reports');
  await link(home, /Hangman/).click();
  await home.locator('.report-grid').waitFor();
  await check(home, 'phone-report');
  await button(home, 'Delete this match').click();
  await button(home, 'Delete').click();
  await sees(home, /The matches that you host will be here/);
}, 180_000);
