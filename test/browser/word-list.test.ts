import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { accessibilityProblems, button, createRoom, joinRoom, startMatch, test, textbox } from '../support/browser.ts';
import { groupsOn } from '../support/groups.ts';
import { SAVED } from '../support/saved.ts';
import { workbook } from '../support/workbook.ts';
import { sees } from './senses.ts';

const editor = (page: Page) => page.getByRole('region', { name: 'Word list' });
const entries = (page: Page) => page.getByRole('list', { name: 'Entries' }).getByRole('listitem');
const flat = (texts: string[]) => texts.map((text) => text.trim().replace(/\s+/g, ' '));
const shown = (page: Page) => expect.poll(async () => flat(await entries(page).allInnerTexts()));
const previewed = (page: Page) => expect.poll(async () => flat(await page.locator('tbody tr').allInnerTexts()));
const paste = (page: Page, text: string) => textbox(page, 'Paste or type words').fill(text);
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

async function openEditor(page: Page, game: string) {
  await page.getByRole('radio', { name: game }).check({ force: true });
  await page.getByRole('heading', { name: game }).waitFor();
  await page.getByText('Settings', { exact: true }).click();
  await page.getByRole('radio', { name: /list/ }).check({ force: true });
  await textbox(page, 'Paste or type words').waitFor();
}

async function upload(page: Page, name: string, buffer: Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Upload a file').click()]);
  await chooser.setFiles({ name, mimeType: 'text/csv', buffer });
}

test('a host pastes a list, tidies it and plays from it', async ({ party }) => {
  const ann = await party.phone();
  const bo = await party.phone();
  await joinRoom(bo, await createRoom(ann, 'Ann'), 'Bo');
  await openEditor(ann, 'Scramble');

  await textbox(ann, 'Paste or type words').fill('1. Zorblax\n2. <quux>\n3. zorblax\n4. apple,');
  await button(ann, 'Add words').click();
  await shown(ann).toEqual([expect.stringMatching(/^<quux> Scramble plays/), 'apple', 'Zorblax']);
  expect(await ann.getByRole('list', { name: 'Skipped' }).innerText()).toBe('zorblax It repeats "Zorblax".');
  expect(await accessibilityProblems(ann)).toEqual([]);

  await button(ann, 'Remove Zorblax').click();
  await button(ann, 'Undo').click();
  await shown(ann).toContain('Zorblax');
  await button(ann, 'Remove apple').click();
  await button(ann, 'Remove <quux>').click();
  await sees(ann, 'Removed “<quux>”');
  expect(await bo.content()).not.toMatch(/zorblax/i);

  await startMatch(ann);
  await party.leap(3000);
  await bo.getByRole('textbox').fill('zorblax');
  await bo.keyboard.press('Enter');
  await sees(bo, 'You solved it!');
});

test('an uploaded list of 10,000 can be searched, and is there for the next room', async ({ party }) => {
  const ann = await party.laptop();
  await createRoom(ann, 'Ann');
  await openEditor(ann, 'Hangman');

  const words = ['café au lait', ...Array.from({ length: 9999 }, (_, at) => `entry ${at}`)];
  await upload(ann, 'Week 3.csv', SAVED['Windows-1252']!(words.join('\r\n')));
  await button(ann, 'Add words').click();
  await editor(ann).getByText('10,000 entries', { exact: true }).waitFor();
  expect(await entries(ann).count()).toBe(100);
  await upload(ann, 'Week 4.pdf', Buffer.from('%PDF-1.7'));
  await ann.getByRole('alert').getByText('This file is a PDF').waitFor();
  await textbox(ann, 'Find an entry').fill('CAFE');
  await button(ann, 'Remove café au lait').click();
  await button(ann, 'Undo').waitFor();

  await ann.goto('');
  await createRoom(ann, 'Ann');
  await openEditor(ann, 'Scramble');
  await button(ann, 'Use Week 3').click();
  await editor(ann).getByText('9,999 entries', { exact: true }).first().waitFor();
  await shown(ann).toContainEqual(expect.stringMatching(/^entry 0/));

  await button(ann, 'New list').click();
  await button(ann, 'Use Week 3').waitFor();
});

