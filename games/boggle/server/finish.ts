import {
  averageOf,
  type Best,
  COMMON,
  type Context,
  type Finish,
  type Lexicon,
  masksFor,
  type Outcome,
  type Score,
  type Seat,
  type Share,
} from 'parlor/game';
import type { BoggleReview, BoggleSettings, Sheet } from '../info.ts';
import { planReveal } from '../reveal.ts';
import { earned, findersOf, pointsFor, shortestWord, starsFor, totalFor } from '../rules.ts';
import { commonWords } from '../study.ts';
import type { Round } from './round.ts';
import { findWords } from './solver.ts';

export function finish(round: Round, context: Context<BoggleSettings>): Finish<BoggleReview> {
  const { settings, lexicon } = context;
  const { board, scoring, hands } = round;
  const found = new Set(hands.flatMap((hand) => hand?.words ?? []));
  const missed = findWords(board, lexicon.board[settings.words], shortestWord(board)).filter(
    (word) => !found.has(word),
  );
  // A mask scores as its word does, so nothing below needs the word itself.
  const masks = masksFor(found, context);
  const sheets = hands.flatMap((hand, seat): Sheet[] =>
    hand ? [{ seat, words: hand.words.map((word) => masks.get(word) ?? word), times: hand.times }] : [],
  );
  const finders = findersOf(sheets);
  const review: BoggleReview = { board, scoring, sheets, ...reviewMissed(missed, lexicon) };
  review.foundCommon = [...found].filter(
    (word) => !masks.has(word) && lexicon.commonness(word) >= COMMON && !lexicon.isOffensive(word),
  );
  const spellings = [...finders.keys(), ...review.missed.common, ...review.missed.rare]
    .map((word) => [word, lexicon.spellings(word)[0]])
    .filter(([word, spelling]) => spelling !== word);
  if (spellings.length > 0) review.spellings = Object.fromEntries(spellings);

  const totals = sheets.map(({ seat, words }) => ({
    seat,
    words,
    stayed: !hands[seat]?.left,
    points: words.reduce((sum, word) => sum + earned(word, finders.get(word)?.length ?? 1, scoring), 0),
  }));
  // Someone who walked out cannot win, and so does not keep the others from winning.
  const sideOf = (seat: number): number => hands[seat]?.side ?? seat;
  const sides = new Map<number, number[]>();
  for (const { seat, stayed, points } of totals) {
    if (stayed) sides.set(sideOf(seat), [...(sides.get(sideOf(seat)) ?? []), points]);
  }
  const contest = [...sides.values()].map(averageOf);
  const { targets } = round;
  const total = totalFor([...found]);
  if (targets) review.targets = targets;
  const scores = totals.map(({ seat, words, stayed, points }): Score => {
    if (!stayed) return { seat, points, outcome: 'lost', bests: {} };
    // The list's score is everyone's, and so nobody's personal best.
    if (targets)
      return {
        seat,
        points: total,
        outcome: starsFor(total, targets) > 0 ? 'won' : 'lost',
        bests: bestsOf(words, 0, lexicon),
      };
    const outcome = outcomeOf(averageOf(sides.get(sideOf(seat)) ?? []), contest);
    return { seat, points, outcome, bests: bestsOf(words, points, lexicon) };
  });
  return { scores, review, revealMs: planReveal(review, finders).ms, shares: sharesOf(round, review) };
}

/** Of the common words that each seat was allowed to play. A shared list says little about any one of its players. */
function sharesOf({ hands }: Round, review: BoggleReview): Map<Seat, Share> {
  const common = new Set(commonWords(review));
  const lengths = [...common].map(({ length }) => length);
  const shares = new Map<Seat, Share>();
  for (const [seat, hand] of hands.entries()) {
    if (!hand || hand.left || hand.side !== undefined) continue;
    const whole = lengths.filter((length) => length >= hand.minLength).length;
    if (whole > 0) shares.set(seat, { part: hand.words.filter((word) => common.has(word)).length, whole });
  }
  return shares;
}

function outcomeOf(points: number, contest: readonly number[]): Outcome {
  if (contest.length === 1) return points > 0 ? 'won' : 'lost';
  if (contest.some((other) => other > points)) return 'lost';
  return contest.filter((other) => other === points).length > 1 ? 'drawn' : 'won';
}

function bestsOf(words: readonly string[], points: number, lexicon: Lexicon): Record<string, Best> {
  const bests: Record<string, Best> = {};
  const longest = words.reduce((best, word) => (word.length > best.length ? word : best), '');
  if (points > 0) bests.topScore = { value: points };
  if (longest) bests.longestWord = { value: longest.length, text: lexicon.spellings(longest)[0] };
  return bests;
}

interface Ranked {
  word: string;
  commonness: number;
}

function reviewMissed(words: readonly string[], lexicon: Lexicon): Pick<BoggleReview, 'missed' | 'best'> {
  const ranked: Ranked[] = [];
  for (const word of words) if (!lexicon.isOffensive(word)) ranked.push({ word, commonness: lexicon.commonness(word) });
  ranked.sort((a, b) => b.word.length - a.word.length || b.commonness - a.commonness);
  const missed: BoggleReview['missed'] = { common: [], rare: [], unlisted: words.length - ranked.length };
  for (const { word, commonness } of ranked) (commonness >= COMMON ? missed.common : missed.rare).push(word);

  // Nobody regrets a word that they have never heard. Of those that are worth most, it is the commonest.
  const [best] = ranked
    .filter(({ commonness }) => commonness >= COMMON)
    .sort((a, b) => pointsFor(b.word) - pointsFor(a.word) || b.commonness - a.commonness);
  return { missed, best: best ? { word: best.word, definition: lexicon.define(best.word) } : null };
}
