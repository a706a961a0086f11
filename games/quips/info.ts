import type { ClockSetting, GameInfo, Seat, Written } from 'parlor/game';
import * as t from './generated/messages.ts';

export interface QuipsSettings {
  /** The last is one prompt for all. */
  rounds: number;
  /** For writing. */
  clock: ClockSetting;
}

export type QuipsMove =
  | { type: 'write'; prompt: number; text: string }
  /** Takes a stock answer. */
  | { type: 'borrow'; prompt: number }
  | { type: 'vote'; item: number };

export interface Prompt {
  /** `{name}` in it stands for the player in the seat `about`. */
  text: string;
  about?: Seat;
}

/** An answer once the votes are in. */
export interface Quip extends Written {
  seat: Seat;
  /** Answers with the same number were rivals. */
  duel: number;
  borrowed: boolean;
  votes: number;
  won: boolean;
  points: number;
}

export interface QuipsView {
  /** 0 while people write. Prompt n is voted on in stage 2n + 1, and its verdict is stage 2n + 2. */
  stage: number;
  last: boolean;
  /** Null while people write, but in the last round. */
  prompt: Prompt | null;
  prompts: number;
  /** While people write. Later it would show who has nothing to vote on, and so who wrote. */
  writers: { seat: Seat; done: boolean }[];
  /** While people vote: each group of rivals. */
  duels: Written[][];
  voters: { done: number; all: number; spectators: number };
  /** Best first. */
  verdict: Quip[];
}

export interface QuipsOwn {
  /** Its prompts, by their numbers, with what it has answered. */
  tasks: { number: number; prompt: Prompt; text: string | null }[];
  /** The items that it may vote for. */
  ballot: number[];
  vote: number | null;
}

export interface QuipsReview {
  last: boolean;
  /** Those that anyone answered, with the best answer first. */
  prompts: { prompt: Prompt; quips: Quip[] }[];
}

export interface QuipsTypes {
  settings: QuipsSettings;
  move: QuipsMove;
  reply: null;
  view: QuipsView;
  own: QuipsOwn;
  review: QuipsReview;
}

export const info: GameInfo<QuipsSettings> = {
  id: 'quips',
  order: 7,
  name: t.name,
  tagline: t.tagline,
  defaults: { rounds: 3, clock: 'auto' },
  bests: { votes: { label: t.mostVotes, better: 'higher', unit: 'count' } },
  usesWords: true,
  mood: 'laugh',
  nights: [
    { night: 'quick', settings: { rounds: 1 } },
    { night: 'party', settings: { rounds: 3 } },
  ],
};
