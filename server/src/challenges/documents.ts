import type { ChallengeInfo, DailyStreak, Standing } from '@parlor/shared/challenge';
import type { PlayedRound } from '@parlor/shared/report';
import type { Marking } from '../records/documents.ts';

export interface StoredChallenge extends ChallengeInfo, Marking {
  ownerId: string | null;
  /** The classes that homework is set for. It then has no owner, and lasts as long as they do. */
  groupIds?: string[];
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
  /** On an all-day board. `common` of the board's common words are among those `found`. */
  search?: {
    found: string[];
    shown: string[];
    hint: { word: string; degree: number } | null;
    common: number;
    of: number;
  };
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

export interface ChallengeDocuments {
  challenge: StoredChallenge;
  /** By `attemptKey`. */
  attempt: Attempt;
  /** By challenge: how many ranked players have each score. Derived from the attempts. */
  spread: { counts: Record<number, number>; expiresAt: number };
  /** By player, who need have no record, and then by `ALL_SERIES`, or in format 2 by `seriesOf`. */
  streaks: { series: Record<string, Streak>; at: number; registered: boolean };
}

declare module '../documents/documents.ts' {
  interface Documents extends ChallengeDocuments {}
}

// Indexes.

/** Challenges by owner, and dailies by game and language, the latest first. */
export const CHALLENGES_BY = 'challenges-by';
export const DAILIES = 'dailies';
/** Attempts by player, and by challenge unless it is a daily. */
export const ATTEMPTS_BY = 'attempts-by';
export const ATTEMPTS_AT = 'attempts-at';
/** Attempts by challenge and then: the name on homework; the guest who began one that an account now has. */
export const ATTEMPT_NAMES = 'attempt-names';
export const HANDED_OVER = 'handed-over';
/** Finished attempts by challenge: the best first, and the latest first. */
export const RANKED = 'ranked';
export const LATEST_ANSWERS = 'latest-answers';
