import type { ClockRange, Score, Seat } from 'parlor/game';
import type { CategoriesReview, Entry } from './info.ts';

export const MAX_ROUNDS = 20;
export const COUNT = { min: 2, max: 10 } as const;
export const SETS = ['mix', 'classic', 'children', 'party'] as const;
/** In every language. */
export const CLASSIC_COUNT = 7;
export const MAX_OWN = 20;
/** Of an answer, and of a category's name. */
export const MAX_LENGTH = 40;
export const WRITING_SECONDS: ClockRange = { min: 15, max: 600, usual: 90 };

export const POINTS = { shared: 5, unique: 10, alone: 20 } as const;

/** The time to read one category's answers and object. */
export function judgingSeconds(entries: number): number {
  return Math.min(45, 10 + 1.5 * entries);
}

export function answersIn({ categories }: Pick<CategoriesReview, 'categories'>): Entry[] {
  return categories.flatMap(({ entries }) => entries);
}

/** The points from these categories, for each seat that answered any. */
export function pointsIn(categories: CategoriesReview['categories']): Pick<Score, 'seat' | 'points'>[] {
  const sums = new Map<Seat, number>();
  for (const { seats, points } of answersIn({ categories })) {
    for (const seat of seats) sums.set(seat, (sums.get(seat) ?? 0) + points);
  }
  return [...sums].map(([seat, points]) => ({ seat, points }));
}
