// Taking challenges and attempts out before their time. Each step can be run again after a crash.

import { ATTEMPTS_AT, ATTEMPTS_BY, CHALLENGES_BY, keyOf, startingWith } from '../indexes.ts';
import type { Ledger } from '../ledger.ts';
import { saveAttempt } from './attempts.ts';

const PER_COMMIT = 50;

export async function eraseChallenge(ledger: Ledger, id: string): Promise<void> {
  await eraseAttempts(ledger, ATTEMPTS_AT, id);
  await ledger.transact((transaction) => transaction.remove('challenge', id));
  // Any that began meanwhile.
  await eraseAttempts(ledger, ATTEMPTS_AT, id);
}

/** Their attempts, their streaks, and the challenges that they made. */
export async function eraseFromChallenges(ledger: Ledger, player: string): Promise<void> {
  await eraseAttempts(ledger, ATTEMPTS_BY, player);
  await ledger.transact((transaction) => transaction.remove('streaks', player));
  for (;;) {
    const owned = await ledger.store.range(CHALLENGES_BY, startingWith(`${player}\t`, PER_COMMIT));
    if (owned.length === 0) return;
    for (const entry of owned) await eraseChallenge(ledger, keyOf(entry));
  }
}

// Blobs hold no name, and are left to expire: without its document, nothing leads to one.
async function eraseAttempts(ledger: Ledger, index: string, prefix: string): Promise<void> {
  for (;;) {
    const keys = (await ledger.store.range(index, startingWith(`${prefix}\t`, PER_COMMIT))).map(keyOf);
    if (keys.length === 0) return;
    // Pages first, since only their attempts lead to them.
    const pages = (await ledger.getAll('attempt', keys)).flatMap(({ tries }) => tries.map(({ matchId }) => matchId));
    await ledger.transactEach('match', pages, async (transaction, key) => {
      // The match that a challenge was made from is not the attempt's to take.
      if ((await transaction.get('match', key))?.attemptAt) await transaction.remove('match', key);
    });
    await ledger.transactEach('attempt', keys, async (transaction, key) => {
      const tries = (await transaction.get('attempt', key))?.tries ?? [];
      // One that has finished a try meanwhile goes round again.
      if (tries.every(({ matchId }) => pages.includes(matchId))) await saveAttempt(transaction, key, null);
    });
  }
}
