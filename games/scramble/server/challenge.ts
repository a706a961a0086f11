import {
  type ChallengeRules,
  type Context,
  clockAsRaced,
  hasClues,
  type Question,
  questionIn,
  roughly,
  type Step,
} from 'parlor/game';
import type { ScrambleTypes } from '../info.ts';
import { pointsFor, ROUND_SECONDS } from '../rules.ts';
import type { ScrambleRound } from './index.ts';

interface Deal extends Question {
  letters: string[];
  listed?: string[];
}

/** `dealFrom` sets up a round of the entry, whatever else is a word. */
export function challengeRules(
  dealFrom: (context: Context<ScrambleTypes['settings']>, question: Question) => ScrambleRound,
): ChallengeRules<ScrambleTypes, ScrambleRound, Deal> {
  return {
    alone: (settings, rounds, raced) => ({
      ...settings,
      rounds,
      ...(settings.together && { together: false }),
      clock: clockAsRaced(settings.clock, ROUND_SECONDS.usual, raced),
    }),
    daily: () => ({ rounds: 5, clock: ROUND_SECONDS.usual }),
    dealOf: (review) => ({
      ...questionIn(review.spelling ?? review.word, review),
      letters: review.letters,
      ...(review.listed && { listed: review.listed }),
    }),
    entryOf: (deal) => deal,

    replay({ letters, listed = [], ...question }, context) {
      const settings = { ...context.settings, source: 'list' as const };
      const alone = { ...context, settings, list: [question.word], clues: [question.clue] };
      const { question: _question, ...round } = dealFrom(alone, question);
      // A built-in word has only its spelling.
      return {
        ...round,
        letters,
        listed: [...round.listed, ...listed],
        ...(hasClues(context.settings) && { question }),
      };
    },

    runOf({ word, spelling, attempts }, seat) {
      const attempt = attempts.find((each) => each.seat === seat);
      if (!attempt) return null;
      const { guesses, solved, allowed } = attempt;
      const points = pointsFor(attempt);
      const steps = guesses.map(({ ms, placed }, index): Step => {
        const step = { at: ms, points: 0, part: roughly(placed.filter(Boolean).length / placed.length) };
        if (solved && index === guesses.length - 1) return { ...step, points, end: 'solved' };
        return index === allowed - 1 ? { ...step, end: 'failed' } : step;
      });
      const share = '🟥'.repeat(guesses.length - Number(solved)) + (solved ? '🟩' : '⬛');
      return { points, ms: steps.at(-1)?.at ?? 0, steps, words: [{ word: spelling ?? word, points }], share };
    },
  };
}
