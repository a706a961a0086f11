// The sticks that a player has picked up. The server counts sticks; which ones they were matters only on this screen.

import type { Take } from '../info.ts';

/** For each row, the places that still hold a stick, from the left. */
export type Places = number[][];

export interface Hand {
  /** An index into the rows. */
  row: number;
  places: number[];
}

export function placesOf(rows: readonly number[]): Places {
  return rows.map((size) => Array.from({ length: size }, (_, place) => place));
}

/** Thins each row to its new size: the sticks in hand go first, then those on the right. */
export function thin(standing: Places, rows: readonly number[], hand: Hand | null): Places {
  return standing.map((places, row) => {
    const held = hand?.row === row ? hand.places : [];
    const byStaying = [...places.filter((place) => !held.includes(place)), ...held];
    return byStaying.slice(0, rows[row]).sort((a, b) => a - b);
  });
}

/** A hand of `count` sticks from a row, keeping those already held as far as it can. */
export function grab(standing: Places, hand: Hand | null, row: number, count: number): Hand | null {
  const held = hand?.row === row ? hand.places : [];
  const rest = (standing[row] ?? []).filter((place) => !held.includes(place)).reverse();
  const places = [...held, ...rest].slice(0, Math.max(0, count));
  return places.length > 0 ? { row, places } : null;
}

/** The places that a move empties, taking from the right. */
export function handFor(rows: readonly number[], { row, take }: Take): Hand | null {
  return grab(placesOf(rows), null, row - 1, take);
}
