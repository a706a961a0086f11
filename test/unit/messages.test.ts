import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@formatjs/icu-messageformat-parser';
import { transformSync } from 'esbuild';
import { IntlMessageFormat } from 'intl-messageformat';
import { parseSync, Visitor } from 'vite';
import { describe, expect, test } from 'vitest';
import { readCatalogues } from '../../scripts/messages/catalogue.ts';
import { compile, parametersOf } from '../../scripts/messages/compile.ts';
import { readTranslations } from '../../scripts/messages/game.ts';
import { modulesFor } from '../../scripts/messages/modules.ts';
import { pseudoCatalogue } from '../../scripts/messages/pseudo.ts';
import { gameFolders, ownCatalogues } from '../../scripts/messages/write.ts';
import { ROOT } from '../../scripts/root.ts';
import { tempDir } from '../support/temp.ts';

const catalogues = ownCatalogues();

function load(source: string, imports: object) {
  const module = { exports: {} };
  const { code } = transformSync(source, { loader: 'ts', format: 'cjs' });
  new Function('module', 'require', code)(module, () => imports);
  return module.exports;
}

const wordingIn = (LANGUAGE: string) => load(readFileSync(join(ROOT, 'shared/src/wording.ts'), 'utf8'), { LANGUAGE });

function folderOf(files: Record<string, object | string | Buffer>) {
  const root = tempDir();
  for (const [language, content] of Object.entries(files)) {
    mkdirSync(join(root, language));
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(root, language, 'a.json'), isRaw ? content : JSON.stringify(content));
  }
  return root;
}

function choicesIn(message): string[] {
  return message.flatMap(({ options = {}, children = [] }) => [
    ...Object.entries(options).flatMap(([key, { value }]) => [key, ...choicesIn(value)]),
    ...choicesIn(children),
  ]);
}

const UNUSUAL = [
  '{n, plural, offset:1 one {a #} =2 {pair} other {b #}}',
  '{n, number, percent} {n, number, integer} {n, date, long} {n, time, short} {n, date, ::yMMMd}',
  "'{'quoted'}' \"\\ <b>{n}<i>{n, selectordinal, one {#.} other {#..}}</i></b>",
  '{a}{b}',
].map((text) => parse(text));

test.each([...catalogues.keys()])('every message in %s compiles to what the reference formatter gives', (language) => {
  const w = wordingIn(language);
  const messages = [...catalogues.get(language)!.values()].flatMap((area) => [...area.values()]);
  expect(messages.length).toBeGreaterThan(300);
  for (const message of [...messages, ...UNUSUAL]) {
    const compiled = new Function('w', 'p', `return ${compile(message)}`);
    const reference = new IntlMessageFormat(message, language === 'en' ? 'en-GB' : language);
    const kinds = [...parametersOf([message])];
    const choices = choicesIn(message);
    for (const [turn, number] of (kinds.length > 0 ? [0, 1, 2, 3, 11, 21, 12_345, 1e6, 1.5] : [0]).entries()) {
      const tag = (inner) => `<${inner.flat(9).join('')}>`;
      const values = { plain: number, number, choice: choices[turn % choices.length], tag, node: '<>' };
      const params = Object.fromEntries(kinds.map(([name, kind]) => [name, values[kind]]));
      const nodes = Object.fromEntries(kinds.filter(([, kind]) => kind === 'node').map(([name]) => [name, tag]));
      expect([compiled(w, params)].flat(9).join('')).toBe(reference.format({ ...params, ...nodes }));
    }
  }
});

