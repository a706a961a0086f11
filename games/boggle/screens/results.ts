// What the results' screens work out from a review.

import type { Seat } from 'parlor/game';
import type { BoggleReview } from '../info.ts';
import type { Reveal, Scene } from '../reveal.ts';
import { earned } from '../rules.ts';

export type Finders = ReadonlyMap<string, readonly Seat[]>;

export interface Total {
  seat: Seat;
  points: number;
  /** 1 is first; ties share a rank. */
  rank: number;
}

/** The scores from some of the words, best first. */
export function totalsOf(review: BoggleReview, finders: Finders, words: Iterable<string>): Total[] {
  const points = new Map(review.sheets.filter(({ rest }) => !rest).map(({ seat }) => [seat, 0]));
  for (const word of words) {
    const seats = finders.get(word) ?? [];
    const each = earned(word, seats.length, review.scoring);
    for (const seat of seats) if (points.has(seat)) points.set(seat, (points.get(seat) ?? 0) + each);
  }
  const sorted = [...points].sort((a, b) => b[1] - a[1]);
  return sorted.map(([seat, points]) => ({ seat, points, rank: sorted.findIndex((other) => other[1] === points) + 1 }));
}

export interface Moment {
  scene: Scene;
  /** From 0 to 1 within the scene. */
  part: number;
  /** How many of the scene's words have been dealt with. */
  done: number;
  /** Every word dealt with so far. */
  counted: string[];
}

/** The part of a scene in which things happen. The remainder is for taking it in. */
export const ACTION = 0.6;

/** Null when there is nothing to show. */
export function momentAt({ scenes, ms }: Reveal, progress: number): Moment | null {
  let elapsed = progress * ms;
  const counted: string[] = [];
  for (const scene of scenes) {
    if (elapsed < scene.ms || scene === scenes.at(-1)) {
      const part = Math.min(1, Math.max(0, elapsed / scene.ms));
      const done = Math.floor(Math.min(1, part / ACTION) * scene.words.length);
      return { scene, part, done, counted: [...counted, ...scene.words.slice(0, done)] };
    }
    elapsed -= scene.ms;
    counted.push(...scene.words);
  }
  return null;
}

interface Find {
  seat: Seat;
  word: string;
  ms: number;
}

/** Everyone's words in the order that they came. */
export function findsOf({ sheets }: BoggleReview): Find[] {
  return sheets
    .flatMap(({ seat, words, times }) => words.map((word, index) => ({ seat, word, ms: 100 * (times[index] ?? 0) })))
    .sort((a, b) => a.ms - b.ms);
}

/** As it is properly written, where the dice spell it otherwise. */
export function spellingOf({ spellings }: BoggleReview, word: string): string {
  return spellings && Object.hasOwn(spellings, word) ? (spellings[word] as string) : word;
}
