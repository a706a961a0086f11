import type { SketchSettings } from './info.ts';

export const DRAWING_SECONDS = { min: 20, max: 300, usual: 80 };
export const PICKING_MS = 15_000;
export const CHOICES = 3;
export const MIN_PEOPLE = 2;
export const MAX_ROUNDS = 30;
export const MAX_WORD = 30;
export const MAX_GUESS = 40;
/** For each player in a round. */
export const GUESSES = 40;
export const POINTS = { least: 50, most: 100 };
/** The `item` by which the host strikes the drawing. */
export const DRAWING = 0;

/** Up to this many people draw twice each. */
const SMALL_TABLE = 4;
const MOST_AUTO_ROUNDS = 12;

export function roundsFor({ rounds }: SketchSettings, people: number): number {
  if (rounds !== 'auto') return rounds;
  return Math.min(MOST_AUTO_ROUNDS, people > SMALL_TABLE ? people : 2 * Math.max(MIN_PEOPLE, people));
}
