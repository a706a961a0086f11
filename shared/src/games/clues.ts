// A list's clues in play, for any game that asks for a word.

import type { Question } from './marking.ts';

/** What a review shows of a list's entry beside its word. With a clue, there is no definition. */
export type Revealed = Partial<Omit<Question, 'word'>>;

export const CLUE_TIMINGS = ['start', 'miss', 'never'] as const;

export interface ClueSettings {
  /** When a player sees the clue. From the start, unless this says otherwise. */
  clues?: (typeof CLUE_TIMINGS)[number];
}
