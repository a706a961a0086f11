// One-time links that let someone register, also where nobody else may. One of them makes the first administrator.

import { setImmediate as breathe } from 'node:timers/promises';
import { type Answer, OK } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/server';
import { DAY_MS, type LedgerContext } from '../documents/context.ts';
import type { Ledger, Reader } from '../documents/ledger.ts';
import { savePlayer } from './name-owners.ts';
import { accountOf } from './sessions.ts';
import { hashOf, newSecret } from './tokens.ts';

export const LINK_MS: number = 7 * DAY_MS;

export async function invite(
  { ledger, clock }: LedgerContext,
  admin = false,
): Promise<{ secret: string; expiresAt: number }> {
  const [secret, expiresAt] = [newSecret(), clock.now() + LINK_MS];
  await ledger.transact((transaction) => transaction.put('invitation', hashOf(secret), { admin, expiresAt }));
  return { secret, expiresAt };
}

export async function readInvitation(
  { ledger, clock }: LedgerContext,
  secret: string,
  reader: Reader = ledger,
): Promise<Answer<{ admin: boolean }>> {
  const invitation = await reader.get('invitation', hashOf(secret));
  if (!invitation || invitation.expiresAt <= clock.now()) return refusals.badLink;
  // Every start prints one, and old logs must open nothing.
  return invitation.admin && (await hasAdministrator(ledger))
    ? refusals.badLink
    : { ok: true, admin: invitation.admin };
}

/** For someone who has an account already. */
export function becomeFirstAdministrator(context: LedgerContext, token: string, secret: string): Promise<Answer> {
  return context.ledger.transact(async (transaction) => {
    const who = await accountOf(transaction, token);
    if (!who.ok || who.player.account.admin) return who.ok ? OK : who;
    const invitation = await readInvitation(context, secret, transaction);
    if (!invitation.ok || !invitation.admin) return refusals.badLink;
    who.player.account.admin = true;
    await savePlayer(transaction, who.player);
    await transaction.remove('invitation', hashOf(secret));
    return OK;
  });
}

/** Reads every player's text. That happens once a start, and is less than an index for it would cost. */
export async function hasAdministrator(ledger: Ledger): Promise<boolean> {
  for await (const rows of ledger.store.scan('player')) {
    if (rows.some(([, text]) => text.includes('"admin":true') && ledger.decode('player', text).account?.admin))
      return true;
    await breathe();
  }
  return false;
}
