// Removing a player is one commit. Taking their name off match pages can take many, so the removal stays listed as
// unerased until that is done, and any node's tidying finishes what a dead node began.

import type { SeatView } from '@parlor/shared/room';
import { eraseFromChallenges } from './challenges/erase.ts';
import type { PlayerRecord } from './documents.ts';
import { keyOf, PLAYED, startingWith } from './indexes.ts';
import type { Ledger, Transaction } from './ledger.ts';
import { dropPlayer } from './name-owners.ts';
import { removeLists } from './saved-lists.ts';

const PAGES_PER_COMMIT = 50;

export function anonymous(seat: SeatView): SeatView {
  return { ...seat, id: '', name: 'Former player', registered: false };
}

/** Follow with `eraseFromMatches` once committed. */
export async function removePlayer(transaction: Transaction, player: PlayerRecord, now: number): Promise<void> {
  await dropPlayer(transaction, player.id);
  await removeLists(transaction, player.id);
  await transaction.put('removal', player.id, { at: now, account: player.status !== 'guest', erased: false });
}

export async function eraseFromMatches(ledger: Ledger, id: string): Promise<void> {
  await eraseFromChallenges(ledger, id);
  for (;;) {
    const matches = (await ledger.store.range(PLAYED, startingWith(`${id}\t`, PAGES_PER_COMMIT))).map(keyOf);
    if (matches.length === 0) break;
    await ledger.transactEach('match', matches, async (transaction, key) => {
      const match = await transaction.get('match', key);
      if (!match) return;
      const seats = match.seats.map((seat) => (seat.id === id ? anonymous(seat) : seat));
      await transaction.put('match', key, { ...match, seats });
    });
  }
  await ledger.transact(async (transaction) => {
    const removal = await transaction.get('removal', id);
    if (removal) await transaction.put('removal', id, { ...removal, erased: true });
  });
}
