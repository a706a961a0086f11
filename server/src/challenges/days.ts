// The daily's calendar, in the server's time zone.

import type { DailyStreak } from '@parlor/shared/challenge';
import { DAY_MS } from '../documents/context.ts';
import type { ChallengeDocuments, Streak } from './documents.ts';

export function dayOf(time: number): string {
  const date = new Date(time);
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
}

/** Not always 24 hours after its start. */
export function endOfDay(time: number): number {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + 1).getTime();
}

export function seriesOf(game: string, language: string): string {
  return `${game}-${language}`;
}

export function dailyId(game: string, language: string, day: string): string {
  return `${seriesOf(game, language)}-${day}`;
}

export function allDayId(game: string, language: string, day: string): string {
  return dailyId(`${game}-all-day`, language, day);
}

export const ALL_SERIES = 'all';

/** One over all the puzzles, with these days as well. */
export function overallStreak(streaks: ChallengeDocuments['streaks'] | null, ...days: string[]): Streak | undefined {
  const all = [...Object.values(streaks?.series ?? {}), ...days.map((day) => ({ day, days: 1, best: 1 }))];
  // From the latest back, so that each can reach the next.
  return all
    .sort((a, b) => b.day.localeCompare(a.day))
    .reduce<Streak | undefined>((sum, each) => joinStreaks(each, sum), undefined);
}

/** As if one player had played the days of both. */
export function joinStreaks(one: Streak, other: Streak = one): Streak {
  const [earlier, later] = one.day < other.day ? [one, other] : [other, one];
  const apart = (Date.parse(later.day) - Date.parse(earlier.day)) / DAY_MS;
  const days = apart <= later.days ? Math.max(later.days, apart + earlier.days) : later.days;
  return { day: later.day, days, best: Math.max(days, one.best, other.best) };
}

/** Yesterday's streak lives until today is over. */
export function streakOn(streak: Streak | undefined, today: string): DailyStreak {
  return { days: streak && streak.day >= dayBefore(today) ? streak.days : 0, best: streak?.best ?? 0 };
}

function dayBefore(day: string): string {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() - 1);
  return date.toISOString().slice(0, 10);
}
