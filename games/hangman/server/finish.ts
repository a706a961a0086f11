import { type Finish, planCallouts, pooled, type Score } from 'parlor/game';
import type { Guess, HangmanReview } from '../info.ts';
import { mark, review } from './review.ts';
import { boardOf, type Guesser, type HangmanContext, type Round, statusOf } from './round.ts';

/** For a word that nobody solves. In a race it is shared out by how many failed. */
const SETTER_POINTS = 100;

export function finish(round: Round, context: HangmanContext): Finish<HangmanReview> {
  const elapsed = context.now - round.began;
  const guessers = new Map(round.guessers.map((guesser) => [guesser.seat, guesser]));
  const own = context.players.map(({ seat }): Score => {
    const guesser = guessers.get(seat);
    if (guesser) return guesserScore(round, guesser, elapsed);
    if (round.stage === 'setting' || seat !== round.setter) return { seat, outcome: 'lost', points: 0 };
    return { seat, ...setterScore(round), ...(!round.shared && { tiebreak: elapsed }) };
  });
  const scores = context.settings.together ? pooled(own) : own;
  const shown = review(round, context);
  const marked = mark(
    shown,
    round.boards.flatMap(({ guesses }) => guesses),
    round.shared,
  );
  const { shared, setter } = round;
  return {
    scores,
    review: shown,
    mark: marked,
    revealMs: planCallouts(scores).ms,
    // Those at one gallows are on one side.
    rivalsOf: (seat) => (!shared || seat === setter ? null : setter === null ? [] : [setter]),
    endedOn: shown.spelling ?? shown.word,
  };
}

/** At a shared gallows the table wins or loses as one, and points tell its players apart. */
function guesserScore(round: Round, guesser: Guesser, elapsed: number): Score {
  const { seat, points } = guesser;
  const { guesses } = boardOf(round, guesser);
  const solved = statusOf(round, guesser) === 'solved';
  const streak = longestStreak(guesses.filter((guess) => guess.seat === seat));
  const bests: Score['bests'] = streak > 1 ? { hitsInARow: { value: streak } } : {};
  const score: Score = { seat, outcome: solved ? 'won' : 'lost', points, bests };
  if (round.shared) return score;
  const tiebreak = (solved ? guesses.at(-1)?.at : undefined) ?? elapsed;
  if (solved) bests.fastestSolve = { value: tiebreak, text: round.word };
  return { ...score, tiebreak };
}

/** Of guesses that each uncovered something. */
function longestStreak(guesses: Guess[]): number {
  let [streak, longest] = [0, 0];
  for (const { found } of guesses) {
    streak = found > 0 ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return longest;
}

function setterScore(round: Round): Pick<Score, 'outcome' | 'points'> {
  const statuses = round.guessers.map((guesser) => statusOf(round, guesser)).filter((status) => status !== 'left');
  if (!round.known || statuses.length === 0) return { outcome: 'lost', points: 0 };
  const survived = statuses.filter((status) => status !== 'solved').length / statuses.length;
  return { outcome: survived === 1 ? 'won' : 'lost', points: Math.round(SETTER_POINTS * survived) };
}
