// The rules that the page needs too, to land each answer's points as it is unmasked.

import type { ClockRange, Seat } from 'parlor/game';
import type { Meaning } from './info.ts';

export const MAX_ROUNDS = 20;
export const MAX_MEANING = 100;
export const WRITING_SECONDS: ClockRange = { min: 15, max: 600, usual: 60 };
/** The most that one player chooses between. */
export const SAMPLE = 8;

export const POINTS = { found: 100, fooled: 50, fooledWithBorrowed: 25, knew: 150 } as const;

export interface Gain {
  seat: Seat;
  points: number;
}

export function bluffGains({ authors, borrowers, pickers }: Meaning): Gain[] {
  const each = (seat: Seat): number => (borrowers.includes(seat) ? POINTS.fooledWithBorrowed : POINTS.fooled);
  return authors.map((seat) => ({ seat, points: each(seat) * pickers.length }));
}

export function truthGains({ authors, pickers }: Meaning): Gain[] {
  return [
    ...pickers.map((seat) => ({ seat, points: POINTS.found })),
    ...authors.map((seat) => ({ seat, points: POINTS.knew })),
  ];
}

/** One for each seat that has any. */
export function sumGains(gains: readonly Gain[]): Gain[] {
  const sums = new Map<Seat, number>();
  for (const { seat, points } of gains) sums.set(seat, (sums.get(seat) ?? 0) + points);
  return [...sums].map(([seat, points]) => ({ seat, points }));
}

/** The players' bluffs with the most marks as a favourite, if any has one. */
export function favouritesOf(bluffs: readonly Meaning[]): Meaning[] {
  const written = bluffs.filter(({ authors, votes }) => authors.length > 0 && votes > 0);
  const most = Math.max(...written.map(({ votes }) => votes));
  return written.filter(({ votes }) => votes === most);
}
