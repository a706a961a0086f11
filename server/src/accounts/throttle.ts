// Failed sign-ins are counted in the store, so every node sees them. Waits fall on the source of the failures and
// never on the account, or a stranger could lock its owner out. A browser that has signed in before is a source of
// its own, which protects the owner even from a stranger at the same address.

import { type Refusal, retryAfter } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/server';
import type { LedgerContext } from '../documents/context.ts';
import type { Transaction } from '../documents/ledger.ts';
import type { Failures } from './documents.ts';
import { hashOf } from './tokens.ts';

export const FORGET_FAILURES_MS: number = 60 * 60_000;

const FREE_TRIES = 5;
const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 15 * 60_000;

const WINDOW_MS = 15 * 60_000;
/** With this many failures for one name in a window, each address gets one free try: guessing from many is slowed. */
const SIEGE = 30;
/** This many from one address, over all names, close it until the window ends. */
const SPRAY = 100;

export interface SignInAttempt {
  /** The `nameKey` tried. */
  name: string;
  address: string;
  /** A device or session that the account knows. */
  known: string | null;
}

/** Counts the attempt as failed before the password is checked, so that guesses sent together are slowed too. */
export function charge({ ledger, clock }: LedgerContext, attempt: SignInAttempt): Promise<Refusal | null> {
  return ledger.transact(async (transaction) => {
    const now = clock.now();
    const keys = keysOf(attempt);
    await transaction.load('failures', Object.values(keys));
    const source = await current(transaction, keys.source, now, (it) => it.lastAt + FORGET_FAILURES_MS);
    const name = await current(transaction, keys.name, now, (it) => it.firstAt + WINDOW_MS);
    const address = await current(transaction, keys.address, now, (it) => it.firstAt + WINDOW_MS);

    const stranger = attempt.known === null;
    const beyond = source.count - (stranger && name.count >= SIEGE ? 1 : FREE_TRIES);
    const opensAt = Math.max(
      beyond < 0 ? 0 : source.lastAt + Math.min(FIRST_WAIT_MS * 2 ** beyond, LONGEST_WAIT_MS),
      stranger && address.count >= SPRAY ? address.firstAt + WINDOW_MS : 0,
    );
    if (opensAt > now) return slowDown(opensAt - now);

    const counted = (failures: Failures) => ({ ...failures, count: failures.count + 1, lastAt: now });
    await transaction.put('failures', keys.source, counted(source));
    await transaction.put('failures', keys.name, counted(name));
    await transaction.put('failures', keys.address, counted(address));
    return null;
  });
}

/** Takes a charge back. The right password also clears its source's earlier failures. */
export function refund({ ledger }: LedgerContext, attempt: SignInAttempt, right: boolean): Promise<void> {
  return ledger.transact(async (transaction) => {
    const keys = keysOf(attempt);
    await transaction.load('failures', Object.values(keys));
    for (const key of Object.values(keys)) {
      const failures = await transaction.get('failures', key);
      if (!failures || failures.count <= 1 || (right && key === keys.source)) await transaction.remove('failures', key);
      else await transaction.put('failures', key, { ...failures, count: failures.count - 1 });
    }
  });
}

// Hashed, so that the store holds no list of addresses and mistyped names.
function keysOf({ name, address, known }: SignInAttempt): Record<'source' | 'name' | 'address', string> {
  return {
    source: hashOf(`source\n${name}\n${known ?? address}`),
    name: hashOf(`name\n${name}`),
    address: hashOf(`address\n${address}`),
  };
}

async function current(
  transaction: Transaction,
  key: string,
  now: number,
  endOf: (failures: Failures) => number,
): Promise<Failures> {
  const failures = await transaction.get('failures', key);
  // If the date has been set back since, the wait would grow by as much.
  const counts = failures && endOf(failures) > now && failures.lastAt < now + FIRST_WAIT_MS;
  return counts ? failures : { count: 0, firstAt: now, lastAt: now };
}

function slowDown(waitMs: number): Refusal {
  const seconds = Math.ceil(waitMs / 1000);
  const wait = seconds > 90 ? { unit: 'minutes', count: Math.ceil(seconds / 60) } : { unit: 'seconds', count: seconds };
  return retryAfter(Math.ceil(waitMs), refusals.slowDownPasswords(wait));
}
