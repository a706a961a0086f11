// A list's clues in play, for any game that asks for a word.

import type { Question } from './marking.ts';

/** What a review shows of a list's entry beside its word. With a clue, there is no definition. */
export type Revealed = Partial<Omit<Question, 'word'>>;

export const CLUE_TIMINGS = ['start', 'miss', 'never'] as const;

export interface ClueSettings {
  /** When a player sees the clue. From the start, unless this says otherwise. */
  clues?: (typeof CLUE_TIMINGS)[number];
}

export const DIFFICULTIES = ['kids', 'easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface WordSettings {
  source: string;
  /** Of the built-in words. */
  difficulty: Difficulty;
}

/** A host's list may have clues, and each word for kids has an emoji. */
export function hasClues({ source, difficulty }: WordSettings): boolean {
  return source === 'list' || (source === 'builtin' && difficulty === 'kids');
}
