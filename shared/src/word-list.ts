// A host's own words, as the routes take and return them.

import type { Refusal } from './answer.ts';
import { plainForm, splitNote } from './games/entry.ts';

export const MAX_LIST_ENTRIES = 10_000;
export const MAX_LIST_BYTES: number = 1024 * 1024;
/** Of the form that is asked for. */
export const MAX_ENTRY_LENGTH = 60;
/** Also of a note, and of a word with all its alternatives. */
export const MAX_CLUE_LENGTH = 300;
export const MAX_SEPARATOR_LENGTH = 20;
export const MAX_LIST_NAME_LENGTH = 60;
/** For each guest or account. */
export const MAX_SAVED_LISTS = 200;
export const MAX_SAVED_MB = 5;
/** The languages that schools teach most. */
export const SCHOOL_LANGUAGES: readonly string[] =
  /* @__PURE__ */ 'en de es fr it pt nl sv da no fi pl cs hu ro tr ru uk el la ar he hi zh ja ko ca cy ga'.split(' ');

/** Either side may have alternatives and optional parts: see games/entry.ts. */
export interface ListEntry {
  word: string;
  clue: string | null;
  /** Shown at the reveal, and never asked. */
  note?: string;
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
  note?: number | null;
}

/** What the host says about a file. Whatever is left out is guessed. */
export interface ReadOptions extends Partial<Columns> {
  justWords?: boolean;
  header?: boolean;
  encoding?: string;
  /** What stands between a word and its clue, and between entries. `\t` and `\n` are a tab and a line end. */
  separator?: string;
  rowSeparator?: string;
  /** A workbook's, by name. */
  sheet?: string;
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
  /** Of a workbook: the sheet that was read, and all that could be. */
  sheet?: string;
  sheets?: string[];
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

/** The saved list that a match or homework was dealt from. */
export interface ListSource {
  id: string;
  reversed: boolean;
}

export interface ListFit {
  /** Null if no game in the room's plan uses the list. */
  game: string | null;
  total: number;
  suitable: number;
  /** The first few hundred of those that the game will never draw. */
  unfit: Skipped[];
}

/** With tabs between its parts. */
export function lineOfEntry({ word, clue, note }: ListEntry): string {
  return `${word}\t${clue ?? ''}\t${note ?? ''}`.trimEnd();
}

/** As a file with one entry a line. */
export function bytesOfEntries(entries: readonly ListEntry[]): number {
  return new TextEncoder().encode(entries.map(lineOfEntry).join('\n')).length;
}

/** For programs and the command line, which get sentences. */
export function inPlainWords({ words, entries, skipped, warnings }: CheckedList): PlainList {
  const reasons = skipped.map(({ text, why }) => ({ text, reason: why.message }));
  return { words, entries, skipped: reasons, warnings: warnings.map(({ message }) => message) };
}

/** Two texts with one key are the same word. */
export function wordKey(word: string): string {
  return word.toLowerCase().replaceAll('’', "'");
}

/** Two entries with one key are the same. One word may have several meanings, each an entry. */
export function entryKey({ word, clue }: ListEntry): string {
  return wordKey(`${word}\t${clue ?? ''}`);
}

export function canReverse({ clue }: ListEntry): boolean {
  return clue !== null && plainForm(clue).length <= MAX_ENTRY_LENGTH;
}

/** With what either side says about its word moved to the note, as in a list that was saved as `dog (m)`. */
export function withNotesApart(entry: ListEntry): ListEntry {
  const [word, clue] = [splitNote(entry.word), splitNote(entry.clue ?? '')];
  const note = [word.note, clue.note, entry.note].filter(Boolean).join('; ');
  return { word: word.text, clue: clue.text || null, ...(note && { note }) };
}

/** For entries that can be reversed. Words that share a clue become one clue together. */
export function swapSides(entries: readonly ListEntry[]): ListEntry[] {
  const reversed = new Map<string, ListEntry & { clue: string }>();
  for (const entry of entries) {
    if (entry.clue === null) continue;
    const key = wordKey(entry.clue);
    const twin = reversed.get(key);
    if (!twin) reversed.set(key, { ...entry, word: entry.clue, clue: entry.word });
    else if (twin.clue.length + entry.word.length + 2 <= MAX_CLUE_LENGTH) {
      twin.clue += `, ${entry.word}`;
      if (entry.note) twin.note = [twin.note, entry.note].filter(Boolean).join('; ').slice(0, MAX_CLUE_LENGTH);
    }
  }
  return [...reversed.values()];
}
