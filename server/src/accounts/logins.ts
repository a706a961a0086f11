// Accounts for people whom something else vouches for: an OpenID provider, or the app that Parlor is inside.

import type { Answer } from '@parlor/shared/answer';
import { MAX_NAME_LENGTH, readName, visibleText } from '@parlor/shared/name';
import type { SignedIn } from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/site';
import { DAY_MS, type LedgerContext } from '../documents/context.ts';
import type { Reader, Transaction } from '../documents/ledger.ts';
import type { Login } from './documents.ts';
import { loginKey, nameTaken, newPlayer, savePlayer } from './name-owners.ts';
import { hasAccount, openSession } from './sessions.ts';
import { hashOf, newId } from './tokens.ts';

/** Whoever the provider has stopped vouching for is signed out after this long. */
export const LOGIN_MS: number = 14 * DAY_MS;

export interface Person extends Login {
  /** Only what a new account is called. */
  name: string;
  /** Left out, it stays as it is. */
  admin?: boolean;
}

/** Keeps `token` if it is a session of theirs already, so that asking at every visit costs none. */
export function signInAs({ ledger, clock }: LedgerContext, person: Person, token: string): Promise<Answer<SignedIn>> {
  const login = { issuer: person.issuer, subject: person.subject };
  return ledger.transact(async (transaction) => {
    const now = clock.now();
    const known = await transaction.get('login', loginKey(login));
    const found = known && (await transaction.get('player', known.id));
    if (found?.suspended) return refusals.suspended;
    const player = hasAccount(found)
      ? found
      : {
          ...newPlayer(newId(now), await freeName(transaction, person.name), 'registered', now),
          account: { sessions: [] as string[], devices: [], admin: false },
        };
    // From the small hours, so that no session ends during a lesson.
    const account = { ...player.account, login, vouchedAt: new Date(now).setHours(3, 0, 0, 0) };
    const signedIn = { ...player, account: { ...account, admin: person.admin ?? account.admin } };
    const session = openSession(signedIn, account.sessions.includes(hashOf(token)) ? { token } : {});
    await savePlayer(transaction, signedIn);
    return { ok: true, ...session };
  });
}

export async function endLogin(transaction: Transaction, key: string): Promise<void> {
  const login = await transaction.get('login', key);
  const player = login && (await transaction.get('player', login.id));
  if (!hasAccount(player)) return transaction.remove('login', key);
  await savePlayer(transaction, { ...player, account: { ...player.account, sessions: [], vouchedAt: undefined } });
}

/** A name never opens an account, so the second Ann Lee is Ann Lee 2. */
async function freeName(reader: Reader, wanted: string): Promise<string> {
  const letters = Array.from(new Intl.Segmenter().segment(visibleText(wanted.slice(0, 200))), (each) => each.segment);
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? ` ${count}` : '';
    const read = readName(letters.slice(0, MAX_NAME_LENGTH - suffix.length).join(''));
    const name = (read.ok ? read.name : 'Player') + suffix;
    if (!(await nameTaken(reader, name, ''))) return name;
  }
}
