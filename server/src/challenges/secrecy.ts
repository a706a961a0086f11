// One rule for every route: a round of a deal is known to whoever has played it in a finished try, and to everyone once
// no attempt can earn a place any more.

import type { LedgerContext } from '../documents/context.ts';
import { roundsSeen } from './attempts.ts';
import type { Attempt, StoredChallenge } from './documents.ts';
import { asTeacher } from './homework.ts';
import { attemptKey, OVERTIME_MS } from './tries.ts';

export function secretUntil({ closesAt }: StoredChallenge): number {
  return closesAt + OVERTIME_MS;
}

/** How many rounds the reader may know, from the first. */
export async function roundsKnown(
  { ledger, clock }: LedgerContext,
  challenge: StoredChallenge,
  reader: { id: string | null; attempt: Attempt | null },
): Promise<number> {
  // Its deal lists the answers, and an earlier day's can still be played.
  if (challenge.allDay) return 0;
  const setsIt = (await asTeacher(ledger, challenge, reader.id)).ok;
  // They were in the match that it was made from.
  const isForerunner = reader.attempt?.begun === 0;
  const knowsAll = setsIt || isForerunner || clock.now() >= secretUntil(challenge);
  return knowsAll ? challenge.rounds : roundsSeen(ledger, reader.attempt);
}

/** Of challenges that share one deal, the one that keeps it from this reader. Having played any of them out is enough. */
export async function keptSecretBy(
  context: LedgerContext,
  ids: string[],
  readerId: string | null,
): Promise<StoredChallenge | null> {
  if (ids.length === 0) return null;
  let keeper = null;
  for (const challenge of await context.ledger.getAll('challenge', ids)) {
    const attempt = readerId ? await context.ledger.get('attempt', attemptKey(challenge.id, readerId)) : null;
    if ((await roundsKnown(context, challenge, { id: readerId, attempt })) < challenge.rounds) keeper = challenge;
    else if (attempt?.tries.length) return null;
  }
  return keeper;
}
