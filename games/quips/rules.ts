// The rules that the page needs too.

import type { ClockRange, Score, Seat } from 'parlor/game';
import type { Prompt, Quip, QuipsReview } from './info.ts';

export const MIN_PLAYERS = 3;
export const MAX_ROUNDS = 10;
export const MAX_QUIP = 80;
export const WRITING_SECONDS: ClockRange = { min: 15, max: 600, usual: 90 };
/** In a round, however many play. Up to this many players, each answers two. */
export const MAX_PROMPTS = 8;
/** The most that one player chooses between in the last round. */
export const SAMPLE = 8;

/** `votes` is for all the votes that an answer could have got, and `win` for beating its rivals. */
export const POINTS = { duel: { votes: 100, win: 50 }, last: { votes: 400, win: 100 } } as const;

/** `open` is the least that a vote lasts, so that the room can read and spectators can vote. */
export const SECONDS = { duel: 20, last: 40, open: 7, verdict: 6, place: 5, scores: 4 } as const;

export interface Placed {
  prompt: Prompt;
  quip: Quip;
}

export function quipsIn({ prompts }: QuipsReview): Quip[] {
  return prompts.flatMap(({ quips }) => quips);
}

export function bestFirst(a: Quip, b: Quip): number {
  return b.points - a.points || b.votes - a.votes;
}

/** What a reveal shows, with the best last. The duels have had their verdicts, so only the best of those comes again. */
export function countdownOf({ last, prompts }: QuipsReview): Placed[] {
  return prompts
    .flatMap(({ prompt, quips }) => quips.map((quip) => ({ prompt, quip })))
    .sort((a, b) => bestFirst(a.quip, b.quip))
    .slice(0, last ? 5 : 1)
    .reverse();
}

export function pointsOf(quips: readonly Quip[]): Pick<Score, 'seat' | 'points'>[] {
  const sums = new Map<Seat, number>();
  for (const { seat, points } of quips) sums.set(seat, (sums.get(seat) ?? 0) + points);
  return [...sums].map(([seat, points]) => ({ seat, points }));
}
