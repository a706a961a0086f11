// Which words of a list still fit a board.
//
// The words of one length lie side by side in an array of folded character codes, which every question scans afresh.
// That takes two bytes for each character of the list, and time in step with it, whatever the alphabet.

import { type Folding, isLetterCode, perFolding } from 'parlor/game';
import type { Outlook } from '../info.ts';
import { HIDDEN } from '../rules.ts';

export interface WordIndex {
  /** The list's expanded entries of one length, in its order, less any that fold alike. A member is a position in here. */
  words: string[];
  length: number;
  /** A member's folded spelling begins at `member * length`. */
  codes: Uint16Array;
  /** The codes in it that are no letters, and so are never hidden. */
  signs: number[];
  /** Outlooks of early boards, by mask and guesses. */
  early: Map<string, Outlook>;
}

const EARLY_GUESSES = 4;
/** With fewer words fitting, counting them again is cheap. */
const WORTH_KEEPING = 50;
/** Keeps `early` in step with the size of the list. */
const WORDS_PER_OUTLOOK = 4;

// Scratch tables by character code, all zeros between uses.
const barred = new Uint8Array(2 ** 16);
const places = new Int32Array(2 ** 16);
const counts = new Int32Array(2 ** 16);
const countedIn = new Int32Array(2 ** 16);

const expanded = perFolding((entries, { expand }) => entries.map(expand));
const indexesOf = perFolding(() => new Map<number, WordIndex>());

export function indexOf(entries: readonly string[], length: number, folding: Folding): WordIndex {
  const indexes = indexesOf(entries, folding);
  const index = indexes.get(length) ?? buildIndex(entries, length, folding);
  indexes.set(length, index);
  return index;
}

function buildIndex(entries: readonly string[], length: number, folding: Folding): WordIndex {
  const met = new Set<string>();
  const isNew = (word: string): boolean => met.size < met.add(folding.fold(word)).size;
  const words = expanded(entries, folding).filter((word) => word.length === length && isNew(word));
  const codes = new Uint16Array(words.length * length);
  const signs = new Set<number>();
  words.forEach((word, member) => {
    for (let position = 0; position < length; position++) {
      const code = folding.foldCode(word.charCodeAt(position));
      codes[member * length + position] = code;
      if (!isLetterCode(code)) signs.add(code);
    }
  });
  return { words, length, codes, signs: [...signs], early: new Map() };
}

/** The members, rising, that would show this folded mask after these guesses. */
export function fitting(index: WordIndex, mask: string, guesses: readonly string[]): number[] {
  const letters = guesses.filter((text) => text.length === 1).map((letter) => letter.charCodeAt(0));
  let members = hidingNone(index, showing(index, mask), hiddenPositions(mask), letters.concat(index.signs));
  const runs = guesses.filter((text) => text.length > 1 && text.length < mask.length).map((text) => runOf(text, mask));
  if (runs.length > 0) members = members.filter((member) => !hidesRun(index, member, runs));
  const wrongWords = guesses.filter((text) => text.length === mask.length && text !== mask);
  return wrongWords.reduce((rest, text) => rest.filter((member) => !spells(index, member, text)), members);
}

/** The outlook of a board whose secret has this folded spelling. The secret always counts, listed or not. */
export function outlookFor(index: WordIndex, spelling: string, mask: string, guesses: readonly string[]): Outlook {
  const { fits, best } = outlookAfter(index, mask, guesses);
  return { fits: isListed(index, spelling) ? fits : fits + 1, best: best ?? spelling[mask.indexOf(HIDDEN)] ?? null };
}

/** Early boards leave the most words to count, and are the same for many players, so their outlooks are kept. */
function outlookAfter(index: WordIndex, mask: string, guesses: readonly string[]): Outlook {
  if (guesses.length > EARLY_GUESSES) return outlook(index, fitting(index, mask, guesses), mask);
  const { early, words } = index;
  const key = `${mask}\n${guesses.toSorted().join('\n')}`;
  const known = early.get(key) ?? outlook(index, fitting(index, mask, guesses), mask);
  if (known.fits < WORTH_KEEPING) return known;
  if (early.size >= words.length / WORDS_PER_OUTLOOK) early.clear();
  early.set(key, known);
  return known;
}

function isListed(index: WordIndex, spelling: string): boolean {
  return showing(index, spelling).length > 0;
}

