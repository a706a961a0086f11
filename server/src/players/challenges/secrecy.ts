// One rule for every route: a deal is known to whoever has finished it, and to everyone once it has closed.

import type { RecordsContext } from '../context.ts';
import type { Attempt, StoredChallenge } from '../documents.ts';
import { attemptKey } from './tries.ts';

export function mayKnowDeal(
  challenge: StoredChallenge,
  reader: { id: string | null; attempt: Attempt | null },
  now: number,
): boolean {
  if (challenge.kind === 'homework' && reader.id === challenge.ownerId) return true;
  return now >= challenge.closesAt || Boolean(reader.attempt?.tries.length);
}

/** Of challenges that share one deal, the one that keeps it from this reader. Having finished any of them is enough. */
export async function keptSecretBy(
  { ledger, clock }: RecordsContext,
  ids: string[],
  readerId: string | null,
): Promise<StoredChallenge | null> {
  if (ids.length === 0) return null;
  const challenges = await ledger.getAll('challenge', ids);
  const attempts = await ledger.getAll('attempt', readerId ? ids.map((id) => attemptKey(id, readerId)) : []);
  if (attempts.some(({ tries }) => tries.length > 0)) return null;
  return challenges.findLast((each) => !mayKnowDeal(each, { id: readerId, attempt: null }, clock.now())) ?? null;
}
