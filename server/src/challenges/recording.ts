// What an attempt's room reports: each round as it ends, and then the whole try. Neither moves a record or a rating.

import { isDeepStrictEqual } from 'node:util';
import { distinctName, nameKey } from '@parlor/shared/name';
import type { AttemptReport, MatchReport, PlayedRound, ProgressReport, SeatReport } from '@parlor/shared/report';
import type { LedgerContext } from '../documents/context.ts';
import { keyOf, startingWith } from '../documents/indexes.ts';
import type { Ledger, Transaction } from '../documents/ledger.ts';
import type { StoredMatch } from '../records/documents.ts';
import { putRound, roundKeys } from '../records/rounds.ts';
import { putPlayed, saveAttempt, totalOf } from './attempts.ts';
import { ALL_SERIES, overallStreak } from './days.ts';
import type { Attempt, StoredChallenge, Streak, Try } from './documents.ts';
import { ATTEMPT_NAMES, HANDED_OVER } from './documents.ts';
import { pupilAt } from './homework.ts';
import { attemptKey, OVERTIME_MS, pagesOf, playedKey } from './tries.ts';

const MAX_NAMESAKES = 1000;

interface TryReport {
  matchId: string;
  attempt: AttemptReport;
}

export async function recordProgress({ ledger }: LedgerContext, report: ProgressReport): Promise<void> {
  const { matchId, startedAt, at, seat, result } = report;
  const { played } = report.attempt;
  const isBehind = ({ open }: Attempt): boolean => open?.matchId === matchId && open.played.length > played.length;
  const kept = await whileOpen(ledger, report, async (before, challenge) => {
    const mark = played.at(-1)?.mark ?? undefined;
    if (result) await putRound(ledger, { matchId, number: played.length, result, mark }, before.expiresAt);
    const person = await personIn(ledger, challenge, before, seat);
    return (attempt) =>
      isBehind(attempt) ? attempt : { ...attempt, ...person, open: { matchId, startedAt, at, played } };
  });
  if (!kept) await ledger.store.expireBlobs(roundKeys(matchId, played.length), 0);
}

/** Counts a try once. `page` is its match's, as any match would have it. */
export async function recordTry(
  { ledger, matchMs }: LedgerContext,
  report: MatchReport & TryReport,
  page: StoredMatch,
): Promise<void> {
  const { matchId, startedAt, finishedAt, seats } = report;
  const { played, player: playedBy } = report.attempt;
  const blob = playedKey(report.attempt, { matchId });
  const seat = seats.find(({ bot }) => !bot) as SeatReport;
  const kept = await whileOpen(ledger, report, async (before, challenge) => {
    await putPlayed(ledger, blob, played, challenge.expiresAt);
    const done = { ...tryOf(challenge, { matchId, startedAt, at: finishedAt, played }), playedBy };
    const person = await personIn(ledger, challenge, before, seat);
    await ledger.store.expireBlobs(roundKeys(matchId, report.rounds), finishedAt + matchMs);
    // The page and the streak are in another shard than the try. They go first, and can be written again after a crash.
    await ledger.transact(async (transaction) => {
      const removal = await transaction.get('removal', before.player);
      if (removal && (removal.account || removal.at >= startedAt)) return;
      const named = page.seats.map((each) => (each.bot ? each : { ...each, id: before.player, name: person.name }));
      const access = {
        hostId: undefined,
        onlookers: undefined,
        ...(challenge.kind === 'homework' && { private: true as const }),
      };
      await transaction.put('match', matchId, {
        ...page,
        ...access,
        seats: named,
        attemptAt: challenge.id,
        challenges: [challenge.id],
      });
      if (!done.late && isPlayedOut(challenge, played))
        await addToStreak(transaction, challenge, { ...before, ...person }, finishedAt);
    });
    return ({ open: _open, ...attempt }) => ({ ...attempt, ...person, tries: [...attempt.tries, done] });
  });
  if (kept) return;
  // This or an earlier delivery may have stored them before the attempt was erased.
  await ledger.store.expireBlobs([blob, ...roundKeys(matchId, report.rounds)], 0);
  await ledger.erase('match', [matchId]);
}