/** How many members there are, and the letter that most of them hide: of equals, the first in the alphabet. */
export function outlook(index: WordIndex, members: readonly number[], mask: string): Outlook {
  const hidden = hiddenPositions(mask);
  const letters: number[] = [];
  for (const member of members) countLetters(index, member, hidden, letters);
  let [best, most] = [0, 0];
  for (const code of letters) {
    const count = counts[code] as number;
    if (count > most || (count === most && code < best)) [best, most] = [code, count];
    counts[code] = 0;
    countedIn[code] = 0;
  }
  return { fits: members.length, best: most > 0 ? String.fromCharCode(best) : null };
}

/** Counts each letter that a member hides once, and adds to `letters` any that is new. */
function countLetters({ codes, length }: WordIndex, member: number, hidden: number[], letters: number[]): void {
  for (let each = 0; each < hidden.length; each++) {
    const code = codes[member * length + (hidden[each] as number)] as number;
    if (countedIn[code] === member + 1) continue;
    if (counts[code] === 0) letters.push(code);
    countedIn[code] = member + 1;
    counts[code] = (counts[code] as number) + 1;
  }
}

function hiddenPositions(mask: string): number[] {
  const positions: number[] = [];
  for (let at = mask.indexOf(HIDDEN); at >= 0; at = mask.indexOf(HIDDEN, at + 1)) positions.push(at);
  return positions;
}

/** The members that have all that a folded mask shows. */
function showing(index: WordIndex, mask: string): number[] {
  let members: number[] | null = null;
  for (let position = 0; position < mask.length; position++) {
    if (mask[position] !== HIDDEN) members = having(index, members, position, mask.charCodeAt(position));
  }
  return members ?? index.words.map((_, member) => member);
}

/** Those with this code at this position, among some members or else among all. */
function having({ words, codes, length }: WordIndex, among: number[] | null, position: number, code: number): number[] {
  const members: number[] = [];
  const count = (among ?? words).length;
  for (let each = 0; each < count; each++) {
    const member = among ? (among[each] as number) : each;
    if (codes[member * length + position] === code) members.push(member);
  }
  return members;
}

/** The members that have none of these codes at a hidden position. */
function hidingNone(index: WordIndex, members: number[], hidden: number[], unwanted: number[]): number[] {
  if (unwanted.length === 0) return members;
  for (const code of unwanted) barred[code] = 1;
  const kept = members.filter((member) => !hidesBarred(index, member, hidden));
  for (const code of unwanted) barred[code] = 0;
  return kept;
}

function hidesBarred({ codes, length }: WordIndex, member: number, hidden: number[]): boolean {
  for (let each = 0; each < hidden.length; each++) {
    if (barred[codes[member * length + (hidden[each] as number)] as number] === 1) return true;
  }
  return false;
}

function spells({ codes, length }: WordIndex, member: number, text: string): boolean {
  for (let position = 0; position < length; position++) {
    if (codes[member * length + position] !== text.charCodeAt(position)) return false;
  }
  return true;
}

/** Only Fragments has runs, and its words are short enough for a bit to stand for each position. */
interface Run {
  codes: number[];
  /** The positions where the mask shows it beginning. */
  shown: number;
}

function runOf(text: string, mask: string): Run {
  let shown = 0;
  for (let at = mask.indexOf(text); at >= 0; at = mask.indexOf(text, at + 1)) shown |= 1 << at;
  return { codes: text.split('').map((letter) => letter.charCodeAt(0)), shown };
}

/** Whether a member has any of the runs where the mask does not show it. Tries all of a run's starts at once. */
function hidesRun({ codes, length }: WordIndex, member: number, runs: Run[]): boolean {
  const first = member * length;
  for (let position = 0; position < length; position++) {
    const code = codes[first + position] as number;
    places[code] = (places[code] as number) | (1 << position);
  }
  const found = runs.some(beginsUnshown);
  for (let position = 0; position < length; position++) places[codes[first + position] as number] = 0;
  return found;
}

function beginsUnshown({ codes, shown }: Run): boolean {
  let starts = ~shown;
  for (let step = 0; starts !== 0 && step < codes.length; step++) {
    starts &= (places[codes[step] as number] as number) >>> step;
  }
  return starts !== 0;
}
