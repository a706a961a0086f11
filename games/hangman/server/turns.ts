// Whose turn it is at the shared gallows.

import { clockMs, type Seat } from 'parlor/game';
import type { Turn } from '../info.ts';
import { outlookOf } from './review.ts';
import { boardOf, guesserAt, type HangmanContext, isOver, type Round } from './round.ts';

const USUAL_TURN_SECONDS = 20;

/** The turn of the first guesser from this seat up, going round the table. Null once the round is over. */
export function nextTurn(round: Round, from: Seat, { now, settings, players }: HangmanContext): Turn | null {
  const next = round.guessers.find((guesser) => guesser.seat >= from) ?? round.guessers[0];
  if (!next || isOver(round)) return null;
  const ms = clockMs(settings.turnClock, USUAL_TURN_SECONDS, players);
  const number = (round.turn?.number ?? 0) + 1;
  return { seat: next.seat, number, since: now, until: ms === null ? null : now + ms };
}

/** One absent player costs the table nothing. A whole lap of silence costs a miss, so that every round ends. */
export function lapse(round: Round, seat: Seat, context: HangmanContext): void {
  const guesser = guesserAt(round, seat);
  if (!guesser) return;
  const board = boardOf(round, guesser);
  round.lapses += 1;
  if (round.lapses >= round.guessers.length) {
    round.lapses = 0;
    board.left -= 1;
  }
  board.guesses.push({ seat, text: '', hit: false, found: 0, left: board.left, at: context.now - round.began });
  round.outlooks[guesser.board]?.push(outlookOf(round.word, board, context));
  round.turn = nextTurn(round, seat + 1, context);
}
