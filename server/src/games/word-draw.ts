// Draws words at random, with no repeat in a room until all that suit have been used.
//
// A room remembers the words themselves, not their places in a list, so that editing the list or changing the rules
// brings no word back early. They are kept as one string, which a draft hands over without wrapping each word.

import type { Difficulty, Lexicon } from '../words/lexicon.ts';
import type { Random } from './random.ts';

/** As many as the longest list that a host can bring. Beyond that the oldest are forgotten. */
const MAX_REMEMBERED = 10_000;

/** Part of a game's memory, which starts as `{ used: '' }`. */
export interface DrawMemory {
  /** One word a line, oldest first. */
  used: string;
}

export interface Pool {
  entries: readonly string[];
  /** Asked lazily, so usually of only a few entries. */
  suits(entry: string): boolean;
}

export interface Draw {
  word: string;
  /** Every suitable word had been used, so this one begins the list again. */
  afresh: boolean;
}

/** The host's list or the built-in secrets, as the settings say. */
export function entriesFor(setup: {
  settings: { source: string; difficulty: Difficulty };
  list: readonly string[];
  lexicon: Lexicon;
}): readonly string[] {
  return setup.settings.source === 'list' ? setup.list : setup.lexicon.secrets(setup.settings.difficulty);
}

/** Null when no entry suits. */
export function drawWord(memory: DrawMemory, pool: Pool, random: Random): Draw | null {
  const used = usedWords(memory);
  const spent = new Set(used);
  const unused = findAtRandom(pool.entries, (entry) => !spent.has(entry) && pool.suits(entry), random);
  if (unused !== null) {
    store(memory, [...used, unused]);
    return { word: unused, afresh: false };
  }

  const entries = new Set(pool.entries);
  const again = used.filter((word) => entries.has(word));
  const latest = again.findLast((word) => pool.suits(word));
  if (latest === undefined) return null;
  // The latest word never opens the new pass, unless it is the only one.
  const word = findAtRandom(again, (entry) => entry !== latest && pool.suits(entry), random) ?? latest;
  store(memory, [...used.filter((old) => !entries.has(old)), word]);
  return { word, afresh: true };
}

/** For a round that ended on another word than the one last drawn, which goes back unseen. */
export function swapLastDraw(memory: DrawMemory, word: string): void {
  const earlier = usedWords(memory).slice(0, -1);
  store(memory, [...earlier.filter((used) => used !== word), word]);
}

export function usedWords(memory: DrawMemory): string[] {
  return memory.used === '' ? [] : memory.used.split('\n');
}

/** Any one of the entries that pass, each as likely as the others. Shuffles only as far as it has to look. */
export function findAtRandom(
  entries: readonly string[],
  passes: (entry: string) => boolean,
  random: Random,
): string | null {
  const rest = [...entries];
  while (rest.length > 0) {
    const index = random.int(rest.length);
    const entry = rest[index] as string;
    if (passes(entry)) return entry;
    rest[index] = rest.at(-1) as string;
    rest.pop();
  }
  return null;
}

function store(memory: DrawMemory, words: string[]): void {
  memory.used = words.slice(-MAX_REMEMBERED).join('\n');
}
