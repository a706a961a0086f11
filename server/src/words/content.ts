// Games' own text files. Each is small, and read when its game is first played, so an idle server holds none.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '@parlor/shared/language';
import { CONTENT_DIR } from '../assets.ts';
import type { Lexicon } from './lexicon.ts';

export function contentIn(language: Language): Lexicon['content'] {
  const read = new Map<string, string[]>();
  return (game) => {
    const lines = read.get(game) ?? linesOf(join(CONTENT_DIR, game, `${language}.txt`));
    read.set(game, lines);
    return lines;
  };
}

function linesOf(path: string): string[] {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  return lines.map((line) => line.trim()).filter((line) => line !== '' && !line.startsWith('#'));
}
