// Everything stored about players is one of these documents. Indexes and totals are derived from them (indexes.ts).

import type { Best, Tally } from '@parlor/shared/game';
import type { MatchPage, PlayerStatus, RecentMatch, Streaks } from '@parlor/shared/records';
import type { ListEntry, ListSummary } from '@parlor/shared/word-list';

export const RECENT_MATCHES = 20;

export interface Skill {
  mu: number;
  sigma: number;
}

export interface GameFigures extends Tally, Streaks {
  bests: Record<string, Best>;
  skill?: Skill;
}

/** Tokens are kept only as hashes, newest first. */
export interface Account {
  password: string;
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
  games: Record<string, GameFigures>;
  /** Newest first. */
  recent: RecentMatch[];
  account?: Account;
  /** An administrator's one-time link that sets a password. */
  link?: { hash: string; expiresAt: number };
}

/** Keeps a match that was under way from bringing a removed player back. It holds no name. */
interface Removal {
  at: number;
  /** An account's tokens die with it, while a removed guest may play on. */
  account: boolean;
  /** False until the name is off every match page. */
  erased: boolean;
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

export interface StoredMatch extends Omit<MatchPage, 'language' | 'hosted'> {
  language?: MatchPage['language'];
  hostId?: string;
  /** Who else may open a private match, besides its host and its players. */
  onlookers?: string[];
}

export interface Documents {
  player: PlayerRecord;
  /** By `nameKey`: who owns a name. Guests own none. */
  name: { id: string };
  /** Also the proof that the match has been counted. */
  match: StoredMatch;
  removal: Removal;
  failures: Failures;
  /** Only one, with the newest change first. */
  identityChanges: { changes: IdentityChange[] };
  /** By player, who need have no record. The latest changed comes first. */
  ownedLists: { lists: ListSummary[]; usedAt: number };
  /** By list. */
  listEntries: { entries: ListEntry[] };
}

export type Kind = keyof Documents;
