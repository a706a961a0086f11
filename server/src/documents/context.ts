import type { GameInfo } from '@parlor/shared/game';
import type { Clock } from '../clock.ts';
import type { Ledger } from './ledger.ts';

/** Whether a name is too rude for a public page. */
export type NameFilter = (name: string) => boolean | Promise<boolean>;

export const DAY_MS = 86_400_000;

/** What all code that reads or writes documents is given. */
export interface LedgerContext {
  ledger: Ledger;
  clock: Clock;
  games: readonly GameInfo[];
  /** How long a match's page lasts. */
  matchMs: number;
  /** How long a guest's record outlasts their latest match. */
  guestMs: number;
}
