import type { MatchPage } from '@parlor/shared/records';

export interface StoredMatch extends Omit<MatchPage, 'language' | 'hosted' | 'secret'> {
  language?: MatchPage['language'];
  hostId?: string;
  /** Who else may open a private match, besides its host and its players. */
  onlookers?: string[];
  /** Those that have its deal, and may keep it secret. */
  challenges?: string[];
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
/** Public matches by game and language, the latest first. */
export const PUBLIC_MATCHES = 'public-matches';
