// A day's puzzles, and the one of them that has no clock. docs/challenges.md describes them.

import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { DailyStreak } from './challenge.ts';
import type { Language } from './language.ts';

/** In one request. */
export const MAX_WORDS_HANDED_IN = 200;

export interface Puzzle {
  /** The challenge's. Today's may not have been dealt yet. */
  id: string;
  game: string;
  allDay: boolean;
  state: 'new' | 'begun' | 'done';
  points: number | null;
  /** Symbols that give nothing away. */
  share: string;
  /** Of an all-day board that they have begun. */
  words?: { found: number; of: number };
}

export interface Today {
  today: string;
  /** The one that `puzzles` are of. */
  day: string;
  /** Until the next day. */
  leftMs: number;
  streak: DailyStreak & { playedToday: boolean };
  puzzles: Puzzle[];
}

export interface CalendarDay {
  day: string;
  /** Those that can be played, and those of them that the reader has. */
  puzzles: number;
  played: number;
}

/** What a device needs to play with no network. */
export interface AllDayBoard {
  id: string;
  game: string;
  language: Language;
  day: string;
  /** In the game's own terms. */
  puzzle: unknown;
  /** The seals of the words to find, and of the rarer ones. */
  common: string[];
  bonus: string[];
  /** How many common words have each length, the shortest first. */
  lengths: [length: number, count: number][];
}

export interface AllDayHint {
  /** Of the word, so that a device which is offline can tell that it has been found. */
  seal: string;
  length: number;
  /** In the game's own terms. */
  clue: unknown;
  /** The next gives the word away. */
  isLast: boolean;
}

export interface AllDayProgress {
  /** As the puzzle spells them, in the order found. */
  found: string[];
  /** Given away by a hint. They earn nothing. */
  shown: string[];
  /** For those above that are written otherwise. */
  spellings: Record<string, string>;
  hint: AllDayHint | null;
  points: number;
}

/** Tells a word that is tried, and lists none. Whoever tries a whole dictionary might as well use a solver. */
export function sealOf(boardId: string, word: string): string {
  return bytesToHex(sha256(`${boardId} ${word}`)).slice(0, 12);
}
