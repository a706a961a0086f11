// An English page in a room whose words are not, and letters that look alike.

import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { button, createRoom, startMatch, test, textbox } from '../support/browser.ts';
import type { Party } from '../support/party.ts';
import { sees } from './senses.ts';

async function playOneWord(party: Party, language: string, word: string): Promise<Page> {
  const ann = await party.phone();
  await createRoom(ann, 'Ann');
  await ann.getByRole('radio', { name: /Hangman/ }).check();
  await ann.getByLabel('Language of the words').selectOption({ label: language });
  await ann.getByText('Settings', { exact: true }).click();
  await ann.getByRole('radio', { name: 'My list' }).check();
  await textbox(ann, 'Paste or type words').fill(word);
  await button(ann, 'Add words').click();
  await sees(ann, '1 entry');
  await startMatch(ann);
  await party.leap(3000);
  return ann;
}

test('German Hangman has German keys, and its result spells the word properly and links to it', async ({ party }) => {
  const ann = await playOneWord(party, 'Deutsch', 'Füße');
  await button(ann, 'ü').click();
  const keys = await ann.locator('.hangman-keys > :not(.action)').allTextContents();
  expect(keys.join('')).toBe('aäbcdefghijklmnoöpqrstuüvwxyz');
  await button(ann, 'Solve').click();
  await textbox(ann, 'The whole word').fill('füße');
  await button(ann, 'Guess').click();
  await ann.locator('[lang="de"]').getByText('Füße', { exact: true }).waitFor();
  const link = await ann.getByRole('link', { name: 'Look it up in Wiktionary' }).getAttribute('href');
  expect(link).toBe('https://de.wiktionary.org/w/index.php?search=F%C3%BC%C3%9Fe');
});

test('a capital I on a tile is not drawn like a small l', async ({ party }) => {
  const ann = await playOneWord(party, 'English', 'Illinois');
  for (const key of 'il') await button(ann, key).click();
  const fontOf = (letter: string) =>
    ann
      .locator('.hangman-word')
      .getByText(letter, { exact: true })
      .first()
      .evaluate((element) => getComputedStyle(element).fontFamily);
  expect(await fontOf('I')).not.toBe(await fontOf('l'));
});
