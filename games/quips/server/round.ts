// A round as it is stored.

import type { Player, Seat } from 'parlor/game';
import type { Prompt } from '../info.ts';

export interface Entry {
  prompt: number;
  duel: number;
  seat: Seat;
  text: string | null;
  /** The stock answer that it gets if it asks for one. */
  spare: string;
  borrowed: boolean;
  struck: boolean;
  votes: number;
  /** How many of those who voted could have voted for it. */
  offered: number;
}

export interface Hand {
  seat: Seat;
  bot: boolean;
  /** For the vote in play. */
  ballot: number[];
  vote: number | null;
  gone: boolean;
}

export interface Round {
  last: boolean;
  stage: number;
  prompts: Prompt[];
  /** An `item` is a place in this. It is shuffled once the writing is over, so that an item tells nothing of its author. */
  entries: Entry[];
  hands: Hand[];
  /** Spectators', by their id, in the vote in play. */
  votes: Record<string, number>;
  /** The stage lasts at least until then. */
  heldUntil: number | null;
}

export type Shown = Entry & { item: number };

export function newHand({ seat, bot }: Player): Hand {
  return { seat, bot, ballot: [], vote: null, gone: false };
}

export function newEntry(place: Pick<Entry, 'prompt' | 'duel' | 'seat'>, spare: string): Entry {
  return { ...place, text: null, spare, borrowed: false, struck: false, votes: 0, offered: 0 };
}

export function handOf({ hands }: Round, seat: Seat): Hand {
  return hands.find((hand) => hand.seat === seat) as Hand;
}

export function isVoting({ stage }: { stage: number }): boolean {
  return stage % 2 === 1;
}

/** The number of the prompt on show, or -1 while people write. */
export function promptOf({ stage }: Round): number {
  return Math.ceil(stage / 2) - 1;
}

/** What was written for a prompt, in groups of rivals. */
export function duelsOf({ entries }: Round, prompt: number): Shown[][] {
  const duels = new Map<number, Shown[]>();
  for (const [item, entry] of entries.entries()) {
    if (entry.prompt !== prompt || entry.text === null) continue;
    if (!duels.has(entry.duel)) duels.set(entry.duel, []);
    duels.get(entry.duel)?.push({ ...entry, item });
  }
  return [...duels.values()];
}

export function standing(duel: Shown[]): Shown[] {
  return duel.filter(({ struck }) => !struck);
}

/** Nothing, once a strike has left no choice. */
export function ballotOf({ entries }: Round, { ballot }: Hand): number[] {
  const left = ballot.filter((item) => !entries[item]?.struck);
  return left.length > 1 ? left : [];
}

export function isDone(round: Round, hand: Hand): boolean {
  if (hand.gone) return true;
  if (round.stage === 0) return round.entries.every(({ seat, text }) => seat !== hand.seat || text !== null);
  return hand.vote !== null || ballotOf(round, hand).length === 0;
}
