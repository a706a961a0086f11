import type { ClockSetting, GameInfo, Seat } from 'parlor/game';
import * as t from './generated/messages.ts';

export interface BluffSettings {
  source: 'builtin' | 'list';
  rounds: number;
  /** For writing. Choosing has a shorter one. */
  clock: ClockSetting;
}

export type BluffMove =
  | { type: 'write'; text: string }
  /** Takes another word's meaning as one's bluff. */
  | { type: 'borrow' }
  | { type: 'pick'; item: number }
  /** Null takes the mark back. */
  | { type: 'favourite'; item: number | null };

export interface BluffView {
  word: string;
  /** Every word has been used, and with this one the list starts afresh. */
  afresh: boolean;
  /** Null while people write. Then shuffled, with null for one that was struck. An `item` is a place in this. */
  meanings: (string | null)[] | null;
  players: { seat: Seat; done: boolean }[];
  /** How many spectators have voted. */
  votes: number;
}

export interface BluffOwn {
  text: string | null;
  /** The items that this seat may pick. */
  choices: number[];
  pick: number | null;
  favourite?: number;
}

export interface Meaning {
  /** Its place in the view's `meanings`. */
  item: number;
  /** Null if it was struck, or its writers have left. */
  text: string | null;
  /** Nobody, for a decoy. For the truth, those who wrote it as their bluff. */
  authors: Seat[];
  /** The authors who borrowed it. */
  borrowers: Seat[];
  /** The word that it really belongs to, for a decoy or a borrowed bluff. From a host's list, only in the last round. */
  source: string | null;
  pickers: Seat[];
  /** How many players and spectators made it their favourite. */
  votes: number;
}

export interface BluffReview {
  word: string;
  /** The list's. */
  note?: string;
  truth: Meaning;
  /** Those that fooled the fewest come first. */
  bluffs: Meaning[];
}

export interface BluffTypes {
  settings: BluffSettings;
  move: BluffMove;
  reply: null;
  view: BluffView;
  own: BluffOwn;
  review: BluffReview;
}

export const info: GameInfo<BluffSettings> = {
  id: 'bluff',
  order: 5,
  name: t.name,
  tagline: t.tagline,
  defaults: { source: 'builtin', rounds: 5, clock: 'auto' },
  bests: {
    mostFooled: { label: t.mostFooled, better: 'higher', unit: 'count' },
    favourite: { label: t.favourite, better: 'higher', unit: 'count' },
  },
  usesWords: true,
  mood: 'loud',
  nights: [
    { night: 'quick', settings: { rounds: 2 } },
    { night: 'party', settings: { rounds: 4 } },
    { night: 'words', mood: 'laugh', settings: { rounds: 3 } },
    { night: 'words', settings: { rounds: 2 } },
  ],
};
