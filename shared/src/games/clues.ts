// A list's clues in play, for any game that asks for a word.

export const CLUE_TIMINGS = ['start', 'miss', 'never'] as const;

export interface ClueSettings {
  /** When a player sees the clue. From the start, unless this says otherwise. */
  clues?: (typeof CLUE_TIMINGS)[number];
}
