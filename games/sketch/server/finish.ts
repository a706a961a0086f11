import {
  type Context,
  compose,
  type Finish,
  type Highlight,
  type MarkedRound,
  planCallouts,
  pooled,
  questionIn,
  revealed,
  type Score,
} from 'parlor/game';
import type { Guess, SketchReview, SketchSettings } from '../info.ts';
import { flattened, strokesOf } from '../ink.ts';
import { POINTS } from '../rules.ts';
import { type Guesser, type Round, secretOf } from './round.ts';

export function finish(round: Round, { settings }: Context<SketchSettings>): Finish<SketchReview> {
  const { drawer, drawing, ink, stopped } = round;
  const question = drawing && secretOf(round);
  const stayed = round.guessers.filter(({ gone }) => !gone);
  const review: SketchReview = {
    word: question?.word ?? null,
    ...(question && revealed(question)),
    drawer,
    ink: stopped === 'struck' ? null : ink,
    guessers: stayed
      .map(({ seat, ms }) => ({ seat, ms }))
      .sort((a, b) => (a.ms ?? Number.MAX_VALUE) - (b.ms ?? Number.MAX_VALUE)),
    guesses: round.guesses.filter(({ near }) => !near),
  };
  const scores = [drawerScore(round), ...round.guessers.map((guesser) => guesserScore(round, guesser))];
  const shown = settings.together ? pooled(scores) : scores;
  return {
    scores: shown,
    review,
    // Nobody has failed at a word that was never drawn.
    mark: ink.length > 0 ? mark(review, round.guesses) : null,
    revealMs: planCallouts(shown).ms,
    endedOn: question && compose(question.word),
  };
}

function pointsOf({ drawing }: Round, { ms }: Guesser): number {
  if (ms === null || !drawing) return 0;
  return Math.round(POINTS.least + (POINTS.most - POINTS.least) * Math.max(0, 1 - ms / drawing.ms));
}

function guesserScore(round: Round, guesser: Guesser): Score {
  const { seat, ms } = guesser;
  if (ms === null) return { seat, outcome: 'lost', points: 0 };
  const bests = { fastestGuess: { value: ms, text: secretOf(round).word } };
  return { seat, outcome: 'won', points: pointsOf(round, guesser), bests };
}

/** The people's average. A bot cannot see, so what it finds says nothing of the drawing. */
function drawerScore(round: Round): Score {
  const seat = round.drawer;
  const people = round.guessers.filter(({ bot, gone }) => !bot && !gone);
  const total = people.reduce((sum, guesser) => sum + pointsOf(round, guesser), 0);
  if (total === 0 || round.stopped) return { seat, outcome: 'lost', points: 0 };
  const points = Math.ceil(total / people.length);
  return { seat, outcome: 'won', points, bests: { bestDrawing: { value: points, text: secretOf(round).word } } };
}

export function mark(review: SketchReview, guesses: readonly Guess[]): MarkedRound | null {
  if (review.word === null) return null;
  const answers = review.guessers.map(({ seat, ms }) => ({
    seat,
    solved: ms !== null,
    wrong: guesses.flatMap((guess) => (guess.seat === seat && guess.text) || []),
  }));
  return { ...questionIn(review.word, review), clue: review.clue ?? null, answers };
}

/** Those that most people recognised come first, and among them the quickest. */
export function highlights({ word, ink, drawer, guessers }: SketchReview): Highlight[] {
  if (word === null || !ink || strokesOf(ink).length === 0) return [];
  const share = guessers.filter(({ ms }) => ms !== null).length / Math.max(1, guessers.length);
  const merit = share + 1 / (1000 + (guessers[0]?.ms ?? Infinity));
  return [{ caption: word, picture: flattened(ink), seats: [drawer], merit }];
}
