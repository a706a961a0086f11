// In a private room, all but the host learn only their own result and the leaders. Each game says what that leaves of
// its view and its review.

import type { GameTypes, Seat } from '@parlor/shared/game';

const LEADERS = 5;

/** Whom a view or a review is for. */
export interface Reader {
  /** The seat that they play from, if any. */
  seat: Seat | null;
  /** Whether a seat is in their team. */
  isTeammate(seat: Seat): boolean;
  /** Their own seat, bots and teams, and in a review the round's leaders. */
  mayName(seat: Seat): boolean;
  /** Two seats that are nobody's, to stand in wherever a seat that may not be named cannot be left out. */
  unnamed: [Seat, Seat];
}

/** Both return copies. */
export interface Privacy<T extends GameTypes, Round> {
  view(view: T['view'], reader: Reader, round: Round): T['view'];
  review(review: T['review'], reader: Reader, settings: T['settings']): T['review'];
}

/** The best few by `order`, with all who are level with the last of them. */
export function leadersOf<T>(scorers: readonly T[], order: (a: T, b: T) => number): T[] {
  const sorted = scorers.toSorted(order);
  const last = sorted[LEADERS - 1];
  return last === undefined ? sorted : sorted.filter((each) => order(each, last) <= 0);
}

/** As many seats, with the unnamed last, so that their order tells nothing. */
export function withUnnamed(seats: readonly Seat[], mayName: (seat: Seat) => boolean, { unnamed }: Reader): Seat[] {
  const named = seats.filter(mayName);
  return [...named, ...Array<Seat>(seats.length - named.length).fill(unnamed[0])];
}
