// Our own lists: text files in a language's folder, with words between spaces and comment lines that start with #.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '@parlor/shared/language';
import type { Lexicon } from '../../server/src/words/lexicon.ts';

/** A list that a language does without is empty. */
export function linesOf(folder: string, name: string): string[] {
  const path = join(folder, `${name}.txt`);
  const lines = existsSync(path) ? readFileSync(path, 'utf8').normalize('NFC').split('\n') : [];
  return lines.map((line) => line.trim()).filter((line) => line !== '' && !line.startsWith('#'));
}

export function wordsOf(folder: string, name: string): string[] {
  return linesOf(folder, name).flatMap((line) => line.split(/\s+/));
}

/** Each word of the difficulty `kids`, with its emoji. */
export function kidsWords(language: Language): Record<string, string> {
  const [head = [], ...rows] = linesOf(import.meta.dirname, 'kids').map((line) => line.split(' '));
  const column = head.indexOf(language);
  return Object.fromEntries(rows.map((row) => [row[column] ?? '-', row[0]]).filter(([word]) => word !== '-'));
}

export function diceOf(folder: string): Lexicon['dice'] {
  const dice = wordsOf(folder, 'dice');
  if (dice.length !== 16 + 25) throw new Error(`${join(folder, 'dice.txt')} needs 16 dice and then 25.`);
  return { 4: dice.slice(0, 16), 5: dice.slice(16) };
}
