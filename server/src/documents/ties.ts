// Everything that belongs to one player or names them.

import { setImmediate as breathe } from 'node:timers/promises';
import { type Answer, OK } from '@parlor/shared/answer';
import type { LedgerContext } from './context.ts';
import { declared, type Renaming, type Tie } from './declaration.ts';
import { keyOf, startingWith } from './indexes.ts';
import type { Ledger } from './ledger.ts';

const BATCH = 25;

export async function* walkTies(ledger: Ledger, player: string): AsyncIterable<[tie: Tie, keys: string[]]> {
  for (const tie of declared(ledger.stored).flatMap(([, { ties }]) => ties)) {
    if (tie.index === null) yield [tie, [player]];
    else for await (const keys of keysUnder(ledger, tie.index, player)) yield [tie, keys];
  }
}

/** A pupil has no record, and may still have homework. */
export async function hasTies(context: LedgerContext, player: string): Promise<boolean> {
  for await (const [tie, keys] of walkTies(context.ledger, player)) {
    for await (const _item of tie.export(context, keys, player, [])) return true;
  }
  return false;
}

/** The documents that an index lists under this first field, in batches. They may be changed meanwhile. */
export async function* keysUnder(ledger: Ledger, index: string, field: string): AsyncIterable<string[]> {
  const range = startingWith(`${field}\t`, BATCH);
  for (;;) {
    const entries = await ledger.store.range(index, range);
    if (entries.length > 0) yield entries.map(keyOf);
    if (entries.length < BATCH) return;
    range.after = entries.at(-1) as string;
    await breathe();
  }
}

/** Gives an account what the guest who has signed in to it owns. Signing in again finishes one that was cut short. */
export async function handOver(context: LedgerContext, guest: string, account: string): Promise<Answer> {
  for await (const [tie, keys] of walkTies(context.ledger, guest)) {
    const moved = await tie.handOver?.(context, keys, guest, account);
    if (moved?.ok === false) return moved;
  }
  return OK;
}

export async function renameEverywhere(context: LedgerContext, renaming: Renaming): Promise<void> {
  for await (const [tie, keys] of walkTies(context.ledger, renaming.player))
    await tie.rename?.(context, keys, renaming);
}
