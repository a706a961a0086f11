// How a round went, in words.

import type { Seat } from '@parlor/shared/game';
import type { HangmanReview, HangmanTypes } from '@parlor/shared/games/hangman/index';
import { formatBest, plural } from '../../ui/format.ts';
import type { ReviewProps } from '../screens.ts';
import { solvers } from './history.ts';

export function missesLeft(left: number): string {
  return `${plural(left, 'miss', 'misses')} left`;
}

export function overview({ result: { review }, settings, seat }: ReviewProps<HangmanTypes>): string {
  const solved = solvers(review).length;
  if (solved === 0) return seat !== null && seat === review.setter ? 'Your word survived!' : 'Nobody found the word.';
  if (settings.mode === 'turns' || review.progress.length === 1) return 'The man is saved!';
  return solved === review.progress.length ? 'Everyone found it!' : `${solved} of ${review.progress.length} found it.`;
}

export function howItWent(review: HangmanReview, seat: Seat, race: boolean): string {
  if (seat === review.setter) return 'set the word';
  const racer = race && review.progress.find((each) => each.seat === seat);
  if (!racer) return '';
  const solver = solvers(review).find((each) => each.seat === seat);
  if (solver) return `${missesLeft(solver.left)}, ${formatBest(solver.ms, 'ms')}`;
  return `${plural(racer.hidden, 'letter')} short`;
}
