import type { BackupStatus } from '@parlor/shared/site';

/** The key of a kind of which there is only one. */
export const ONLY = 'current';

/** Marks what has been deleted, so that a room which still holds it cannot bring it back. It holds no name. */
export interface Removal {
  at: number;
  /** Otherwise a player. */
  of?: Kind;
  /** An account's tokens die with it, while a removed guest may play on. */
  account: boolean;
  /** False until it is out of every document. */
  erased: boolean;
  /** From then until it is out of every room. */
  inRooms?: boolean;
}

/** Every kind, by its name in the store. Each feature adds its own, in its documents.ts. */
export interface Documents {
  /** By the id of what was deleted. */
  removal: Removal;
  /** Only one: the `MATCH_DAYS` from which the times of expiry were worked out. */
  retention: { matchMs: number };
  /** Only one. `machine` made the last backup, and no node begins another before `notBefore`. */
  backups: BackupStatus & { machine: string; notBefore: number };
}

export type Kind = keyof Documents;
