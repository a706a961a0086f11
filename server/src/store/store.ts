import type { Clock } from '../clock.ts';
import type { Logger } from '../log.ts';
import { UserError } from '../user-error.ts';
import type { ListingStore } from './listings.ts';
import type { PlayerStore } from './players.ts';
import type { NodeStore, RoomStore } from './rooms.ts';

export interface StoreOptions {
  dataDir: string;
  /** SQLite waits for the disk before it acknowledges. */
  syncWrites?: boolean;
  redisUrl?: string;
  redisPrefix?: string;
  /** A server takes SQLite's one-server lock and gives up on a slow store sooner. Commands pass false. */
  serving: boolean;
  clock: Clock;
  log: Logger;
  /** Use `clock` as it is instead of following Redis's time. */
  trustClock?: boolean;
}

export interface Store {
  rooms: RoomStore;
  nodes: NodeStore;
  players: PlayerStore;
  listings: ListingStore;
  /** The time that all nodes agree on. */
  clock: Clock;
  /** Where the data is, for people. Never holds a password. */
  description: string;
  /** False while calls are known to fail. The store comes back by itself. */
  ready(): boolean;
  close(): Promise<void>;
}

/** Raise this when older code could misread what is stored. */
export const FORMAT_VERSION = 2;

/** How long a room that is gone is told apart from one that never was. */
export const REMEMBER_MS: number = 30 * 24 * 3_600_000;

/** Entries kept behind a snapshot, so that a reader who lags a little need not load the whole room. */
export const KEPT_ENTRIES = 32;

/** A mark's stamp is its time in thousandths of a millisecond, which leaves room to change within one. */
export function stampAt(ms: number): number {
  return Math.floor(ms) * 1000;
}

export function checkFormat(found: number, description: string): void {
  if (found <= FORMAT_VERSION) return;
  throw new UserError(
    `${description} holds data in format ${found}, and this Parlor reads up to format ${FORMAT_VERSION}. ` +
      'Upgrade Parlor. Nothing was changed.',
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
