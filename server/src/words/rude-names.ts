// A leaderboard is read in every language, so a name on it must be rude in none.

import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '@parlor/shared/language';
import type { Lexicon } from './lexicon.ts';
import { WORDS_DIR } from './load.ts';
import { HEADER_BYTES, type Lists, lengthOfLists, packFile } from './pack.ts';
import { rudeness } from './rude.ts';

/** Rude in one language, and someone's name in another. So are most words of three letters. */
const NAMES_ELSEWHERE = ['chia', 'chie', 'gogol', 'joda', 'pene', 'verga'];

/** On first use it reads the other packs' lists of rude words, and none of their dictionaries. */
export function rudeInAnyLanguage(english: Lexicon, dir: string = WORDS_DIR): (name: string) => Promise<boolean> {
  async function filterOf(language: Language): Promise<Lexicon['isRude']> {
    const { rude, rudeStems, innocentNames } = await readLists(join(dir, packFile(language)));
    const lists = {
      rude: rude.filter((word) => word.length > 3 && !english.accepted.has(word)),
      rudeStems,
      innocentNames: [...innocentNames, ...NAMES_ELSEWHERE],
    };
    return rudeness(lists, { ...english, language }, () => false);
  }

  let others: Promise<Lexicon['isRude'][]> | undefined;
  return async (name) => {
    // A damaged pack is reported when a room needs it, and takes no leaderboard with it.
    others ??= Promise.allSettled(LANGUAGES.filter((it) => it !== DEFAULT_LANGUAGE).map(filterOf)).then((results) =>
      results.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])),
    );
    return english.isRude(name) || (await others).some((isRude) => isRude(name));
  };
}

async function readLists(path: string): Promise<Lists> {
  const file = await open(path);
  const next = async (length: number) => (await file.read({ buffer: Buffer.alloc(length) })).buffer;
  try {
    return JSON.parse((await next(lengthOfLists(await next(HEADER_BYTES)))).toString());
  } finally {
    await file.close();
  }
}
