// Boards rebuilt from a review's guesses.

import { foldingOf, type Language, type Seat } from 'parlor/game';
import type { Board, HangmanReview, HangmanSettings, Outlook, Progress } from '../info.ts';
import { countHidden, POINTS_PER_LETTER, shapeOf, uncover } from '../rules.ts';

/** A round that is over, and the rules that it was played by. */
export interface Past {
  review: HangmanReview;
  settings: HangmanSettings;
  language: Language;
}

/** A private room may tell a reader of nobody's board, and there is still a picture to draw. */
const UNKNOWN_ALLOWANCE = 6;

type Step = HangmanReview['guesses'][number] & { mask: string };

/** One seat's board after the round's first `count` guesses, and the steps that led there. */
export function boardAfter(
  { review, settings, language }: Past,
  seat: Seat | undefined,
  count = review.guesses.length,
): Omit<Board, 'guesses'> & { guesses: Step[]; outlook: Outlook } {
  const word = review.word ?? '';
  const allowed = review.progress.find((each) => each.seat === seat)?.allowed ?? UNKNOWN_ALLOWANCE;
  let mask = shapeOf(word);
  const guesses = review.guesses
    .slice(0, count)
    .filter((guess) => settings.mode === 'turns' || guess.seat === seat)
    .map((guess) => {
      mask = uncover(word, mask, guess.text, foldingOf(language, settings)) ?? mask;
      return { ...guess, mask };
    });
  const last = guesses.at(-1);
  return { mask, guesses, allowed, left: last?.left ?? allowed, outlook: last ?? review.opening };
}

export function progressAfter(past: Past, count: number): Progress[] {
  return past.review.progress.map((final) => {
    const { mask, left, guesses } = boardAfter(past, final.seat, count);
    const hidden = countHidden(mask);
    const found = guesses.reduce((sum, guess) => sum + (guess.seat === final.seat ? guess.found : 0), 0);
    const status = hidden === 0 ? 'solved' : left === 0 ? 'hanged' : final.status === 'left' ? 'left' : 'playing';
    return { ...final, status, hidden, left, points: final.replaced ? 0 : found * POINTS_PER_LETTER };
  });
}

/** Those who solved the word, best first, each with the time that it took. */
export function solvers(review: HangmanReview): (Progress & { ms: number })[] {
  const ended = new Map(review.guesses.map(({ seat, at }) => [seat, at]));
  return review.progress
    .filter(({ status }) => status === 'solved')
    .map((each) => ({ ...each, ms: ended.get(each.seat) ?? 0 }))
    .sort((a, b) => b.points - a.points || a.ms - b.ms);
}
