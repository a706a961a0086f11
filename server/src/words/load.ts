import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ALPHABETS } from '@parlor/shared/games/alphabets';
import { foldingOf } from '@parlor/shared/games/folding';
import { DEFAULT_LANGUAGE, type Language } from '@parlor/shared/language';
import { ASSETS_DIR } from '../assets.ts';
import { UserError } from '../user-error.ts';
import type { Lexicon } from './lexicon.ts';
import { decodePack, type Lists, type Pack, packFile } from './pack.ts';
import { rudeness } from './rude.ts';
import { fromPattern } from './spelling.ts';
import { buildTrie, FlatTrie } from './trie.ts';

export const WORDS_DIR: string = join(ASSETS_DIR, 'words');

export interface LexiconOptions {
  /** Where the build put the word data. */
  dir?: string;
  /** The operator's words, to replace the built-in secrets. */
  secrets?: string[];
  /** The operator's dictionary, to replace the words that count on a board. */
  dictionary?: string[];
}

/** The English lexicon, which every server loads as it starts. */
export async function loadLexicon({ dir, secrets, dictionary }: LexiconOptions = {}): Promise<Lexicon> {
  const pack = await readPack(DEFAULT_LANGUAGE, dir);
  const lexicon = lexiconOf(DEFAULT_LANGUAGE, pack);
  return {
    ...lexicon,
    ...(secrets && { secrets: () => secrets }),
    ...(dictionary && { board: boardOf(dictionary, lexicon, pack.lists.slurs) }),
  };
}

/** Any other language's. The file is read off the event loop and used as it lies, so rooms play on meanwhile. */
export async function loadLanguage(
  language: Language,
  english: Lexicon,
  options: LexiconOptions = {},
): Promise<Lexicon> {
  const lexicon = lexiconOf(language, await readPack(language, options.dir), english.isRude);
  // An operator who chose the words did so for every room, whatever its host's device speaks.
  return options.secrets ? { ...lexicon, secrets: english.secrets } : lexicon;
}

function lexiconOf(language: Language, pack: Pack, isRudeInEnglish?: Lexicon['isRude']): Lexicon {
  const { lists, glosses } = pack;
  const { letters } = ALPHABETS[language];
  const { plain } = foldingOf(language);
  const accepted = new FlatTrie(pack.accepted, letters);
  const offensive = new Set(lists.offensive);
  const emoji = new Map(Object.entries(lists.emoji));
  const forKids = [...emoji.keys()];
  const vocabulary = new Map<number, string[]>();
  const commonness = (word: string): number => (pack.commonness[accepted.find(word)] ?? 0) / 255;

  return {
    language,
    accepted,
    board: { all: accepted, everyday: new FlatTrie(pack.everyday, letters) },
    dice: lists.dice,
    commonestLetters: lists.commonestLetters,
    commonness,
    secrets: (difficulty) => (difficulty === 'kids' ? forKids : lists.secrets[difficulty]),
    emojiFor: (secret) => emoji.get(secret) ?? null,
    vocabulary(length) {
      const words = vocabulary.get(length) ?? lists.vocabulary[length]?.split(' ') ?? [];
      vocabulary.set(length, words);
      return words;
    },
    anagrams: (word) => accepted.anagrams(word),
    spellings(word) {
      const patterns = lists.spellingPatterns[pack.spellingOf[accepted.find(word)] ?? 0];
      return patterns ? fromPattern(word, patterns, plain) : [word];
    },
    knows: (phrase) => knowsAll(plain(phrase), accepted, lists),
    define(word) {
      const start = pack.glossAt[accepted.find(word)];
      return start ? glosses.toString('utf8', start, glosses.indexOf('\n', start)) : null;
    },
    isOffensive: (word) => offensive.has(word),
    isRude: rudeness(lists, { language, accepted, commonness }, isRudeInEnglish),
  };
}

function knowsAll(phrase: string, accepted: FlatTrie, { oneLetterWords, clitics }: Lists): boolean {
  const has = (word: string): boolean => (word.length === 1 ? oneLetterWords.includes(word) : accepted.has(word));
  const words = phrase.replaceAll('’', "'").match(/[\p{L}\p{M}\p{N}']+/gu) ?? [];
  return words.every((word) => has(word) || clitics.some((clitic) => has(word.replace(new RegExp(clitic), ''))));
}

function boardOf(dictionary: string[], { board }: Lexicon, slurs: string[]): Lexicon['board'] {
  const barred = new Set(slurs);
  const words = dictionary.filter((word) => !barred.has(word));
  return { all: buildTrie(words), everyday: buildTrie(words.filter((word) => board.everyday.has(word))) };
}

async function readPack(language: Language, dir = WORDS_DIR): Promise<Pack> {
  const path = join(dir, packFile(language));
  const file = await readFile(path).catch(() => {
    throw new UserError(`Cannot read the word data at ${path}. Run "npm run build" to make it.`);
  });
  const pack = decodePack(file);
  if (pack) return pack;
  throw new UserError(`The word data at ${path} is damaged or from another version. Run "npm run build" to remake it.`);
}
