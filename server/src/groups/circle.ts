// A circle's table: today's dailies, the week, and its nights.

import type { CircleTable } from '@parlor/shared/group';
import { LANGUAGE_NAMES } from '@parlor/shared/language';
import { allDayId, dailyId, dayOf } from '../challenges/days.ts';
import { attemptKey } from '../challenges/tries.ts';
import { DAY_MS, type LedgerContext } from '../documents/context.ts';
import { rankOf } from '../room/match/standings.ts';
import type { Group, GroupResult } from './documents.ts';
import { recordDaily } from './recording.ts';
import { resultsOf } from './results.ts';

const WEEKS_SHOWN = 52;
const NIGHTS_SHOWN = 100;

/** By member, a number for each day. */
type Week = Map<string, number[]>;

function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Monday is 0. */
function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

function mondayOf(day: string): string {
  return addDays(day, -weekdayOf(day));
}

export async function circleTable({ ledger, clock }: LedgerContext, group: Group): Promise<CircleTable> {
  const now = dayOf(clock.now());
  const monday = mondayOf(now);
  const today: CircleTable['today'] = [];
  const weeks = new Map<string, Week>([[monday, new Map(group.members.map(({ id }) => [id, noDays()]))]]);
  for await (const daily of resultsOf(ledger, group.id, 'daily')) {
    const day = dayOf(daily.at);
    if (day < addDays(monday, -7 * WEEKS_SHOWN)) break;
    const week = weeks.get(mondayOf(day)) ?? new Map();
    weeks.set(mondayOf(day), week);
    addDaily(week, daily, weekdayOf(day));
    if (day !== now) continue;
    const points = Object.fromEntries(Object.entries(daily.scores).map(([id, score]) => [id, score.points]));
    const {
      id,
      games: [game = ''],
      language,
    } = daily;
    today.push({ id, game, language, points, ...(id === allDayId(game, language, day) && { allDay: true }) });
  }
  const nights: CircleTable['nights'] = [];
  for await (const { id, at, games, scores, players = 0 } of resultsOf(ledger, group.id, 'night')) {
    if (players === 0) continue;
    const champions = Object.keys(scores).filter((member) => scores[member]?.rank === 1);
    if (nights.push({ id, at, games, champions, players }) === NIGHTS_SHOWN) break;
  }
  const pastWeeks = [...weeks].flatMap(([first, week]) => {
    const winners = ranked(week).filter(({ rank }) => rank === 1);
    if (first >= monday || !winners[0]) return [];
    return { monday: first, winners: winners.map(({ id }) => id), points: winners[0].points };
  });
  return { today, monday, week: ranked(weeks.get(monday) as Week), pastWeeks, nights };
}

function noDays(): number[] {
  return Array(7).fill(0);
}

/** No two games score alike, so a daily gives a point for playing and one for each member beaten. */
function addDaily(week: Week, { scores }: GroupResult, weekday: number): void {
  const lowestFirst = Object.values(scores)
    .map(({ points }) => points)
    .sort((a, b) => a - b);
  for (const [id, { points }] of Object.entries(scores)) {
    const days = week.get(id) ?? noDays();
    days[weekday] = (days[weekday] ?? 0) + 1 + lowestFirst.indexOf(points);
    week.set(id, days);
  }
}

function ranked(week: Week): CircleTable['week'] {
  const rows = [...week].map(([id, days]) => ({ id, days, points: days.reduce((sum, each) => sum + each) }));
  const order = (a: { points: number }, b: { points: number }): number => b.points - a.points;
  return rows.toSorted(order).map((row) => ({ ...row, rank: rankOf(row, rows, order) }));
}

/** A newcomer brings the dailies that they have played since Monday. */
export async function bringWeek(context: LedgerContext, group: string, player: string): Promise<void> {
  const today = dayOf(context.clock.now());
  const days = Array.from({ length: weekdayOf(today) + 1 }, (_, back) => addDays(today, -back));
  const keys = context.games.flatMap(({ id }) =>
    Object.keys(LANGUAGE_NAMES).flatMap((language) =>
      days.flatMap((day) => [dailyId, allDayId].map((idOf) => attemptKey(idOf(id, language, day), player))),
    ),
  );
  for (const attempt of await context.ledger.getAll('attempt', keys)) {
    const challenge = await context.ledger.get('challenge', attempt.challenge);
    if (challenge) await recordDaily(context, group, challenge, attempt);
  }
}
