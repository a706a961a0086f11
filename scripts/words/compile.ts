// From a language's words, a ranking and our own lists to its pack. docs/languages.md describes the lists.

import { ALPHABETS } from '@parlor/shared/games/alphabets';
import { foldingOf } from '@parlor/shared/games/folding';
import type { Language } from '@parlor/shared/language';
import type { Lists, Pack } from '../../server/src/words/pack.ts';
import { toPattern } from '../../server/src/words/spelling.ts';
import { buildTrie, type FlatTrie, wordTest } from '../../server/src/words/trie.ts';
import { type Ranking, type Rated, rateWords } from './commonness.ts';
import { diceOf, kidsWords, wordsOf } from './lists.ts';

/** A word in its proper spelling, and then its inflections. */
export type Family = readonly string[];

export interface Material extends Partial<Pick<Lists, 'oneLetterWords' | 'clitics'>> {
  /** Where the language's own lists are. */
  folder: string;
  families: readonly Family[];
  ranking: Ranking;
}

/** No game sets a longer word. */
const MAX_LENGTH = 20;
/** As many as a bot knows in English. */
const VOCABULARY = 80_000;

export function compilePack(language: Language, material: Material): Pack {
  const { folder, ranking, oneLetterWords = '', clitics = [] } = material;
  const { letters, accented } = ALPHABETS[language];
  const { plain } = foldingOf(language);
  const isPlainWord = wordTest(letters);
  const families = withOwnChanges(material);
  const { slurs, rude, offensive, rudeStems } = findUnwelcome(folder, families, plain);

  const keyOf = (spelling: string): string | null => {
    const word = plain(spelling);
    return word.length >= 2 && word.length <= MAX_LENGTH && isPlainWord(word) && !slurs.has(word) ? word : null;
  };
  const secrets = wordsOf(folder, 'secrets');
  const emoji = kidsWords(language);
  const judged = { familiar: [...secrets, ...Object.keys(emoji)], uncommon: new Set(wordsOf(folder, 'uncommon')) };
  const words = rateWords(families, ranking, judged, keyOf);
  const unfit = secrets.filter((secret) => !words.has(plain(secret)) || offensive.has(plain(secret)));
  if (unfit.length > 0) throw new Error(`These secrets in ${folder} are offensive or no words: ${unfit.join(' ')}`);

  const accepted = buildTrie(words.keys(), letters);
  const everyday = [...words.values()].filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  const commonness = new Uint8Array(accepted.nodeCount);
  for (const { word, score } of everyday) commonness[accepted.find(word)] = Math.round(255 * score);
  const known = everyday.filter(({ word }) => !offensive.has(word)).slice(0, VOCABULARY);
  const vocabulary = vocabularyOf(known, language);
  const { spellingOf, spellingPatterns } = layOutSpellings(words.values(), accepted, plain);

  return {
    lists: {
      secrets: gradeSecrets(secrets, (secret) => words.get(plain(secret)) as Rated),
      emoji,
      vocabulary,
      offensive: [...offensive],
      rude: [...rude],
      rudeStems,
      slurs: [...slurs],
      innocentNames: wordsOf(folder, 'innocent-names').map(plain),
      dice: diceOf(folder),
      commonestLetters: commonestLetters(letters + accented, vocabulary),
      oneLetterWords,
      clitics,
      spellingPatterns,
    },
    accepted: accepted.cells,
    everyday: buildTrie(
      everyday.map(({ word }) => word),
      letters,
    ).cells,
    commonness,
    spellingOf,
    glossAt: new Int32Array(),
    glosses: Buffer.alloc(0),
  };
}

/** Removing a family's first word removes all of it. */
function withOwnChanges({ folder, families }: Material): Family[] {
  const removed = new Set(wordsOf(folder, 'removals'));
  const kept = families.filter(([head = '']) => !removed.has(head));
  const additions = wordsOf(folder, 'additions').map((entry) => {
    const [head = '', ...forms] = entry.split('/');
    return [head, ...forms.map((form) => form.replace(/^-/, head))];
  });
  return [...kept, ...additions];
}

/** Three nested sets of plain words, each closed over inflections. An entry between stars is any word that holds it. */
function findUnwelcome(folder: string, families: readonly Family[], plain: (text: string) => string) {
  const innocent = new Set(wordsOf(folder, 'innocent').map(plain));
  const stemsOf = (name: string): string[] =>
    wordsOf(folder, name).flatMap((entry) => /^\*(.+)\*$/.exec(entry)?.[1] ?? []);
  const expand = (name: string, inner: Iterable<string>): Set<string> => {
    const entries = new Set(wordsOf(folder, name).map((entry) => entry.replaceAll('*', '')));
    const stems = stemsOf(name);
    const holdsStem = new RegExp(stems.join('|') || '^$', 'i');
    const listed = families.filter(
      ([head = '']) => entries.has(head) || (holdsStem.test(head) && !innocent.has(plain(head))),
    );
    return new Set([...inner, ...[...entries, ...listed.flat()].map(plain).filter((word) => !innocent.has(word))]);
  };
  const slurs = expand('slurs', []);
  const rude = expand('rude', slurs);
  const rudeStems = [...stemsOf('slurs'), ...stemsOf('rude')].map(plain);
  return { slurs, rude, offensive: expand('offensive', rude), rudeStems };
}

/** In thirds. Rarer is harder in any game; longer is harder to unscramble, and to spell. */
function gradeSecrets(secrets: string[], rated: (secret: string) => Rated): Lists['secrets'] {
  const ease = (secret: string): number => rated(secret).score - 0.04 * rated(secret).word.length;
  const easiestFirst = secrets.toSorted((a, b) => ease(b) - ease(a));
  const third = (nth: number): string[] =>
    easiestFirst.slice(Math.round((nth * secrets.length) / 3), Math.round(((nth + 1) * secrets.length) / 3));
  return { easy: third(0), medium: third(1), hard: third(2) };
}

function vocabularyOf(known: readonly Rated[], language: Language): Lists['vocabulary'] {
  const withAccents = foldingOf(language, { accentsCount: true });
  const byLength: string[][] = [];
  for (const { word, spellings } of known) {
    byLength[word.length] ??= [];
    byLength[word.length]?.push(
      ...new Set(spellings.filter(({ score }) => score > 0).map(({ text }) => withAccents.plain(text))),
    );
  }
  return Object.fromEntries(Object.entries(byLength).map(([length, words]) => [length, words.join(' ')]));
}

/** By how many words hold them, which is what a guesser needs to know. */
function commonestLetters(letters: string, vocabulary: Lists['vocabulary']): string {
  const words = Object.values(vocabulary).join(' ').split(' ');
  const counts = new Map([...letters].map((letter) => [letter, words.filter((word) => word.includes(letter)).length]));
  return [...letters].sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0)).join('');
}

function layOutSpellings(words: Iterable<Rated>, trie: FlatTrie, plain: (text: string) => string) {
  const spellingOf = new Uint16Array(trie.nodeCount);
  const numbers = new Map([['', 0]]);
  for (const { word, spellings } of words) {
    if (spellings.length === 1 && spellings[0]?.text === word) continue;
    const pattern = toPattern(
      spellings.map(({ text }) => text),
      plain,
    );
    if (!numbers.has(pattern)) numbers.set(pattern, numbers.size);
    spellingOf[trie.find(word)] = numbers.get(pattern) as number;
  }
  if (numbers.size > 2 ** 16) throw new RangeError('The words have more patterns of accents than a pack can number.');
  return { spellingOf, spellingPatterns: [...numbers.keys()] };
}
