import { BOT_LEVELS, type BotLevel } from './game.ts';
import type { SeatView } from './room.ts';
// The arithmetic that a room's scoreboard and a player's record have in common.

import type { Best, BestInfo, Outcome, Tally, Wins } from './game.ts';

export function newTally(): Tally {
  return { rounds: 0, won: 0, lost: 0, drawn: 0 };
}

export function countOutcomes(outcomes: readonly Outcome[], tally: Tally = newTally()): Tally {
  for (const outcome of outcomes) tally[outcome]++;
  tally.rounds += outcomes.length;
  return tally;
}

export function addWins(wins: Wins | undefined, more: Partial<Wins>): Wins {
  const sum = (rival: keyof Wins): number => (wins?.[rival] ?? 0) + (more[rival] ?? 0);
  return { people: sum('people'), bots: sum('bots'), nobody: sum('nobody') };
}

export function beats(best: Best, other: Best | undefined, { better }: BestInfo): boolean {
  return !other || (better === 'higher' ? best.value > other.value : best.value < other.value);
}

/** By the one person in a match, who came first alone. The easiest comes first. */
export function botsBeaten(seats: readonly Pick<SeatView, 'bot' | 'rank' | 'left'>[]): BotLevel[] {
  const people = seats.filter(({ bot }) => !bot);
  const hasWon =
    people.length === 1 && !people[0]?.left && seats.every(({ bot, rank }) => (bot ? rank > 1 : rank === 1));
  return hasWon ? BOT_LEVELS.filter((level) => seats.some(({ bot }) => bot === level)) : [];
}