/** Changes the report's attempt, unless the try has been counted. False if the attempt has been erased. */
async function whileOpen(
  ledger: Ledger,
  report: TryReport,
  prepare: (attempt: Attempt, challenge: StoredChallenge) => Promise<(attempt: Attempt) => Attempt>,
): Promise<boolean> {
  for (;;) {
    const [challenge, before] = await Promise.all([
      ledger.get('challenge', report.attempt.challenge),
      attemptOf(ledger, report.matchId, report.attempt),
    ]);
    if (!challenge || !before) return false;
    if (before.tries.length >= report.attempt.number) return pagesOf(before).includes(report.matchId);
    const change = await prepare(before, challenge);
    const key = attemptKey(challenge.id, before.player);
    const changed = await ledger.transact(async (transaction) => {
      const attempt = await transaction.get('attempt', key);
      if (attempt?.code !== before.code || attempt.tries.length !== before.tries.length) return false;
      await saveAttempt(transaction, key, change(attempt));
      return true;
    });
    if (changed) return true;
  }
}

/** Its player's, or that of an account to which they have signed in since. */
export async function attemptOf(
  ledger: Ledger,
  matchId: string,
  { challenge, player, code }: Pick<AttemptReport, 'challenge' | 'player' | 'code'>,
): Promise<Attempt | undefined> {
  const isIt = (attempt: Attempt): boolean =>
    pagesOf(attempt).includes(matchId) || (attempt.code !== null && attempt.code === (code ?? attempt.code));
  const own = await ledger.get('attempt', attemptKey(challenge, player));
  if (own && isIt(own)) return own;
  const moved = await ledger.store.range(HANDED_OVER, startingWith(`${challenge}\t${player}\t`, MAX_NAMESAKES));
  return (await ledger.getAll('attempt', moved.map(keyOf))).find(isIt);
}

export function tryOf(
  { closesAt }: StoredChallenge,
  { matchId, startedAt, at, played }: Required<Attempt>['open'],
): Try {
  const late = startedAt >= closesAt || at > closesAt + OVERTIME_MS;
  return { matchId, ...totalOf(played.map(({ run }) => run)), rounds: played.length, finishedAt: at, late };
}

async function personIn(
  ledger: Ledger,
  challenge: StoredChallenge,
  attempt: Attempt,
  seat: ProgressReport['seat'],
): Promise<Pick<Attempt, 'name' | 'look' | 'registered'>> {
  const pupil = await pupilAt(ledger, challenge, attempt.player);
  const name = pupil?.name ?? (attempt.homework ? await nameOnHomework(ledger, attempt, seat) : seat.name);
  // Alone in a room, everyone is dealt the same look.
  return { name, look: seat.chosen.look, registered: seat.registered };
}

/** The second Ben is Ben 2, as in a room, and is told so. */
async function nameOnHomework(ledger: Ledger, attempt: Attempt, seat: ProgressReport['seat']): Promise<string> {
  const typed = seat.name;
  // A pupil who signs in stays under the name that the teacher has seen.
  if (attempt.name && seat.registered) return attempt.name;
  if ([attempt.name, attempt.name.replace(/ \d+$/, '')].includes(typed)) return attempt.name;
  const range = startingWith(`${attempt.challenge}\t${nameKey(typed)}`, MAX_NAMESAKES);
  const own = attemptKey(attempt.challenge, attempt.player);
  const others = (await ledger.store.range(ATTEMPT_NAMES, range)).filter((entry) => keyOf(entry) !== own);
  return distinctName(
    others.map((entry) => ({ name: entry.split('\t')[1] ?? '' })),
    typed,
  );
}

/** Every round was dealt, and a move was made. */
export function isPlayedOut({ rounds }: StoredChallenge, played: PlayedRound[]): boolean {
  return played.length >= rounds && played.some(({ run }) => run.steps.length > 0 || run.moved);
}

export async function addToStreak(
  transaction: Transaction,
  challenge: StoredChallenge,
  { player, registered }: Attempt,
  at: number,
): Promise<void> {
  if (challenge.day === undefined) return;
  const before = await transaction.get('streaks', player);
  const streak = overallStreak(before, challenge.day) as Streak;
  if (isDeepStrictEqual(streak, before?.series[ALL_SERIES])) return;
  // Yesterday's words may yet come from a device that is offline, and join today's run to the one before.
  const earlier = overallStreak(before);
  await transaction.put('streaks', player, {
    series: { [ALL_SERIES]: streak, ...(earlier && { earlier }) },
    at,
    registered,
  });
}
