import type { Pack } from '../../../server/src/words/pack.ts';
import { buildTrie, type FlatTrie } from '../../../server/src/words/trie.ts';
import { NEARLY_COMMON } from '../commonness.ts';
import { diceOf, kidsWords } from '../lists.ts';
import { definer } from './definitions.ts';
import { findUnwelcome } from './offensive.ts';
import { chooseSecrets } from './secrets.ts';
import { largeDictionary, lemmasOf, ownAdditions, ownList, scowlSizes, subtitleUsage, type Usage } from './sources.ts';

/** How much a SCOWL size says for a word's being known. */
const SIZE_SCORE: Record<number, number> = { 10: 1, 20: 0.85, 35: 0.7, 40: 0.55, 50: 0.4, 55: 0.3, 60: 0.25 };
const SIZE_OF_ADDITIONS = 35;
/** SCOWL gives every form its family's size, so one that films hardly say, such as "trues", is not common. */
const FEWEST_USES = 3;

export function deriveEnglish(): Pack {
  const sizes = scowlSizes(['english', 'american', 'british']);
  for (const word of ownAdditions()) sizes.set(word, Math.min(sizes.get(word) ?? 60, SIZE_OF_ADDITIONS));
  const usage = subtitleUsage();

  const words = new Set([...largeDictionary(), ...sizes.keys()].filter((word) => word.length >= 2));
  const { slurs, rude, offensive } = findUnwelcome(words);
  for (const word of [...slurs, ...ownList('removals')]) words.delete(word);
  const everyday = [...sizes.keys()].filter((word) => words.has(word)).sort();

  const accepted = buildTrie(words);
  const scores = new Map([...words].map((word) => [word, commonnessOf(word, sizes, usage)]));
  const uncommon = ownList('uncommon');
  const added = new Set(ownAdditions());
  for (const [word, score] of scores) {
    const isUnheard = (usage.get(word)?.count ?? 0) < FEWEST_USES && !added.has(word);
    if (isUnheard || uncommon.has(word)) scores.set(word, Math.min(score, NEARLY_COMMON));
  }
  const commonness = new Uint8Array(accepted.nodeCount);
  for (const [word, score] of scores) commonness[accepted.find(word)] = Math.round(255 * score);

  const vocabulary: Record<number, string> = {};
  for (const word of everyday.toSorted((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0))) {
    const before = vocabulary[word.length];
    if (!offensive.has(word)) vocabulary[word.length] = before ? `${before} ${word}` : word;
  }

  const define = definer(offensive);
  return {
    lists: {
      secrets: chooseSecrets(usage, (word) => words.has(word) && !offensive.has(word) && define(word) !== null),
      emoji: kidsWords('en'),
      vocabulary,
      offensive: [...offensive],
      rude: [...rude],
      slurs: [...slurs],
      innocentNames: [...ownList('innocent-names')],
      // The filter has a library for those.
      rudeStems: [],
      dice: diceOf(import.meta.dirname),
      commonestLetters: 'eiarntoslcudpmghbyfvkwzxqj',
      oneLetterWords: 'ai',
      clitics: ["n't$|'(s|d|m|ll|re|ve)?$", "'t$"],
      spellingPatterns: [],
    },
    accepted: accepted.cells,
    everyday: buildTrie(everyday).cells,
    commonness,
    spellingOf: new Uint16Array(),
    ...layOutGlosses(words, accepted, define),
  };
}

/** Neither source will do alone: sizes rank "compiler" above "kitten", and subtitles are full of names. */
function commonnessOf(word: string, sizes: ReadonlyMap<string, number>, usage: ReadonlyMap<string, Usage>): number {
  const countOf = (each: string): number => {
    const { count = 0, capitalised = false } = usage.get(each) ?? {};
    return capitalised && (sizes.get(each) ?? 60) > 20 ? count / 20 : count;
  };
  const size = sizes.get(word);
  // Whoever knows "oar" knows "oars", however seldom films say it.
  const inherited = size === undefined ? 0 : Math.max(0, ...lemmasOf(word).map(countOf)) / 5;
  const heard = Math.min(1, Math.log10(1 + Math.max(countOf(word), Math.min(inherited, 200))) / 4.5);
  return size === undefined ? 0.4 * heard : 0.45 * (SIZE_SCORE[size] ?? 0) + 0.55 * heard;
}

function layOutGlosses(
  words: Iterable<string>,
  trie: FlatTrie,
  define: (word: string) => string | null,
): Pick<Pack, 'glossAt' | 'glosses'> {
  const glossAt = new Int32Array(trie.nodeCount);
  const starts = new Map([['', 0]]);
  let end = 1;
  for (const word of words) {
    const gloss = define(word) ?? '';
    if (!starts.has(gloss)) {
      starts.set(gloss, end);
      end += Buffer.byteLength(gloss) + 1;
    }
    glossAt[trie.find(word)] = starts.get(gloss) ?? 0;
  }
  return { glossAt, glosses: Buffer.from(`${[...starts.keys()].join('\n')}\n`) };
}
