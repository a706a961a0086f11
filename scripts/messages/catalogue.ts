// Reads the catalogues: one folder for each language, with one file of ICU messages for each area.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type MessageFormatElement, parse } from '@formatjs/icu-messageformat-parser';
import { ROOT } from '../root.ts';
import { parametersOf } from './compile.ts';

export const CATALOGUES: string = join(ROOT, 'shared', 'messages');

export type Message = MessageFormatElement[];
/** By key. A message in a group has the key `group/name`, and a refusal `refusals/code` or `refusals/code.variant`. */
export type Area = Map<string, Message>;
/** By the name of the area's file. */
export type Catalogue = Map<string, Area>;

/** By language, English first. Throws one error that lists whatever does not match the English. */
export function readCatalogues(root: string = CATALOGUES): Map<string, Catalogue> {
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

function readCatalogue(root: string, language: string): Catalogue {
  const files = readdirSync(join(root, language)).filter((name) => name.endsWith('.json'));
  return new Map(files.sort().map((name) => [name.replace(/\.json$/, ''), readArea(join(root, language, name))]));
}

function readArea(file: string): Area {
  const area: Area = new Map();
  let place = file;
  const add = (key: string, value: unknown): void => {
    place = `${file}: "${key}"`;
    if (!/^([a-z]\w*(\/[\w-]+)?|refusals\/[a-z\d-]+\.[a-z\d-]+)$/i.test(key)) throw new Error('This cannot be a key.');
    if (typeof value === 'string' && value !== '') area.set(key, parse(value));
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

function* differences(english: Catalogue, catalogue: Catalogue, language: string): Generator<string> {
  const names = (message: Message): string => [...parametersOf([message]).keys()].sort().join(', ') || 'none';
  for (const area of new Set([...english.keys(), ...catalogue.keys()])) {
    const [wanted, found] = [english.get(area), catalogue.get(area)];
    for (const key of new Set([...(wanted?.keys() ?? []), ...(found?.keys() ?? [])])) {
      const [original, translation] = [wanted?.get(key), found?.get(key)];
      const place = `${language}/${area}.json: "${key}"`;
      if (!translation) yield `${place} is missing.`;
      else if (!original) yield `${place} is not in the English catalogue.`;
      else if (names(original) !== names(translation)) {
        yield `${place} has the parameters ${names(translation)}, and the English has ${names(original)}.`;
      }
    }
  }
}

/** The page finds a refusal's words by its code and variant alone. */
function* repeatedRefusals(english: Catalogue): Generator<string> {
  const seen = new Map<string, string>();
  for (const [area, messages] of english) {
    for (const key of messages.keys()) {
      if (!key.startsWith('refusals/')) continue;
      if (seen.has(key)) yield `en/${area}.json: "${key}" is also in ${seen.get(key)}.json. Give one a variant.`;
      seen.set(key, area);
    }
  }
}
