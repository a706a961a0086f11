// A connection shows its token once, when it joins. So that nodes learn when that has stopped being true, one small
// document lists the players whose sessions have ended, or whose registered name has changed, most lately.

import { randomBytes } from 'node:crypto';
import type { Reader, Transaction } from '../documents/ledger.ts';
import type { IdentityChange } from './documents.ts';

export const MAX_IDENTITY_CHANGES = 100;
const KEY = 'latest';

export async function identityChanges(reader: Reader): Promise<IdentityChange[]> {
  return (await reader.get('identityChanges', KEY))?.changes ?? [];
}

export async function noteIdentityChange(transaction: Transaction, player: string): Promise<void> {
  const others = (await identityChanges(transaction)).filter((change) => change.player !== player);
  const changes = [{ id: randomBytes(6).toString('base64url'), player }, ...others];
  await transaction.put('identityChanges', KEY, { changes: changes.slice(0, MAX_IDENTITY_CHANGES) });
}
