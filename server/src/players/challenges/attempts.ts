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

type AttemptReport = MatchReport & Required<Pick<MatchReport, 'attempt'>>;
/** False if the player has been removed. */
type KeepPage = (transaction: Transaction, challenge: StoredChallenge) => Promise<boolean>;

/** Counts an attempt's match once, and stores its page by `keepPage`. It moves no record and no rating. */
export async function recordAttempt(
  { ledger }: RecordsContext,
  report: AttemptReport,
  keepPage: KeepPage,
): Promise<void> {
  if (await countTry(ledger, report, keepPage)) return;
  // This or an earlier delivery may have stored the page before the attempt was erased.
  await ledger.transact((transaction) => transaction.remove('match', report.matchId));
}

/** The page and the streak are in another shard than the try. They go first, and can be written again after a crash. */
async function countTry(ledger: Ledger, report: AttemptReport, keepPage: KeepPage): Promise<boolean> {
  const { matchId, startedAt, finishedAt, seats } = report;
  const { challenge: id, player, number, played } = report.attempt;
  const key = attemptKey(id, player);
  const [challenge, before] = await Promise.all([ledger.get('challenge', id), ledger.get('attempt', key)]);
  const seat = seats.find((each) => each.id === player);
  // Missing, the attempt has gone with its player or its challenge.
  if (!challenge || !before || !seat) return false;
  if (before.tries.length >= number) return hasTry(before, matchId);
  await putPlayed(ledger, playedKey(report.attempt, matchId), played, challenge.expiresAt);
  const late = startedAt >= challenge.closesAt || finishedAt > challenge.closesAt + OVERTIME_MS;
  const { name, registered } = seat;

  await ledger.transact(async (transaction) => {
    if (!(await keepPage(transaction, challenge)) || challenge.day === undefined || late) return;
    const { series = {} } = (await transaction.get('streaks', player)) ?? {};
    const own = seriesOf(challenge.game, challenge.language);
    series[own] = extendStreak(series[own], challenge.day);
    await transaction.put('streaks', player, { series, at: finishedAt, registered });
  });

  return ledger.transact(async (transaction) => {
    const attempt = await transaction.get('attempt', key);
    if (!attempt || attempt.tries.length >= number) return hasTry(attempt, matchId);
    const done: Try = { matchId, ...totalOf(played.map(({ run }) => run)), finishedAt, late };
    // Alone in a room, everyone is dealt the same look.
    const { look } = seat.chosen;
    await saveAttempt(transaction, key, { ...attempt, name, look, registered, tries: [...attempt.tries, done] });
    return true;
  });
}

function hasTry(attempt: Attempt | null, matchId: string): boolean {
  return attempt?.tries.some((each) => each.matchId === matchId) ?? false;
}
