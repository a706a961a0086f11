import {
  type Best,
  type Context,
  type Finish,
  type Highlight,
  type MarkedRound,
  outcomeAmong,
  questionOf,
  type Score,
  type Seat,
} from 'parlor/game';
import type { BluffReview, BluffSettings, Meaning } from '../info.ts';
import { planReveal } from '../reveal.ts';
import { bluffGains, sumGains, truthGains } from '../rules.ts';
import { type Hand, layOut, type Round } from './round.ts';

/** The page plays the scenes in the first part of a reveal, and leaves the rest for the scores. */
const WITH_SCORES = 1.15;

export function finish(round: Round, context: Context<BluffSettings>): Finish<BluffReview> {
  const { settings, players, lexicon, random } = context;
  const review = reviewOf(round.items ? round : { ...round, ...layOut(round, lexicon.language, random) });
  const { note } = settings.source === 'list' ? questionOf(round.word, context) : {};
  if (note) review.note = note;
  // On a short list, the word that a decoy belongs to is likely to be asked in a later round.
  if (settings.source === 'list' && context.number < settings.rounds)
    for (const bluff of review.bluffs) bluff.source = null;
  const gains = sumGains([...review.bluffs.flatMap(bluffGains), ...truthGains(review.truth)]);
  const all = gains.map(({ points }) => points);
  const scores = players.map(({ seat }): Score => {
    const points = gains.find((gain) => gain.seat === seat)?.points ?? 0;
    return { seat, points, outcome: outcomeAmong(points, all), bests: bestsOf(seat, review) };
  });
  return { scores, review, revealMs: WITH_SCORES * (planReveal(review).at(-1)?.end ?? 0) };
}

/** Someone who picked nothing was not asked. */
export function mark({ word, truth, bluffs }: BluffReview): MarkedRound {
  const right = [...truth.authors, ...truth.pickers].map((seat) => ({ seat, solved: true, wrong: [] }));
  const fooled = bluffs.flatMap(({ text, pickers }) =>
    pickers.map((seat) => ({ seat, solved: false, wrong: text === null ? [] : [text] })),
  );
  return { word, clue: truth.text, picked: true, answers: [...right, ...fooled] };
}

/** The bluffs that people wrote themselves, and that were liked or believed. */
export function highlights({ word, bluffs }: BluffReview): Highlight[] {
  return bluffs.flatMap(({ text, authors, borrowers, pickers, votes }) => {
    const seats = authors.filter((seat) => !borrowers.includes(seat));
    const merit = 2 * votes + pickers.length;
    return text !== null && seats.length > 0 && merit > 0 ? { caption: word, text, seats, merit } : [];
  });
}

function reviewOf({ word, items, truthItem, hands, votes }: Round): BluffReview {
  const seatsOf = (some: Hand[]): Seat[] => some.filter(({ gone }) => !gone).map(({ seat }) => seat);
  const liked = [...Object.values(votes), ...hands.map(({ favourite }) => favourite)];
  const meanings = (items ?? []).map(({ text, source, struck }, item): Meaning => {
    const writers = hands.filter((hand) => hand.item === item);
    const withdrawn = item !== truthItem && (struck || (writers.length > 0 && writers.every(({ gone }) => gone)));
    const authors = withdrawn ? [] : writers;
    return {
      item,
      text: withdrawn ? null : text,
      authors: seatsOf(authors),
      borrowers: seatsOf(authors.filter((hand) => hand.source !== null)),
      source: withdrawn ? null : source,
      // Whoever wrote the truth could not pick it, so what they picked instead fooled nobody.
      pickers: seatsOf(hands.filter((hand) => hand.pick === item && hand.item !== truthItem)),
      votes: liked.filter((each) => each === item).length,
    };
  });
  const [truth] = meanings.splice(truthItem as number, 1) as [Meaning];
  return { word, truth, bluffs: meanings.sort((a, b) => a.pickers.length - b.pickers.length || a.votes - b.votes) };
}

function bestsOf(seat: Seat, { word, bluffs }: BluffReview): Record<string, Best> {
  const own = bluffs.find(({ authors, borrowers }) => authors.includes(seat) && !borrowers.includes(seat));
  const counts = Object.entries({ mostFooled: own?.pickers.length ?? 0, favourite: own?.votes ?? 0 });
  return Object.fromEntries(
    counts.filter(([, value]) => value > 0).map(([key, value]) => [key, { value, text: word }]),
  );
}
