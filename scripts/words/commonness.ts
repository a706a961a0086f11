// How well known each word is, from a ranking that holds only some of its family's forms.

import { COMMON } from '../../server/src/words/lexicon.ts';
import type { Family } from './compile.ts';

export interface Ranking {
  /** In lower case, commonest first. Those that are in no family do no harm. */
  words: readonly string[];
  /** May be there as a name or a foreign word, as "ben" is in Spanish. They count only beside another of their family. */
  doubtful?: readonly string[];
}

interface Spelling {
  text: string;
  /** From 0 to 1, and above 0 for an everyday word. */
  score: number;
  /** The best rank of its family's other forms. The ranking has no capitals, so this tells ist from Ist. */
  company: number;
}

export interface Rated {
  /** Plain. */
  word: string;
  /** Of its first spelling. */
  score: number;
  /** Likeliest first. */
  spellings: Spelling[];
}

/** English has this many common words. */
const LAST_COMMON_RANK = 22_000;
/** An inflection that is not heard counts as this many times further down the ranking than its family. */
const INHERITED = 3;
const BEST_INHERITED_RANK = 5000;
const LITTLE_WORDS = 300;
/** Whoever knows a noun knows its plural, but a verb has forms that nobody uses. */
const MOST_FORMS_KNOWN = 8;
const RARE_FORM = 0.4;
/** The most for a word that is not heard itself, or is on a language's `uncommon` list. */
export const NEARLY_COMMON: number = COMMON - 0.01;

/** What our own lists say, whatever the ranking does. */
interface Judged {
  familiar: readonly string[];
  uncommon: ReadonlySet<string>;
}

/** By plain word. `keyOf` gives that, or null for a spelling that is left out. */
export function rateWords(
  families: readonly Family[],
  ranking: Ranking,
  { familiar, uncommon }: Judged,
  keyOf: (spelling: string) => string | null,
): Map<string, Rated> {
  const ranks = new Map(ranking.words.map((word, index) => [word, index + 1]));
  const doubtful = new Set(ranking.doubtful);
  for (const word of familiar.map((each) => each.toLowerCase())) {
    doubtful.delete(word);
    ranks.set(word, Math.min(ranks.get(word) ?? Infinity, LAST_COMMON_RANK / INHERITED));
  }

  const words = new Map<string, Rated>();
  for (const family of families) {
    const heard = family.map((text) => ranks.get(text.toLowerCase()) ?? Infinity);
    if (family.every((text, index) => heard[index] === Infinity || doubtful.has(text.toLowerCase())))
      heard.fill(Infinity);
    const best = heard.filter(Number.isFinite).sort((a, b) => a - b);
    const inherited = inheritedScore(heard[0] as number, best, family.length);
    family.forEach((text, index) => {
      const word = keyOf(text);
      if (word === null) return;
      const rank = heard[index] as number;
      const company = family.length === 1 ? rank : (best[best[0] === rank ? 1 : 0] ?? Infinity);
      const score = Math.min(Math.max(scoreOf(rank), inherited), uncommon.has(text) ? NEARLY_COMMON : 1);
      add(words, word, { text, score, company });
    });
  }
  return words;
}

function scoreOf(rank: number): number {
  return Math.max(0, 1 - (1 - COMMON) * (Math.log(rank) / Math.log(LAST_COMMON_RANK)) ** 2);
}

/** One form that is heard proves little, since it may belong to another word: mesa does not vouch for mesar. */
function inheritedScore(headRank: number, heard: readonly number[], size: number): number {
  const isKnown = Number.isFinite(headRank) || heard.length >= Math.min(4, size / 2);
  if (!isKnown) return 0;
  // The rank of a little word says nothing for a noun that is spelled like it: nobody says Ichs.
  if (headRank < LITTLE_WORDS && heard.length === 1) return RARE_FORM;
  const rank = Number.isFinite(headRank) ? headRank : (heard.at(-1) as number);
  const score = scoreOf(Math.max(rank * INHERITED, BEST_INHERITED_RANK));
  // Even a small family has forms that nobody says, such as Haars and menúes.
  return Math.min(score, size <= MOST_FORMS_KNOWN ? NEARLY_COMMON : RARE_FORM);
}

function add(words: Map<string, Rated>, word: string, spelling: Spelling): void {
  const rated = words.get(word);
  if (!rated) {
    words.set(word, { word, score: spelling.score, spellings: [spelling] });
    return;
  }
  const all = [...rated.spellings, spelling].sort((a, b) => b.score - a.score || a.company - b.company || 0);
  rated.spellings = all.filter(({ text }, index) => all.findIndex((other) => other.text === text) === index);
  rated.score = Math.max(rated.score, spelling.score);
}
