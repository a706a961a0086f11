// Everything stored about players is one of these documents. Indexes and totals are derived from them (indexes.ts).

import type { ChallengeInfo, DailyStreak, Standing } from '@parlor/shared/challenge';
import type { Best, Tally } from '@parlor/shared/game';
import type { MatchPage, PlayerStatus, RecentMatch, RecordDetails, Streaks } from '@parlor/shared/records';
import type { ListEntry, ListSummary } from '@parlor/shared/word-list';

export const RECENT_MATCHES = 20;

export interface Skill {
  mu: number;
  sigma: number;
}

export interface GameFigures extends Tally, Streaks, RecordDetails {
  /** `matchId` is noted once the match that set a best has become a challenge. */
  bests: Record<string, Best & { matchId?: string }>;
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

export interface StoredMatch extends Omit<MatchPage, 'language' | 'hosted' | 'secret'> {
  language?: MatchPage['language'];
  hostId?: string;
  /** Who else may open a private match, besides its host and its players. */
  onlookers?: string[];
  /** Those that have its deal, and may keep it secret. */
  challenges?: string[];
}

export interface StoredChallenge extends ChallengeInfo {
  ownerId: string | null;
  /** That it was made from. */
  matchId?: string;
  /** How many were ranked from the start, for having played that match. */
  forerunners: number;
  /** Of the blob that holds its deals. */
  dealKey: string;
  expiresAt: number;
}

export interface Try {
  matchId: string;
  points: number;
  ms: number;
  finishedAt: number;
  /** After the challenge had closed, and so unranked. */
  late: boolean;
}

/** All that one player has done in one challenge. The name and the look come with their first finished try. */
export interface Attempt extends Pick<Standing, 'name' | 'look' | 'registered'> {
  challenge: string;
  player: string;
  /** Tries that have been given a room, and the latest of those rooms. */
  begun: number;
  code: string | null;
  tries: Try[];
  daily: boolean;
  expiresAt: number;
}

export interface Streak extends DailyStreak {
  /** The latest that was played. */
  day: string;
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
  challenge: StoredChallenge;
  /** By `attemptKey`. */
  attempt: Attempt;
  /** By challenge: how many ranked players have each score. Derived from the attempts. */
  spread: { counts: Record<number, number>; expiresAt: number };
  /** By player, who need have no record, and then by `seriesOf`. */
  streaks: { series: Record<string, Streak>; at: number; registered: boolean };
}

export type Kind = keyof Documents;
