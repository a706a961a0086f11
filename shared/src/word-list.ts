// A host's own words for Hangman and Scramble, as the routes take and return them.

export const MAX_LIST_ENTRIES = 10_000;
export const MAX_LIST_BYTES: number = 1024 * 1024;
export const MAX_ENTRY_LENGTH = 60;
export const MAX_CLUE_LENGTH = 300;
export const LIST_TOO_LARGE = 'A word list can be at most 1 MB. Split it, or keep only the words.';

export interface ListEntry {
  word: string;
  clue: string | null;
}

export interface Skipped {
  text: string;
  /** A sentence for the host. */
  reason: string;
}

export interface WordList {
  /** In alphabetical order, with their case kept. */
  words: string[];
  skipped: Skipped[];
}

export interface SavedWordList extends WordList {
  /** How many were skipped in all: `skipped` holds only the first few hundred. */
  skippedCount: number;
}

/** The list that a room holds. */
export interface ListInPlay {
  entries: ListEntry[];
  /** The clues are guessed, and the words are their clues. */
  reversed: boolean;
  /** Which of its owner's lists it is a copy of. */
  listId: string | null;
}

/** An entry that the room's next game will never draw. */
export interface Unfit {
  word: string;
  code: string;
  message: string;
}

export interface ListFit {
  /** Null if no game in the room's plan uses the list. */
  game: string | null;
  total: number;
  suitable: number;
  /** The first few hundred. */
  unfit: Unfit[];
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
