// Writing attempts. Each change moves the challenge's spread of scores in the same commit, and a place is read off that.

import type { Run } from '@parlor/shared/challenge';
import type { MatchReport, PlayedRound } from '@parlor/shared/report';
import type { RecordsContext } from '../context.ts';
import type { Attempt, StoredChallenge, Try } from '../documents.ts';
import type { Ledger, Transaction } from '../ledger.ts';
import { encodeRecord } from '../migrations.ts';
import { extendStreak, seriesOf } from './days.ts';
import { attemptKey, playedKey, rankedTry } from './tries.ts';

/** For an attempt that was under way at the deadline. */
const OVERTIME_MS = 15 * 60_000;

/** Null removes it. */
export async function saveAttempt(transaction: Transaction, key: string, next: Attempt | null): Promise<void> {
  const before = await transaction.get('attempt', key);
  await (next ? transaction.put('attempt', key, next) : transaction.remove('attempt', key));
  const [was, is] = [rankedTry(before)?.points, rankedTry(next)?.points];
  const either = next ?? before;
  if (!either || was === is) return;
  const { challenge, expiresAt } = either;
  const { counts } = (await transaction.get('spread', challenge)) ?? { counts: {} as Record<number, number> };
  if (is !== undefined) counts[is] = (counts[is] ?? 0) + 1;
  if (was !== undefined) counts[was] = (counts[was] ?? 0) - 1;
  if (was !== undefined && Number(counts[was]) <= 0) delete counts[was];
  if (Object.keys(counts).length > 0) await transaction.put('spread', challenge, { counts, expiresAt });
  else await transaction.remove('spread', challenge);
}

export function newAttempt({ id, kind, expiresAt }: StoredChallenge, player: string): Attempt {
  const person = { name: '', look: null, registered: false };
  return { challenge: id, player, ...person, code: null, begun: 0, tries: [], expiresAt, daily: kind === 'daily' };
}

export function totalOf(runs: readonly Run[]): Pick<Try, 'points' | 'ms'> {
  return { points: runs.reduce((sum, run) => sum + run.points, 0), ms: runs.reduce((sum, run) => sum + run.ms, 0) };
}

export function putPlayed(ledger: Ledger, key: string, rounds: PlayedRound[], expiresAt: number): Promise<void> {
  return ledger.store.putBlob({ key, text: encodeRecord('played', { rounds }), expiresAt });
}

/** Counts an attempt's match once, and stores its page by `keepPage`. It moves no record and no rating. */
export async function recordAttempt(
  { ledger }: RecordsContext,
  report: MatchReport & Required<Pick<MatchReport, 'attempt'>>,
  keepPage: (transaction: Transaction, challenge: StoredChallenge) => Promise<void>,
): Promise<void> {
  const { matchId, startedAt, finishedAt, seats } = report;
  const { challenge: id, player, number, played } = report.attempt;
  const challenge = await ledger.get('challenge', id);
  const seat = seats.find((each) => each.id === player);
  if (!challenge || !seat) return;
  await putPlayed(ledger, playedKey(report.attempt, matchId), played, challenge.expiresAt);
  const late = startedAt >= challenge.closesAt || finishedAt > challenge.closesAt + OVERTIME_MS;
  const done: Try = { matchId, ...totalOf(played.map(({ run }) => run)), finishedAt, late };

  await ledger.transact(async (transaction) => {
    const key = attemptKey(id, player);
    // Missing, it has gone with its player or its challenge.
    const attempt = await transaction.get('attempt', key);
    if (!attempt || attempt.tries.length >= number) return;
    const { name, registered } = seat;
    // Alone in a room, everyone is dealt the same look.
    const { look } = seat.chosen;
    await saveAttempt(transaction, key, { ...attempt, name, look, registered, tries: [...attempt.tries, done] });
    await keepPage(transaction, challenge);
    if (challenge.day === undefined || late) return;
    const { series = {} } = (await transaction.get('streaks', player)) ?? {};
    const own = seriesOf(challenge.game, challenge.language);
    series[own] = extendStreak(series[own], challenge.day);
    await transaction.put('streaks', player, { series, at: finishedAt, registered });
  });
}
