import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSETS_DIR } from '../assets.ts';
import { readFileWith } from '../text/read-file.ts';
import { UserError } from '../user-error.ts';
import type { Lexicon } from './lexicon.ts';
import { decodePack, PACK_FILE, type Pack } from './pack.ts';
import { rudeness } from './rude.ts';
import { buildTrie, FlatTrie } from './trie.ts';

export interface LexiconOptions {
  /** Where the build put the word data. */
  dir?: string;
  /** The operator's word list, to replace the built-in secrets. */
  wordsFile?: string;
  /** The operator's dictionary, to replace the words that count on a board. */
  dictionaryFile?: string;
}

export async function loadLexicon(options: LexiconOptions = {}): Promise<Lexicon> {
  const { dir = join(ASSETS_DIR, 'words'), wordsFile, dictionaryFile } = options;
  const pack = readPack(join(dir, PACK_FILE));
  const { lists, glosses } = pack;
  const accepted = new FlatTrie(pack.accepted);
  const everyday = new FlatTrie(pack.everyday);
  const offensive = new Set(lists.offensive);
  const vocabulary = new Map(Object.entries(lists.vocabulary).map(([length, words]) => [+length, words.split(' ')]));
  const commonness = (word: string): number => (pack.commonness[accepted.find(word)] ?? 0) / 255;
  const ownSecrets = wordsFile ? await readSecrets(wordsFile) : null;

  return {
    accepted,
    board: dictionaryFile ? await readBoardWords(dictionaryFile, everyday, lists.slurs) : { all: accepted, everyday },
    commonness,
    secrets: (difficulty) => ownSecrets ?? lists.secrets[difficulty],
    vocabulary: (length) => vocabulary.get(length) ?? [],
    anagrams: (word) => accepted.anagrams(word),
    define(word) {
      const start = pack.glossAt[accepted.find(word)];
      return start ? glosses.toString('utf8', start, glosses.indexOf('\n', start)) : null;
    },
    isOffensive: (word) => offensive.has(word),
    isRude: rudeness(lists, accepted, commonness),
  };
}

// The readers are slow to load, and few servers need them.
async function readSecrets(path: string): Promise<string[]> {
  const { readWordList } = await import('./word-list.ts');
  return (await readFileWith((bytes) => readWordList(bytes, { limited: false }), path, `WORDS_FILE ${path}`)).words;
}

async function readBoardWords(path: string, everyday: FlatTrie, slurs: string[]): Promise<Lexicon['board']> {
  const { readDictionary } = await import('./dictionary.ts');
  const barred = new Set(slurs);
  const words = (await readFileWith(readDictionary, path, `DICTIONARY_FILE ${path}`)).words.filter(
    (word) => !barred.has(word),
  );
  return { all: buildTrie(words), everyday: buildTrie(words.filter((word) => everyday.has(word))) };
}

function readPack(path: string): Pack {
  let file: Buffer;
  try {
    file = readFileSync(path);
  } catch {
    throw new UserError(`Cannot read the word data at ${path}. Run "npm run build" to make it.`);
  }
  const pack = decodePack(file);
  if (pack) return pack;
  throw new UserError(`The word data at ${path} is damaged or from another version. Run "npm run build" to remake it.`);
}
