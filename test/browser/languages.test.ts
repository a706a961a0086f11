import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parse } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { buildTranslations } from '../../scripts/build/page.ts';
import { mapWords } from '../../scripts/messages/pseudo.ts';
import { CATALOGUES, ownCatalogues } from '../../scripts/messages/write.ts';
import { button, createRoom, test, textbox } from '../support/browser.ts';
import { built } from '../support/build.ts';
import { tempDir } from '../support/temp.ts';

const languageOf = (page: Page) => page.locator('html').getAttribute('lang');
const alert = (page: Page, text: string) => page.getByRole('alert').filter({ hasText: text }).waitFor();

/** In any language. */
async function host(page: Page) {
  await page.locator('form input:not([name=code])').fill('Ann');
  await page.locator('.home-start > button').last().click();
  await page.waitForURL(/\/r\//);
  return page.url().match(/\/r\/(\w+)/)![1]!;
}

test('a page follows its device until the switch is used, which is remembered', async ({ party }) => {
  const page = await party.phone({ locale: 'de-AT' });
  expect(await languageOf(page)).toBe('de');
  await button(page, 'Raum erstellen').waitFor();
  const manifest = await page.request.get((await page.locator('link[rel=manifest]').getAttribute('href'))!);
  expect(await manifest.json()).toMatchObject({ lang: 'de', description: expect.stringMatching(/^Partyspiele/) });
  const html = await page.evaluate(async () => (await fetch('r/BCDF')).text());
  expect(html).toMatch(/<title>Komm in Raum BCDF bei Parlor<.*<noscript>Parlor braucht JavaScript/s);

  await page.getByRole('combobox', { name: 'Sprache' }).selectOption('Français');
  await button(page, 'Créer un salon').waitFor();
  expect(page.url()).toBe(party.url);
  const later = await page.context().newPage();
  await later.goto('leaderboards');
  await expect.poll(() => later.title()).toBe('Classements · Parlor');
  expect(await languageOf(await party.phone({ locale: 'ja' }))).toBe('en');
});

test('each guest reads refusals and bots’ names in their own language', async ({ party }) => {
  await built('translations');
  await party.serve({ seed: 'languages' });
  const [ann, bo] = [await party.phone(), await party.phone({ locale: 'es-MX' })];
  const code = await createRoom(ann, 'Ann');
  await button(ann, /Add.* bot/).click();
  await ann.locator('.player-name', { hasText: 'bot' }).waitFor();

  await bo.goto('r/ZZZZZ');
  await alert(bo, 'No hay ninguna sala con ese código.');
  await bo.goto('account');
  await textbox(bo, 'Nombre').fill('Bo');
  await button(bo, 'Reservar este nombre').click();
  await alert(bo, 'Una contraseña necesita de 8 a');

  await bo.goto('');
  await bo.locator('form input:not([name=code])').fill('Bo');
  await textbox(bo, 'Código de sala').fill(code);
  await button(bo, 'Unirse').click();
  const botOn = (page: Page) => page.locator('.player-name', { hasText: 'bot' }).locator('bdi').textContent();
  const [english, spanish] = [await botOn(ann), await botOn(bo)];
  expect(spanish).not.toBe(english);
  expect(ownCatalogues().get('es')!.get('names')!.get(`bots/${english}`)).toMatchObject([{ value: spanish }]);
});

test('the TV follows the room, and keeps its own language for other pages', async ({ party }) => {
  const code = await host(await party.phone({ locale: 'fr' }));
  const tv = await party.tv({ locale: 'de' });
  await tv.goto(`r/${code}/tv`);
  await tv.locator('html[lang=fr] .tv').waitFor();
  await tv.goto('');
  expect(await languageOf(tv)).toBe('de');
});

test('a fifth catalogue, in another alphabet, needs no other change', async ({ party }) => {
  const toGreek = (word: string) =>
    word.toLowerCase().replace(/[a-z]/g, (letter) => 'αβψδεφγηιξκλμνοπϙρστθωϝχυζ'[letter.charCodeAt(0) - 97]!);
  const translate = (_: string, value: unknown) =>
    typeof value === 'string' ? printAST(mapWords(parse(value), toGreek)) : value;
  const [root, assetsDir] = [tempDir(), tempDir()];
  for (const language of ['en', 'qaa']) cpSync(join(CATALOGUES, 'en'), join(root, language), { recursive: true });
  for (const file of readdirSync(join(root, 'qaa')).map((name) => join(root, 'qaa', name))) {
    writeFileSync(file, JSON.stringify(JSON.parse(readFileSync(file, 'utf8'), translate)));
  }
  // Every part, so that no other test is still writing one.
  const dist = await built('server', 'translations', 'pseudo');
  for (const name of ['public', 'words']) cpSync(join(dist, name), join(assetsDir, name), { recursive: true });
  await buildTranslations(assetsDir, ownCatalogues(root));

  await party.serve({ assetsDir });
  const page = await party.phone({ locale: 'qaa' });
  expect(await languageOf(page)).toBe('qaa');
  expect(await page.getByRole('combobox', { name: toGreek('Language') }).inputValue()).toBe('qaa');
  await host(page);
  await page.getByRole('heading', { name: toGreek('1 player') }).waitFor();
  await page.goto('r/ZZZZZ');
  await alert(page, toGreek('There is no room with that code.'));
});

test.for([...ownCatalogues().keys()])(
  'the lobby in %s takes at most 60 KB of gzipped script',
  async (locale, { party }) => {
    const page = await party.phone({ locale });
    const scripts = new Set<string>();
    page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
    await page.reload();
    await host(page);
    await page.getByText('4×4').first().waitFor();
    // Whatever the lobby fetches ahead counts too.
    await expect.poll(() => [...scripts].some((url) => url.includes('/menu-'))).toBe(true);
    let bytes = 0;
    for (const url of scripts) {
      bytes += gzipSync(await (await fetch(url)).arrayBuffer(), { level: 9 }).length;
    }
    expect(await languageOf(page)).toBe(locale);
    expect(bytes).toBeGreaterThan(20_000);
    expect(bytes).toBeLessThanOrEqual(60_000);
  },
);
