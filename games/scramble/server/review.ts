import {
  type Filter,
  type Folding,
  isFiltered,
  type Lexicon,
  MASK,
  type MarkedRound,
  questionIn,
  type Revealed,
  type Score,
} from 'parlor/game';
import type { Attempt, Guess, ScrambleReview } from '../info.ts';
import { gapsOf, pointsFor, spelling, tilesOf, writeOut } from '../rules.ts';
import { anagramsOf } from './dictionary.ts';

const MAX_OTHERS = 6;

/** `roundMs` stands in for the time of anyone who did not solve the word. */
export function scoreAttempt(attempt: Attempt, roundMs: number, gaps?: readonly string[]): Score {
  const { seat, solved, guesses } = attempt;
  const last = guesses.at(-1);
  if (!solved || !last) return { seat, outcome: 'lost', points: 0, tiebreak: roundMs };
  const bests = { fastestSolve: { value: last.ms, text: writeOut(last.letters, gaps) } };
  return { seat, outcome: 'won', points: pointsFor(attempt), tiebreak: last.ms, bests };
}

/** Any guess but the word itself can be rude, even a correct one. */
export function filtered(attempt: Attempt, word: string, folding: Folding, room: Filter): Attempt {
  const secret = spelling(tilesOf(word), folding);
  const shown = ({ typed, ...guess }: Guess): Guess =>
    spelling(guess.letters, folding) !== secret &&
    [guess.letters.join(''), typed].some((text) => text && isFiltered(text, room))
      ? { ...guess, letters: guess.letters.map(() => MASK) }
      : guess;
  return { ...attempt, guesses: attempt.guesses.map(shown) };
}

export function bestFirst(attempts: readonly Attempt[]): Attempt[] {
  const solveMs = ({ solved, guesses }: Attempt): number => (solved && guesses.at(-1)?.ms) || 0;
  return attempts.toSorted((a, b) => pointsFor(b) - pointsFor(a) || solveMs(a) - solveMs(b));
}

export function mark({
  word,
  spelling,
  attempts,
  ...entry
}: Pick<ScrambleReview, 'word' | 'spelling' | 'attempts'> & Revealed): MarkedRound {
  const gaps = gapsOf(word);
  const answers = attempts
    .filter(({ left }) => !left)
    .map(({ seat, solved, guesses }) => ({
      seat,
      solved,
      wrong: (solved ? guesses.slice(0, -1) : guesses).map(({ letters, typed }) => typed ?? writeOut(letters, gaps)),
    }));
  return { ...questionIn(spelling ?? word, entry), clue: entry.clue ?? null, answers };
}

/** The commonest first, in their proper spelling. */
export function otherAnswers(word: string, lexicon: Lexicon, folding: Folding): string[] {
  const secret = spelling(tilesOf(word), folding);
  const others = anagramsOf(secret, lexicon, folding).filter((other) => other.word !== secret);
  return others.slice(0, MAX_OTHERS).map((other) => other.spelling);
}