describe('the build fails, and names the place,', () => {
  const en = { hi: 'Hi {name}', group: { one: 'One' } };
  test.each([
    ['on a missing key', { hi: 'Hallo {name}' }, 'de/a.json: "group/one" is missing.'],
    ['on a stray key', { ...en, ho: 'Ho' }, 'de/a.json: "ho" is not in the English catalogue.'],
    ['on a missing parameter', { ...en, hi: 'Hallo' }, '"hi" has the parameters none, and the English has name.'],
    ['on a renamed parameter', { ...en, hi: 'Hallo {Name}' }, '"hi" has the parameters Name,'],
    ['on a parameter that an apostrophe hides', { ...en, hi: "Salut d'{name}" }, '"hi" has the parameters none'],
    ['on a parameter that became markup', { ...en, hi: '<name>Hallo</name>' }, '"hi" has the parameters <name>…,'],
    ['on an empty text', { ...en, hi: '' }, 'a.json: "hi": This needs a text.'],
    ['on an open brace', { ...en, hi: 'Hallo {name' }, 'a.json: "hi": EXPECT_ARGUMENT_CLOSING_BRACE'],
    ['on a plural without other', { ...en, hi: '{name, plural, one {x}}' }, '"hi": MISSING_OTHER_CLAUSE'],
    ['on a misspelt plural form', { ...en, hi: '{name, plural, eins {x} other {y}}' }, '"eins" is no plural form'],
    ['on broken JSON', '{"hi": "Hallo",}', /de.a\.json: .*JSON/],
    ['on a file that is not UTF-8', Buffer.from('{"hi": "Grüß {name}"}', 'latin1'), /de.a\.json: .*utf-8/],
  ])('%s', (_, de, error) => expect(() => readCatalogues(folderOf({ en, de }))).toThrow(error));

  test('on a translated choice', () => {
    const files = { en: { a: '{x, select, race {A} other {B}}' }, de: { a: '{x, select, Rennen {A} other {B}}' } };
    expect(() => readCatalogues(folderOf(files))).toThrow('de/a.json: "a" lacks the choice race.');
  });

  test('on a folder that names no language', () => {
    expect(() => readCatalogues(folderOf({ en, 'de copy': en }))).toThrow('is not named by a language tag');
  });

  test('on a refusal in two files', () => {
    const root = folderOf({ en: { refusals: { busy: 'Busy.' } } });
    writeFileSync(join(root, 'en', 'b.json'), '{"refusals": {"busy": "Very busy."}}');
    expect(() => readCatalogues(root)).toThrow('en/b.json: "refusals/busy" is also in a.json.');
  });
});

test('a file saved with a byte order mark and CRLF reads as a clean one', () => {
  const read = readCatalogues(folderOf({ en: { a: 'Grüß' }, de: '\ufeff{\r\n"a": "Grüß"\r\n}\r\n' }));
  expect(read.get('de')).toEqual(read.get('en'));
});

test('a refusal carries its code, variant and parameters, and nothing else of the caller’s', () => {
  const refusals = { 'bad-file.lines': '{names}:\n{problems}', 'bad-line': 'Line {line}.' };
  const modules = modulesFor('en', readCatalogues(folderOf({ en: { refusals } })), false);
  const { badFileLines, badLine } = load(modules.get('refusals/a')!, wordingIn('en'));
  const params = { names: ['A', 'B', 'C'], problems: [badLine({ line: 1000 }), badLine({ line: 2 })] };
  expect(badFileLines({ ...params, secret: 'x' })).toEqual({
    ok: false,
    code: 'bad-file',
    variant: 'lines',
    params,
    message: 'A, B and C:\nLine 1000.\nLine 2.',
  });
});

test('the pseudo-language is 40% longer', () => {
  const literals = (message): string =>
    message.map((part) => (part.type === 0 ? part.value : literals(part.children ?? []))).join('');
  const size = (catalogue) =>
    [...catalogue.values()].flatMap((area) => [...area.values()].map(literals)).join('').length;
  const growth = size(pseudoCatalogue(catalogues.get('en')!)) / size(catalogues.get('en'));
  expect(growth).toBeGreaterThan(1.38);
  expect(growth).toBeLessThan(1.45);
});

test('no markup holds words of its own, even on a screen that the tour does not reach', () => {
  const found: string[] = [];
  const names = ['client/src', 'games'].flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true, encoding: 'utf8' }).map((name) => join(top, name)),
  );
  for (const name of names.filter((each) => each.endsWith('.tsx'))) {
    const check = (text: unknown) =>
      /[a-z]{2}/.test(String(text).replace('Parlor', '')) && found.push(`${name}: ${text}`);
    new Visitor({
      JSXElement({ openingElement, children }) {
        if (openingElement.name.name === 'code') return;
        for (const child of children) if (child.type === 'JSXText') check(child.value);
      },
      JSXFragment({ children }) {
        for (const child of children) if (child.type === 'JSXText') check(child.value);
      },
      JSXAttribute({ name, value }) {
        const isRead = /^(aria-)?(label|title|hint|message|placeholder|heading|action|alt)$/.test(name.name);
        if (isRead && value?.type === 'Literal') check(value.value);
      },
    }).visit(parseSync(name, readFileSync(join(ROOT, name), 'utf8')).program);
  }
  expect(found).toEqual([]);
});

test.each(gameFolders())('%s has every text in every language', (folder) => {
  const keys = [...catalogues.keys()].map((language) => [...readTranslations(folder).get(language)!.keys()].sort());
  for (const each of keys) expect(each).toEqual(keys[0]);
});
