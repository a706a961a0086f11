// How a round went, in words.

import { common, type Seat, type SeatView } from 'parlor/game';
import { formatBest, type ReviewProps } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { HangmanReview, HangmanTypes } from '../info.ts';
import { solvers } from './history.ts';

const SETTER_MISHAPS = { late: t.setterLate, replaced: t.setterReplaced, left: t.setterLeft };

export function missesLeft(left: number): string {
  return t.missesLeft({ count: left });
}

export function overview({ result: { review }, settings, seat }: ReviewProps<HangmanTypes>): string {
  const solved = solvers(review).length + (review.rest?.solved ?? 0);
  const all = review.progress.filter(({ status }) => status !== 'left').length + (review.rest?.count ?? 0);
  if (solved === 0) return seat !== null && seat === review.setter ? t.survived : t.nobodyFound;
  if (settings.mode === 'turns' || all === 1) return t.manSaved;
  return solved === all ? t.allFound : t.someFound({ count: solved, all });
}

export function howItWent(review: HangmanReview, seat: Seat, race: boolean): string {
  if (seat === review.setter) return review.setterMishap ? common.left : t.setIt;
  const racer = review.progress.find((each) => each.seat === seat);
  if (racer?.replaced || racer?.status === 'left') return common.left;
  if (!racer || !race) return '';
  const solver = solvers(review).find((each) => each.seat === seat);
  if (solver) return `${missesLeft(solver.left)}, ${formatBest(solver.ms, 'ms')}`;
  return t.short({ count: racer.hidden });
}

/** What became of the setter, and whom a bot replaced. Empty in an ordinary round. */
export function mishaps(
  { setterMishap, progress }: Pick<HangmanReview, 'setterMishap' | 'progress'>,
  seats: readonly SeatView[],
  reader: Seat | null,
): string {
  const about = (seat: Seat) => ({ name: seats[seat]?.name ?? '', you: seat === reader });
  const setter = setterMishap ? [SETTER_MISHAPS[setterMishap.kind](about(setterMishap.seat))] : [];
  const guessers = progress.filter(({ replaced }) => replaced).map(({ seat }) => t.replaced(about(seat)));
  return [...setter, ...guessers].join(' ');
}
