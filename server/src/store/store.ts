import type { Clock } from '../clock.ts';
import type { Logger } from '../log.ts';
import { UserError } from '../user-error.ts';
import type { ListingStore } from './listings.ts';
import type { PlayerStore } from './players.ts';
import type { NodeStore, RoomStore } from './rooms.ts';
import type { Shards } from './shards.ts';

export interface StoreOptions {
  shards: Shards;
  dataDir: string;
  /** Where SQLite's file is copied before an upgrade, if not beside it. */
  backupDir?: string;
  /** SQLite waits for the disk before it acknowledges. */
  syncWrites?: boolean;
  redisUrl?: string;
  redisPrefix?: string;
  /** A server takes SQLite's one-server lock and gives up on a slow store sooner. Commands pass false. */
  serving: boolean;
  /** To `read` or `change` needs a store that exists. Only to `restore` opens one that is half restored. */
  purpose?: 'read' | 'change' | 'restore';
  clock: Clock;
  log: Logger;
  /** Use `clock` as it is for both of the store's clocks. */
  trustClock?: boolean;
}

export interface Store {
  rooms: RoomStore;
  nodes: NodeStore;
  players: PlayerStore;
  listings: ListingStore;
  /** The date that all nodes agree on. It jumps when a machine's clock is set, so it measures no duration. */
  clock: Clock;
  /** The time of rooms. It begins at the date, and then only runs on: on every node alike, and across restarts. */
  steady: Clock;
  /** Opening it has made it. */
  isNew: boolean;
  /** Where the data is, for people. Never holds a password. */
  description: string;
  /** False while calls are known to fail. The store comes back by itself. */
  ready(): boolean;
  /** Why it is not ready, fit for anyone to read. */
  problem(): string | null;
  /** Deletes all that it holds, and runs `fill`. Until that has ended well, nothing serves from the store. */
  replace(fill: () => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

/** Raise this when older code could misread what is stored. */
export const FORMAT_VERSION = 3;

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

/** Why a command leaves the format as it is: raising it would stop a server of the release that wrote it. */
export const OLDER_SERVER = 'It is of an older release. Use its commands, or upgrade it first. Nothing was changed.';

export class DamagedStore extends UserError {}

export const HALF_RESTORED =
  'A restore has begun and not finished, so the data is not whole. If it was interrupted, run it again with --force.';

export function checkWhole(isWhole: boolean, description: string, { purpose }: StoreOptions): void {
  if (!isWhole && purpose !== 'restore') throw new UserError(`Cannot use ${description}. ${HALF_RESTORED}`);
}

export function checkFound(exists: boolean, description: string, { purpose, redisUrl }: StoreOptions): void {
  if (exists || (purpose !== 'read' && purpose !== 'change')) return;
  const settings = redisUrl ? 'REDIS_URL and REDIS_PREFIX' : 'DATA_DIR or REDIS_URL';
  throw new UserError(`Found no Parlor data (${description}). Give the server's ${settings}. Nothing was changed.`);
}

/** How far the time of rooms is ahead of the date. */
export function leadOf({ clock, steady }: Pick<Store, 'clock' | 'steady'>): number {
  return clock === steady ? 0 : Math.round(steady.now() - clock.now());
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
