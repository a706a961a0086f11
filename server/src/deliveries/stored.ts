import { z } from 'zod';
import type { LostTry } from '../challenges/lost-try.ts';
import { DAY_MS } from '../documents/context.ts';
import type { Declarations } from '../documents/declaration.ts';
import { ascending } from '../documents/indexes.ts';

export type ReceiverName = 'webhook' | 'app';

/** A result that is owed. It only points at the match, so whoever is erased meanwhile is not sent. */
export interface Delivery {
  receiver: ReceiverName;
  matchId: string;
  /** In place of a page. */
  lost?: LostTry;
  at: number;
  tries: number;
  dueAt: number;
}

declare module '../documents/documents.ts' {
  interface Documents {
    delivery: Delivery;
  }
}

/** Deliveries by receiver, the next due first. */
export const DUE = 'deliveries-due';

export const STORED_DELIVERIES: Declarations<'delivery'> = {
  delivery: {
    entries: ({ receiver, dueAt }, key) => [[DUE, `${receiver}\t${ascending(dueAt)}\t${key}`]],
    counts: () => ({ deliveries: 1 }),
    backup: { shape: { matchId: z.string(), dueAt: z.number() }, isIncidental: () => true },
    expiry: { since: ({ at }) => at, lasts: () => 3 * DAY_MS },
    ties: [],
  },
};
