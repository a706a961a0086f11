import type { Best, Tally } from '@parlor/shared/game';
import { nameKey } from '@parlor/shared/name';
import type { PlayerStatus, Ranking, RecentMatch, RecordDetails, Streaks } from '@parlor/shared/records';

export const RECENT_MATCHES = 20;

export interface Skill {
  mu: number;
  sigma: number;
}

export interface GameStats extends Tally, Streaks, RecordDetails {
  /** `matchId` lets a best's word be held back while its match is a challenge, and be deleted with it. */
  bests: Record<string, Best & { matchId?: string }>;
  skill?: Skill;
}

/** Who vouches for a person, and what it knows them by. */
export interface Login {
  issuer: string;
  subject: string;
}

/** Tokens are kept only as hashes, newest first. It has a password, a login or both. */
export interface Account {
  password?: string;
  login?: Login;
  /** The day of the latest sign-in by that login, while its sessions last. */
  vouchedAt?: number;
  sessions: string[];
  /** Browsers that have signed in before. */
  devices: string[];
  admin: boolean;
}

export interface PlayerRecord extends Streaks {
  id: string;
  name: string;
  /** A guest's name that an administrator took off this record. Playing under it does not bring it back. */
  replacedName: string | null;
  /** Null until the player picks one. */
  look: number | null;
  status: PlayerStatus;
  since: number;
  activeAt: number;
  games: Record<string, GameStats>;
  /** Newest first. */
  recent: RecentMatch[];
  account?: Account;
  suspended?: true;
  /** The name by which an administrator suspended someone who had no record. It may be a pupil's, so no page shows it. */
  suspendedAs?: string;
  /** An administrator's one-time link that sets a password. */
  link?: { hash: string; expiresAt: number };
}

/** It was made only to hold a suspension, and is in no profile, total or export. */
export function isPlaceholder({ suspendedAs, games }: PlayerRecord): boolean {
  return suspendedAs !== undefined && Object.keys(games).length === 0;
}

/** Failed sign-ins from one source. */
export interface Failures {
  count: number;
  firstAt: number;
  lastAt: number;
}

export interface IdentityChange {
  /** Random, so that a node can tell which changes it has seen. */
  id: string;
  player: string;
}

export interface AccountDocuments {
  player: PlayerRecord;
  /** By `nameKey`: who owns a name. Guests own none. */
  name: { id: string };
  /** By `loginKey`: whose login it is. */
  login: { id: string; vouchedAt?: number };
  /** By the hash of its secret. */
  invitation: { admin: boolean; expiresAt: number };
  failures: Failures;
  /** Only one, with the newest change first. */
  identityChanges: { changes: IdentityChange[] };
}

declare module '../documents/documents.ts' {
  interface Documents extends AccountDocuments {}
}

// Indexes.

/** Players by name, a name's owner before guests who use it. */
export const BY_NAME = 'name';
/** Players by each later word of their name. */
export const BY_WORD = 'word';

export function boardIndex(game: string, ranking: Ranking): string {
  return `board:${game}:${ranking}`;
}

/** How names are sorted and searched: whatever their case and accents. */
export function sortKey(name: string): string {
  const letters = nameKey(name).normalize('NFD');
  return letters.replace(/[\u0300-\u036f]/g, '');
}
