// Deleting a player, a match or a challenge begins with one commit, which stores a removal. Erasing all that belongs to
// it can take many more, so any node's tidying finishes what a dead node began, and then takes it out of the rooms.

import { dropPlayer } from '../accounts/name-owners.ts';
import type { RecordsContext } from './context.ts';
import type { PlayerRecord, Removal } from './documents.ts';
import type { Transaction } from './ledger.ts';
import { walkTies } from './ties.ts';

/** Follow with `erase` once committed. */
export async function removePlayer(transaction: Transaction, player: PlayerRecord, at: number): Promise<void> {
  await dropPlayer(transaction, player.id);
  await transaction.put('removal', player.id, { at, account: player.status !== 'guest', erased: false });
}

export async function deleteDocument(context: RecordsContext, of: Required<Removal>['of'], key: string): Promise<void> {
  const removal = { at: context.clock.now(), of, account: false, erased: false };
  await context.ledger.transact((transaction) => transaction.put('removal', key, removal));
  await erase(context, key);
}

/** Does what the removal of this key stands for. */
export async function erase(context: RecordsContext, key: string): Promise<void> {
  const { ledger } = context;
  const removal = await ledger.get('removal', key);
  if (!removal) return;
  if (removal.of) await ledger.stored[removal.of].erase?.(context, key);
  else for await (const [tie, keys] of walkTies(ledger, key)) await tie.erase(context, keys, key);
  await ledger.update('removal', [key], (each) => ({ ...each, erased: true, inRooms: true }));
}