test('five taps lead from the home page to a match with a pasted list', async ({ party }) => {
  const [ann, bo] = [await party.phone(), await party.phone()];
  await link(ann, 'For teachers').click();
  await link(ann, 'My lists').click();
  await paste(ann, 'zorblax - a visitor');
  await button(ann, 'Play this list').click();
  await ann.waitForURL(/\/r\//);
  await joinRoom(bo, ann.url().slice(-4), 'Bo');
  await startMatch(ann);
  await party.leap(3000);
  await button(bo, 'z').click();
  await bo.getByRole('img', { name: 'The word: z, 6 blanks' }).waitFor();
});

test('the lobby says which entries suit, and Start uses what was pasted or picked and not added', async ({ party }) => {
  const ann = await party.phone();
  await createRoom(ann, 'Ann');
  await openEditor(ann, 'Scramble');
  await paste(ann, 'aaa');
  await upload(ann, 'More.txt', Buffer.from('bbb'));
  await previewed(ann).toEqual(['bbb']);
  await ann.getByText('Settings', { exact: true }).click();
  await sees(ann, 'None of 2 entries suits Scramble');
  expect(await ann.getByRole('list', { name: 'Not played' }).innerText()).toMatch(/^aaa \w/);

  await ann.getByText('Settings', { exact: true }).click();
  await paste(ann, 'zorblax');
  await startMatch(ann);
});

test('a list is previewed, edited, shared, copied, exported and deleted with no room', async ({ party }) => {
  const ann = await party.phone({ viewport: { width: 320, height: 640 } });
  await ann.goto('lists');
  await upload(
    ann,
    'Pets.xlsx',
    workbook({
      A: [
        ['bicho', 'beast'],
        ['perro', 'dog'],
      ],
    }),
  );
  await sees(ann, 'was read as a word and its clue');
  expect(await accessibilityProblems(ann)).toEqual([]);
  await ann.getByRole('switch', { name: 'There is a header' }).click();
  await previewed(ann).toEqual(['perro dog']);
  await ann.getByRole('radio', { name: 'Just words' }).check({ force: true });
  await previewed(ann).toEqual(['dog', 'perro']);
  await ann.getByRole('radio', { name: 'Words and clues' }).check({ force: true });
  await button(ann, 'Swap them').click();
  await previewed(ann).toEqual(['dog perro']);
  await button(ann, 'Save and edit').click();

  await button(ann, 'dog perro').click();
  await textbox(ann, 'Word').fill('7');
  await button(ann, 'Save').click();
  await sees(ann, 'It has no letters.');
  await textbox(ann, 'Word').fill('hound');
  await button(ann, 'Save').click();
  await shown(ann).toEqual(['hound perro']);
  await button(ann, 'Share by link').click();
  const address = new URL((await link(ann, /\/l\//).getAttribute('href'))!).pathname;
  expect(await accessibilityProblems(ann)).toEqual([]);
  expect(await ann.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const [download] = await Promise.all([ann.waitForEvent('download'), button(ann, 'Export as CSV').click()]);
  expect(download.suggestedFilename()).toBe('Pets.csv');

  const bo = await party.phone();
  await bo.goto(address);
  await previewed(bo).toEqual(['hound perro']);
  expect(await accessibilityProblems(bo)).toEqual([]);
  await button(bo, 'Save to my lists').click();
  await shown(bo).toEqual(['hound perro']);
  await button(ann, 'Withdraw the link').click();
  await button(ann, 'Share by link').waitFor();
  await bo.goto(address);
  await sees(bo, 'This link has been withdrawn');

  await button(ann, 'Make a copy').click();
  await ann.getByRole('heading', { name: 'Copy of Pets' }).waitFor();
  await button(ann, 'Delete list').click();
  await button(ann, 'Delete it').click();
  await link(ann, /^Pets/).waitFor();
  expect(await link(ann, /Pets/).count()).toBe(1);
});

test('a workbook’s other sheets are offered right below the notice of them', async ({ party }) => {
  const ann = await party.phone({ viewport: { width: 320, height: 640 } });
  await ann.goto('lists');
  await upload(ann, 'Pets.xlsx', workbook({ A: [...'abcdefghij'].map((it) => [`word${it}`]), B: [['perro']] }));
  const notice = (await ann.getByText('The workbook has others.').boundingBox())!;
  const picker = ann.getByRole('combobox', { name: 'Sheet' });
  expect((await picker.boundingBox())!.y - notice.y - notice.height).toBeLessThan(60);
  await picker.selectOption('B');
  await previewed(ann).toEqual(['perro']);
});

test('a list that the browser kept moves to the server, and two tabs can edit it', async ({ party }) => {
  const ann = await party.laptop();
  const kept = JSON.stringify([{ id: 'k3x9qa2b', name: 'Week 2', words: ['apple'] }]);
  await ann.evaluate((lists) => localStorage.setItem('parlor.word-lists', lists), kept);
  await ann.reload();
  await expect.poll(() => ann.evaluate(() => localStorage.getItem('parlor.word-lists'))).toBe('');
  await ann.goto('lists');
  await link(ann, /Week 2/).click();
  await shown(ann).toEqual(['apple']);

  const other = await ann.context().newPage();
  await other.goto(ann.url());
  await paste(other, 'bread');
  await button(other, 'Add words').click();
  await shown(other).toEqual(['apple', 'bread']);
  await paste(ann, 'cheese');
  await button(ann, 'Add words').click();
  await shown(ann).toEqual(['apple', 'bread', 'cheese']);
});

test('the reader’s warnings, reasons and refusals are in the page’s language', async ({ party }) => {
  const ann = await party.phone({ locale: 'de', viewport: { width: 320, height: 640 } });
  await ann.goto('lists');
  const field = textbox(ann, 'Wörter einfügen oder eintippen');
  await field.fill('dog,Hund\ncat,Katze\ncat,katze');
  await sees(ann, '„dog,Hund“ wurde als Wort mit Hinweis gelesen.');
  await sees(ann, 'Das wiederholt „cat“.');
  expect(await ann.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await field.fill('1234');
  await sees(ann, '„1234“ wurde übersprungen. Das enthält keine Buchstaben.');
});

test('a new list takes its language from its header, unless the host says another', async ({ party }) => {
  const ann = await party.phone();
  const language = ann.getByLabel('List language');
  const chosen = () => expect.poll(() => language.locator('option:checked').innerText());
  await ann.goto('lists');
  await paste(ann, 'Spanish;English\naño;year');
  await chosen().toBe('Spanish');
  await language.selectOption({ label: 'Catalan' });
  await button(ann, 'Save and edit').click();
  await textbox(ann, 'List name').waitFor();
  await chosen().toBe('Catalan');
});

test('a second file replaces the first, and an entry that has gained an answer elsewhere is still removed', async ({
  party,
}) => {
  const ann = await party.laptop();
  await ann.goto('lists');
  await upload(ann, 'Wrong.csv', Buffer.from('aple - pome\nbred - pan'));
  await previewed(ann).toHaveLength(2);
  await upload(ann, 'Right.csv', Buffer.from('apple - pomme\nbread - pain\ncheese - fromage'));
  await previewed(ann).toHaveLength(3);
  await button(ann, 'Save and edit').click();
  await shown(ann).toHaveLength(3);

  const owner = { token: (await ann.evaluate(() => localStorage.getItem('parlor.token')))! };
  const { ask } = groupsOn(party as any);
  const [{ id }] = (await ask(owner, 'GET /lists')).lists;
  const { entries: saved } = (await ask(owner, `GET /lists/${id}`)).list;
  await ask(owner, `PUT /lists/${id}`, { entries: saved.with(1, { word: 'bread / loaf', clue: 'pain' }) });
  await button(ann, 'Remove bread').click();
  await shown(ann).toHaveLength(2);
});
