// A host's own words, as the routes take and return them.

import type { Refusal } from './answer.ts';

export const MAX_LIST_ENTRIES = 10_000;
export const MAX_LIST_BYTES: number = 1024 * 1024;
export const MAX_ENTRY_LENGTH = 60;
export const MAX_CLUE_LENGTH = 300;
export const MAX_LIST_NAME_LENGTH = 60;
/** For each guest or account. */
export const MAX_SAVED_LISTS = 200;
export const MAX_SAVED_MB = 5;
/** The languages that schools teach most. */
export const SCHOOL_LANGUAGES: readonly string[] =
  /* @__PURE__ */ 'en de es fr it pt nl sv da no fi pl cs hu ro tr ru uk el la ar he hi zh ja ko ca cy ga'.split(' ');

export interface ListEntry {
  word: string;
  clue: string | null;
}

export interface Skipped {
  text: string;
  why: Refusal;
}

export interface CheckedList {
  /** In alphabetical order, with their case kept. */
  words: string[];
  /** In the same order. */
  entries: ListEntry[];
  skipped: Skipped[];
  /** Where the file could have been meant another way. */
  warnings: Refusal[];
}

/** Counted from 1. */
export interface Columns {
  word: number;
  clue: number | null;
}

/** What the host says about a file. Whatever is left out is guessed. */
export interface ReadOptions extends Partial<Columns> {
  justWords?: boolean;
  header?: boolean;
  encoding?: string;
}

/** What a file holds, and how it was read. */
export interface Reading extends CheckedList {
  /** Each column's title or first cell. */
  titles: string[];
  /** Null if every cell is a word. */
  columns: Columns | null;
  header: boolean;
  /** Of the words, if their column's title names one. */
  language: string | null;
  /** Null if there is no doubt about it. */
  encoding: string | null;
}

export interface ListPreview extends Reading {
  /** How many were skipped in all: `skipped` holds only the first few hundred. */
  skippedCount: number;
}

export interface PlainList extends Pick<CheckedList, 'words' | 'entries'> {
  skipped: { text: string; reason: string }[];
  warnings: string[];
}

/** One of a player's own lists. */
export interface ListSummary {
  id: string;
  /** Empty until a file or its owner names it. */
  name: string;
  /** Of the words, as a tag such as `es`. */
  language: string | null;
  size: number;
  bytes: number;
  /** The first few words, to know it by. */
  sample: string[];
  changedAt: number;
  /** Counts its changes. */
  revision: number;
  /** The secret of its link, while it is shared. */
  share: string | null;
}

export interface SavedList extends ListSummary {
  entries: ListEntry[];
}

export type SharedList = Pick<SavedList, 'name' | 'language' | 'entries'>;

/** The list that a room holds. */
export interface ListInPlay {
  entries: ListEntry[];
  /** The clues are guessed, and the words are their clues. */
  reversed: boolean;
  /** Which of its owner's lists it is a copy of. */
  listId: string | null;
}

export interface ListFit {
  /** Null if no game in the room's plan uses the list. */
  game: string | null;
  total: number;
  suitable: number;
  /** The first few hundred of those that the game will never draw. */
  unfit: Skipped[];
}

/** As a file with one entry a line. */
export function bytesOfEntries(entries: readonly ListEntry[]): number {
  return new TextEncoder().encode(entries.map(({ word, clue }) => (clue ? `${word}\t${clue}` : word)).join('\n'))
    .length;
}

/** For programs and the command line, which get sentences. */
export function inPlainWords({ words, entries, skipped, warnings }: CheckedList): PlainList {
  const reasons = skipped.map(({ text, why }) => ({ text, reason: why.message }));
  return { words, entries, skipped: reasons, warnings: warnings.map(({ message }) => message) };
}

/** Two entries with one key are the same word. */
export function entryKey(word: string): string {
  return word.toLowerCase().replaceAll('’', "'");
}

export function canReverse({ clue }: ListEntry): boolean {
  return clue !== null && clue.length <= MAX_ENTRY_LENGTH;
}

/** The other way round, without the entries that cannot be. Words that share a clue become one clue together. */
export function reverseEntries(entries: readonly ListEntry[]): ListEntry[] {
  const reversed = new Map<string, { word: string; clue: string }>();
  for (const entry of entries) {
    if (entry.clue === null || !canReverse(entry)) continue;
    const key = entryKey(entry.clue);
    const twin = reversed.get(key);
    if (!twin) reversed.set(key, { word: entry.clue, clue: entry.word });
    else if (twin.clue.length + entry.word.length + 2 <= MAX_CLUE_LENGTH) twin.clue += `, ${entry.word}`;
  }
  return [...reversed.values()];
}
