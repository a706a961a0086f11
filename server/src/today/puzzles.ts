// A day's puzzles as one player has them. Reading this deals nothing.

import { DEFAULT_LANGUAGE, type Language } from '@parlor/shared/language';
import type { CalendarDay, Puzzle, Today } from '@parlor/shared/today';
import { readPlayed } from '../challenges/attempts.ts';
import { allDayId, dailyId, dayOf, endOfDay, overallStreak, streakOn } from '../challenges/days.ts';
import type { Attempt } from '../challenges/documents.ts';
import { attemptKey, bestTry } from '../challenges/tries.ts';
import { DAY_MS, type LedgerContext } from '../documents/context.ts';

type Slot = Pick<Puzzle, 'id' | 'game' | 'allDay'> & { day: string };

export async function todayFor(
  context: LedgerContext,
  player: string | null,
  language: Language,
  asked?: string,
): Promise<Today> {
  const { ledger, clock } = context;
  const now = clock.now();
  const today = dayOf(now);
  const day = asked !== undefined && asked < today ? asked : today;
  const slots = await playable(context, slotsOn(context, day, language));
  const attempts = await attemptsAt(context, slots, player);
  const streak = overallStreak(player ? await ledger.get('streaks', player) : null);
  const puzzles = slots.map(async ({ day: _day, ...slot }): Promise<Puzzle> => {
    const attempt = attempts.get(slot.id);
    const best = attempt && bestTry(attempt);
    if (attempt?.search) {
      const { common, of, shown } = attempt.search;
      const state = common + shown.length >= of ? 'done' : 'begun';
      return { ...slot, state, points: best?.points ?? 0, share: '', words: { found: common, of } };
    }
    if (!best) return { ...slot, state: attempt?.open ? 'begun' : 'new', points: null, share: '' };
    const shares = (await readPlayed(ledger, attempt, best)).map(({ run }) => run.share);
    return { ...slot, state: 'done', points: best.points, share: shares.filter(Boolean).join(' ') };
  });
  return {
    today,
    day,
    leftMs: endOfDay(now) - now,
    streak: { ...streakOn(streak, today), playedToday: streak?.day === today },
    puzzles: await Promise.all(puzzles),
  };
}

/** `month` is like `2027-01`. */
export async function calendarFor(
  context: LedgerContext,
  player: string | null,
  language: Language,
  month: string,
): Promise<CalendarDay[]> {
  const dates = Array.from({ length: 31 }, (_, at) =>
    new Date(Date.parse(month) + at * DAY_MS).toISOString().slice(0, 10),
  );
  const days = dates.filter((day) => day.startsWith(month));
  const slots = await playable(
    context,
    days.flatMap((day) => slotsOn(context, day, language)),
  );
  const attempts = await attemptsAt(context, slots, player);
  return days.map((day) => {
    const own = slots.filter((slot) => slot.day === day);
    return { day, puzzles: own.length, played: own.filter(({ id }) => attempts.get(id)?.tries.length).length };
  });
}

function slotsOn({ games }: LedgerContext, day: string, asked: Language): Slot[] {
  const slots = games.flatMap(({ id: game, challenges, allDay, usesWords }) => {
    const language = usesWords ? asked : DEFAULT_LANGUAGE;
    return [
      ...(allDay ? [{ id: allDayId(game, language, day), game, allDay, day }] : []),
      ...(challenges ? [{ id: dailyId(game, language, day), game, allDay: false, day }] : []),
    ];
  });
  return slots.sort((a, b) => Number(b.allDay) - Number(a.allDay));
}

/** An earlier day has only those that somebody asked for at the time. */
async function playable({ ledger, clock }: LedgerContext, slots: Slot[]): Promise<Slot[]> {
  const today = dayOf(clock.now());
  const dealt = await ledger.getAll(
    'challenge',
    slots.flatMap(({ id, day }) => (day < today ? id : [])),
  );
  const kept = new Set(dealt.filter(({ expiresAt }) => expiresAt > clock.now()).map(({ id }) => id));
  return slots.filter(({ id, day }) => day === today || kept.has(id));
}

async function attemptsAt(
  { ledger }: LedgerContext,
  slots: Slot[],
  player: string | null,
): Promise<Map<string, Attempt>> {
  const attempts = await ledger.getAll('attempt', player ? slots.map(({ id }) => attemptKey(id, player)) : []);
  return new Map(attempts.map((attempt) => [attempt.challenge, attempt]));
}
