// Everything stored about players is one of these documents. stored/ says what becomes of each kind.

import type { ChallengeInfo, DailyStreak, Standing } from '@parlor/shared/challenge';
import type { Best, Tally } from '@parlor/shared/game';
import type { MatchPage, PlayerStatus, RecentMatch, RecordDetails, Streaks } from '@parlor/shared/records';
import type { PlayedRound } from '@parlor/shared/report';
import type { ListEntry, ListSummary } from '@parlor/shared/word-list';

export const RECENT_MATCHES = 20;

export interface Skill {
  mu: number;
  sigma: number;
}

export interface GameFigures extends Tally, Streaks, RecordDetails {
  /** `matchId` lets a best's word be held back while its match is a challenge, and be deleted with it. */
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

/** Marks what has been deleted, so that a room which still holds it cannot bring it back. It holds no name. */
export interface Removal {
  at: number;
  /** Otherwise a player. */
  of?: 'match' | 'challenge';
  /** An account's tokens die with it, while a removed guest may play on. */
  account: boolean;
  /** False until it is out of every document. */
  erased: boolean;
  /** From then until it is out of every room. */
  inRooms?: boolean;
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
  /** Played to their end. Format 2 has the number only in its blob. */
  rounds?: number;
  finishedAt: number;
  /** After the challenge had closed, and so unranked. */
  late: boolean;
  /** Whose id is in the key of its blob, if not the attempt's player's. */
  playedBy?: string;
  noPage?: true;
}

/** All that one player has done in one challenge. The name and the look come with the first deal. */
export interface Attempt extends Pick<Standing, 'name' | 'look' | 'registered'> {
  challenge: string;
  player: string;
  /** Tries that have been given a room, and the latest of those rooms. */
  begun: number;
  code: string | null;
  tries: Try[];
  /** The try under way, as of its latest round. */
  open?: { matchId: string; startedAt: number; at: number; played: PlayedRound[] };
  /** The guest whose it was until they signed in, and whom its room still names. */
  begunBy?: string;
  /** Its player has been deleted. */
  erased?: true;
  daily: boolean;
  homework?: true;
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
  /** By the id of what was deleted. */
  removal: Removal;
  /** Only one: the `MATCH_DAYS` from which the times of expiry were worked out. */
  retention: { matchMs: number };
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
