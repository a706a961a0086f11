import type { AcceptedAnswer } from '@parlor/shared/class-report';
import type { MatchPage } from '@parlor/shared/records';
import type { ListSource } from '@parlor/shared/word-list';

/** What a lesson or homework keeps for its teacher's rulings. No pupil is sent it. */
export interface Marking {
  accepted?: AcceptedAnswer[];
  /** Which learns them too. */
  list?: ListSource;
}

export interface StoredMatch extends Marking, Omit<MatchPage, 'language' | 'hosted' | 'secret'> {
  language?: MatchPage['language'];
  hostId?: string;
  /** The class or circle that it was played with. */
  groupId?: string;
  /** Who else may open a private match, besides its host and its players. */
  onlookers?: string[];
  /** Those that have its deal, and may keep it secret. */
  challenges?: string[];
  /** Of the latest correction. */
  revision?: number;
}

export interface MatchDocuments {
  /** Also the proof that the match has been counted. */
  match: StoredMatch;
}

declare module '../documents/documents.ts' {
  interface Documents extends MatchDocuments {}
}

// Indexes.

/** Matches by player. */
export const PLAYED = 'played';
/** Matches by host, the latest first. */
export const HOSTED = 'hosted';
export const GROUP_MATCHES = 'group-matches';
/** Public matches by game and language, the latest first. */
export const PUBLIC_MATCHES = 'public-matches';
