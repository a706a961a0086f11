// A try whose room is gone ends as it stood, since a new room would show the same deal again. It gets no page.

import type { LedgerContext } from '../documents/context.ts';
import type { Ledger } from '../documents/ledger.ts';
import { roundKeys } from '../records/rounds.ts';
import { putPlayed, saveAttempt } from './attempts.ts';
import type { Attempt, StoredChallenge, Try } from './documents.ts';
import { addToStreak, attemptOf, isPlayedOut, tryOf } from './recording.ts';
import { attemptKey, playedKey } from './tries.ts';

/** With its match's id, enough to find it again. */
export interface LostTry {
  challenge: string;
  player: string;
  startedAt: number;
  private: boolean;
}

export interface LostTryParts {
  context: LedgerContext;
  settings: { privateRooms: boolean };
  outbox: { addMatch(matchId: string, lost: LostTry): Promise<void> };
}

export async function endLostTry(
  { context, settings, outbox }: LostTryParts,
  id: string,
  player: string,
  code: string | null,
): Promise<void> {
  const { ledger } = context;
  const key = attemptKey(id, player);
  const [challenge, before] = await Promise.all([ledger.get('challenge', id), ledger.get('attempt', key)]);
  const open = before?.open;
  if (!challenge || !open || before.code !== code) return;
  const done: Try = { ...tryOf(challenge, open), noPage: true };
  // No room will report it again, so what can be repeated after a crash comes before the commit that ends it.
  const isPrivate = challenge.kind === 'homework' || settings.privateRooms;
  await outbox.addMatch(open.matchId, { challenge: id, player, startedAt: open.startedAt, private: isPrivate });
  if (!done.late && isPlayedOut(challenge, open.played))
    await ledger.transact((transaction) => addToStreak(transaction, challenge, before, done.finishedAt));
  await putPlayed(ledger, playedKey(before, done), open.played, challenge.expiresAt);
  await ledger.store.expireBlobs(roundKeys(open.matchId, open.played.length), 0);
  await ledger.transact(async (transaction) => {
    const attempt = await transaction.get('attempt', key);
    if (attempt?.open?.matchId !== open.matchId) return;
    await saveAttempt(transaction, key, { ...attempt, open: undefined, tries: [...attempt.tries, done] });
  });
  for (const rules of context.matchRules) await rules.tried?.(context, id, player);
}

/** The same just before it is ended as after. Null if it has been erased. */
export async function findLostTry(
  ledger: Ledger,
  matchId: string,
  lost: LostTry,
): Promise<{ challenge: StoredChallenge; attempt: Attempt; done: Try } | null> {
  const [challenge, attempt] = await Promise.all([
    ledger.get('challenge', lost.challenge),
    attemptOf(ledger, matchId, lost),
  ]);
  if (!challenge || !attempt || attempt.erased) return null;
  const { tries, open } = attempt;
  const done = open?.matchId === matchId ? tryOf(challenge, open) : tries.find((each) => each.matchId === matchId);
  return done ? { challenge, attempt, done } : null;
}
