// Deleting a player or a document begins with one commit, which stores a removal. Erasing all that belongs to
// it can take many more, so any node's tidying finishes what a dead node began, and then takes it out of the rooms.

import type { LedgerContext } from './context.ts';
import type { Kind } from './documents.ts';
import { walkTies } from './ties.ts';

export async function deleteDocument(context: LedgerContext, of: Kind, key: string): Promise<void> {
  const removal = { at: context.clock.now(), of, account: false, erased: false };
  await context.ledger.transact((transaction) => transaction.put('removal', key, removal));
  await erase(context, key);
}

/** Does what the removal of this key stands for. */
export async function erase(context: LedgerContext, key: string): Promise<void> {
  const { ledger } = context;
  const removal = await ledger.get('removal', key);
  if (!removal) return;
  if (removal.of) await ledger.stored[removal.of].erase?.(context, key);
  else for await (const [tie, keys] of walkTies(ledger, key)) await tie.erase(context, keys, key);
  await ledger.update('removal', [key], (each) => ({ ...each, erased: true, inRooms: true }));
}
