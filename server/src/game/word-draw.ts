// Draws words at random, with no repeat in a room until all that suit have been used. Then the oldest come first.
//
// A room remembers the words themselves, not their places in a list, so that editing the list or changing the rules
// brings no word back early. They are kept as strings, which a draft hands over without wrapping each word.

import type { Difficulty } from '@parlor/shared/games/clues';
import type { Lexicon } from '../words/lexicon.ts';
import { perList } from './list-cache.ts';
import type { Random } from './random.ts';

/** As many as the longest list that a host can bring. Beyond that the oldest are forgotten. */
const MAX_REMEMBERED = 10_000;

/** One for the room, whatever it plays. Each field has one word a line, oldest first. */
export interface DrawMemory {
  used: string;
  /** Used before their list last ran out, and waiting to come back. */
  earlier: string;
}

export interface Pool {
  entries: readonly string[];
  /** Asked lazily, so usually of only a few entries. */
  suits(entry: string, at: number): boolean;
}

export interface Draw {
  word: string;
  /** Its place among the pool's entries. */
  at: number;
  /** Every suitable word had been used, so this one begins the list again. */
  afresh: boolean;
  /** The room has had it before. */
  again: boolean;
}

/** The host's list or the built-in secrets, as the settings say. */
export function entriesFor(setup: {
  settings: { source: string; difficulty: Difficulty };
  list: readonly string[];
  lexicon: Lexicon;
}): readonly string[] {
  return setup.settings.source === 'list' ? setup.list : setup.lexicon.secrets(setup.settings.difficulty);
}

/** A word with two meanings is two entries. Its second is remembered with a tab and a number after it. */
const placesOf = perList((entries) => {
  const places = new Map<string, number>();
  const times = new Map<string, number>();
  for (const [at, entry] of entries.entries()) {
    const isRepeat = places.has(entry);
    if (isRepeat) times.set(entry, (times.get(entry) ?? 1) + 1);
    places.set(isRepeat ? `${entry}\t${times.get(entry)}` : entry, at);
  }
  return places;
});

function wordOf(line: string): string {
  return line.replace(/\t\d+$/, '');
}

/** Null when no entry suits. */
export function drawWord(memory: DrawMemory, pool: Pool, random: Random): Draw | null {
  const places = placesOf(pool.entries);
  const entryAt = (line: string) => ({ word: wordOf(line), at: places.get(line) as number });
  const suits = (line: string): boolean => places.has(line) && pool.suits(wordOf(line), places.get(line) as number);
  const [earlier, used] = [linesOf(memory.earlier), linesOf(memory.used)];
  const spent = new Set([...earlier, ...used]);
  const unused = findAtRandom([...places.keys()], (line) => !spent.has(line) && suits(line), random);
  if (unused !== null) {
    store(memory, earlier, [...used, unused]);
    return { ...entryAt(unused), afresh: false, again: false };
  }

  const word = [...spent].find(suits);
  if (word === undefined) return null;
  const afresh = !earlier.includes(word);
  const waits = (old: string): boolean => afresh && places.has(old);
  const waiting = [...earlier, ...used.filter(waits)].filter((old) => old !== word);
  store(memory, waiting, [...used.filter((old) => !waits(old)), word]);
  return { ...entryAt(word), afresh, again: true };
}

/** For a round that ended on another word than the one last drawn, which goes back unseen. */
export function swapLastDraw(memory: DrawMemory, word: string): void {
  const [earlier, used] = [linesOf(memory.earlier), linesOf(memory.used)];
  const unseen = used.splice(-1);
  const others = (words: string[]): string[] => words.filter((old) => old !== word);
  store(memory, earlier.includes(word) ? [...unseen, ...others(earlier)] : earlier, [...others(used), word]);
}

export function lastDrawn({ used }: DrawMemory): string {
  return wordOf(used.slice(used.lastIndexOf('\n') + 1));
}

/** What may not take a draw's place: every word had, or once words come back, all but the older half of those waiting. */
export function tooRecent(memory: DrawMemory, { word, again }: Draw): string[] {
  const earlier = linesOf(memory.earlier);
  return [...earlier.slice(again ? earlier.length / 2 : 0), ...linesOf(memory.used)].filter((old) => old !== word);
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

function linesOf(text: string): string[] {
  return text === '' ? [] : text.split('\n');
}

function store(memory: DrawMemory, earlier: string[], used: string[]): void {
  memory.earlier = earlier.slice(Math.max(0, earlier.length + used.length - MAX_REMEMBERED)).join('\n');
  memory.used = used.slice(-MAX_REMEMBERED).join('\n');
}
