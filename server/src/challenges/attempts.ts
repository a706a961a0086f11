// Writing attempts. Each change moves the challenge's spread of scores in the same commit, and a place is read off that.

import type { Run } from '@parlor/shared/challenge';
import type { PlayedRound } from '@parlor/shared/report';
import { decode, encode } from '../documents/format.ts';
import type { Ledger, Transaction } from '../documents/ledger.ts';
import type { Attempt, StoredChallenge, Try } from './documents.ts';
import { playedKey, rankedTry } from './tries.ts';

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
  const of = { challenge: id, daily: kind === 'daily', ...(kind === 'homework' && { homework: true as const }) };
  return { ...of, player, ...person, code: null, begun: 0, tries: [], expiresAt };
}

export function totalOf(runs: readonly Run[]): Pick<Try, 'points' | 'ms'> {
  return { points: runs.reduce((sum, run) => sum + run.points, 0), ms: runs.reduce((sum, run) => sum + run.ms, 0) };
}

export function putPlayed(ledger: Ledger, key: string, rounds: PlayedRound[], expiresAt: number): Promise<void> {
  return ledger.store.putBlob({ key, text: encode({ rounds }), expiresAt });
}

export async function readPlayed(ledger: Ledger, attempt: Attempt, done: Try): Promise<PlayedRound[]> {
  const text = await ledger.store.getBlob(playedKey(attempt, done));
  return text ? decode<{ rounds: PlayedRound[] }>(text).rounds : [];
}

/** The most rounds that they have seen to the end in any finished try. */
export async function roundsSeen(ledger: Ledger, attempt: Attempt | null): Promise<number> {
  if (!attempt) return 0;
  const counts = attempt.tries.map(async (done) => done.rounds ?? (await readPlayed(ledger, attempt, done)).length);
  return Math.max(0, ...(await Promise.all(counts)));
}
