// Reads the catalogues: one folder for each language, with one file of ICU messages for each area.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { elementsOf, parametersOf } from './compile.ts';

/** `language` is set on one that stands in for a translation. */
export type Message = MessageFormatElement[] & { language?: string };
/** By key. A message in a group has the key `group/name`, and a refusal `refusals/code` or `refusals/code.variant`. */
export type Area = Map<string, Message>;
/** By the name of the area's file. */
export type Catalogue = Map<string, Area>;

/** By language, English first. Throws one error that lists whatever does not match the English. */
export function readCatalogues(root: string): Map<string, Catalogue> {
  const others = readdirSync(root).filter((name) => name !== 'en' && !name.startsWith('.'));
  const english = readCatalogue(root, 'en');
  const translations = others.sort().map((language) => [language, readCatalogue(root, language)] as const);
  const problems = [
    ...repeatedRefusals(english),
    ...translations.flatMap(([language, catalogue]) => [...differences(english, catalogue, language)]),
  ];
  if (problems.length > 0) throw new Error(`The catalogues in ${root} do not agree:\n${problems.join('\n')}`);
  return new Map([['en', english], ...translations]);
}

/** A text of `page.json`, which the build itself puts in place. Its parameters stay in braces. */
export function pageText(catalogue: Catalogue | undefined, key: string): string {
  const parts = catalogue?.get('page')?.get(key) ?? [];
  return parts
    .map((part) => (part.type === TYPE.argument ? `{${part.value}}` : 'value' in part ? part.value : ''))
    .join('');
}

function readCatalogue(root: string, language: string): Catalogue {
  if (!/^[a-z]{2,3}(-[A-Za-z\d]{2,8})*$/.test(language)) {
    throw new Error(`${join(root, language)} is not named by a language tag, such as it or pt-BR.`);
  }
  const files = readdirSync(join(root, language)).filter((name) => name.endsWith('.json'));
  return new Map(files.sort().map((name) => [name.replace(/\.json$/, ''), readArea(join(root, language, name))]));
}

export function readArea(file: string): Area {
  const area: Area = new Map();
  let place = file;
  const add = (key: string, value: unknown): void => {
    place = `${file}: "${key}"`;
    if (!/^([a-z]\w*(\/[\w-]+)?|refusals\/[a-z\d-]+\.[a-z\d-]+)$/i.test(key)) throw new Error('This cannot be a key.');
    if (typeof value === 'string' && value !== '') area.set(key, readMessage(value));
    else if (!value || typeof value !== 'object') throw new Error('This needs a text.');
    else for (const [name, each] of Object.entries(value)) add(`${key}/${name}`, each);
  };
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
    for (const [key, value] of Object.entries(JSON.parse(text))) add(key, value);
  } catch (error) {
    throw new Error(`${place}: ${(error as Error).message}`);
  }
  return area;
}

function readMessage(text: string): Message {
  const message = parse(text);
  const stray = optionsOf(message, TYPE.plural).find((key) => !/^(zero|one|two|few|many|other|=\d+)$/.test(key));
  if (stray) throw new Error(`"${stray}" is no plural form. These are zero, one, two, few, many, other and =N.`);
  return message;
}

function optionsOf(message: Message, type: TYPE.plural | TYPE.select): string[] {
  return [...elementsOf(message)].flatMap((element) => (element.type === type ? Object.keys(element.options) : []));
}

/** As a translator writes them. Whether one is printed, counted or chosen by is up to each language. */
function parameterNames(message: Message): string {
  const names = [...parametersOf([message])].map(([name, kind]) =>
    kind === 'tag' ? `<${name}>…` : kind === 'node' ? `<${name}>` : name,
  );
  return names.sort().join(', ') || 'none';
}

function* differences(english: Catalogue, catalogue: Catalogue, language: string): Generator<string> {
  for (const area of new Set([...english.keys(), ...catalogue.keys()])) {
    const [wanted, found] = [english.get(area), catalogue.get(area)];
    for (const key of new Set([...(wanted?.keys() ?? []), ...(found?.keys() ?? [])])) {
      const [original, translation] = [wanted?.get(key), found?.get(key)];
      const place = `${language}/${area}.json: "${key}"`;
      if (!translation) yield `${place} is missing.`;
      else if (!original) yield `${place} is not in the English catalogue.`;
      else yield* mismatches(original, translation).map((mismatch) => `${place} ${mismatch}`);
    }
  }
}

export function mismatches(original: Message, translation: Message, source = 'the English'): string[] {
  const [wanted, found] = [parameterNames(original), parameterNames(translation)];
  if (wanted !== found) return [`has the parameters ${found}, and ${source} has ${wanted}.`];
  const choices = optionsOf(translation, TYPE.select);
  const lacking = optionsOf(original, TYPE.select).filter((choice) => !choices.includes(choice));
  return lacking.map((choice) => `lacks the choice ${choice}.`);
}

/** The page finds a refusal's words by its code and variant alone. */
export function* repeatedRefusals(english: Catalogue): Generator<string> {
  const seen = new Map<string, string>();
  for (const [area, messages] of english) {
    for (const key of messages.keys()) {
      if (!key.startsWith('refusals/')) continue;
      if (seen.has(key)) yield `en/${area}.json: "${key}" is also in ${seen.get(key)}.json. Give one a variant.`;
      seen.set(key, area);
    }
  }
}
