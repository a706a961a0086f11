// The arithmetic of a record.

import type { Best, GameInfo, Outcome, Tally } from '@parlor/shared/game';
import { DEFAULT_LANGUAGE } from '@parlor/shared/language';
import type { Streaks } from '@parlor/shared/records';
import type { MatchReport, SeatReport } from '@parlor/shared/report';
import { addWins, beats, newTally } from '@parlor/shared/tally';
import { rate, rating } from 'openskill';
import type { GameStats, PlayerRecord, Skill } from './documents.ts';

const NEWCOMER = rating();
const FIRST_RATING = 1000;
const POINTS_PER_MU = 20;
const KEPT_SHARES = 50;

export function tallyOf({ rounds, won, lost, drawn }: Tally): Tally {
  return { rounds, won, lost, drawn };
}

export function sameTally(a: Tally, b: Tally): boolean {
  return a.rounds === b.rounds && a.won === b.won && a.lost === b.lost;
}

export function overallTally(player: PlayerRecord): Tally {
  const sum = newTally();
  for (const game of Object.values(player.games)) {
    sum.rounds += game.rounds;
    sum.won += game.won;
    sum.lost += game.lost;
    sum.drawn += game.drawn;
  }
  return sum;
}

/** Starts them if the player has none. */
export function statsOf(player: PlayerRecord, game: string): GameStats {
  player.games[game] ??= { ...newTally(), streak: 0, bestStreak: 0, bests: {} };
  return player.games[game];
}

/** Overwrites a game's rounds, and cuts streaks that so few wins could not have made. */
export function setTally(player: PlayerRecord, game: string, tally: Tally): void {
  const stats = Object.assign(statsOf(player, game), tallyOf(tally));
  // Nothing says which of the wins were taken away.
  const { wins } = stats;
  if (wins && wins.people + wins.bots + wins.nobody > stats.won) delete stats.wins;
  cutStreaks(stats, stats.won);
  cutStreaks(player, overallTally(player).won);
}

export function extendStreaks(streaks: Streaks, outcomes: Outcome[]): void {
  for (const outcome of outcomes) {
    streaks.streak = outcome === 'won' ? streaks.streak + 1 : 0;
    streaks.bestStreak = Math.max(streaks.bestStreak, streaks.streak);
  }
}

export function addDetails(stats: GameStats, { wins, share }: SeatReport, at: number): void {
  if (wins) stats.wins = addWins(stats.wins, wins);
  if (!share) return;
  // A match whose node died may be recorded after a later one.
  stats.shares = [...(stats.shares ?? []), { at, ...share }].sort((a, b) => a.at - b.at).slice(-KEPT_SHARES);
}

export function improveBests(
  stats: GameStats,
  bests: Record<string, Best>,
  game: GameInfo,
  { matchId, language }: MatchReport,
): void {
  const label = game.usesWords && language !== DEFAULT_LANGUAGE ? { language } : {};
  for (const [key, info] of Object.entries(game.bests)) {
    const best = bests[key];
    if (best && beats(best, stats.bests[key], info))
      stats.bests[key] = { ...best, ...label, ...(best.text && { matchId }) };
  }
}

/** Everyone's skill after a match in which they took these ranks. */
export function rateMatch(entrants: { skill: Skill | undefined; rank: number }[]): Skill[] {
  const teams = entrants.map(({ skill }) => [skill ?? NEWCOMER]);
  const rated = rate(teams, { rank: entrants.map(({ rank }) => rank) });
  return rated.flat().map(({ mu, sigma }) => ({ mu, sigma }));
}

/** Not openskill's `ordinal`, which rises with certainty alone: both sides of a draw would gain. */
export function ratingOf(skill: Skill = NEWCOMER): number {
  return Math.max(0, Math.round(FIRST_RATING + POINTS_PER_MU * (skill.mu - NEWCOMER.mu)));
}

function cutStreaks(streaks: Streaks, won: number): void {
  streaks.streak = Math.min(streaks.streak, won);
  streaks.bestStreak = Math.min(streaks.bestStreak, won);
}
