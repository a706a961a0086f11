// How another feature has a say in matches' pages, without records knowing it.

import type { MatchPage } from '@parlor/shared/records';
import type { LedgerContext } from '../documents/context.ts';
import type { StoredMatch } from './documents.ts';

export interface MatchRules {
  /** Whether this reader may open a private match that they were not at. */
  admits?(context: LedgerContext, match: StoredMatch, readerId: string): Promise<boolean>;
  /** What keeps its rounds from this reader, who was not there, if anything does. */
  secret?(context: LedgerContext, match: StoredMatch, readerId: string | null): Promise<MatchPage['secret']>;
  /** A teacher has accepted an answer in a lesson or in homework, or has taken that back. */
  marked?(context: LedgerContext, kind: 'match' | 'challenge', id: string): Promise<void>;
  /** A player's try has been ended without a report from its room. */
  tried?(context: LedgerContext, challenge: string, player: string): Promise<void>;
  /** Erases copies of it, before the match itself goes. It can be run again after a crash. */
  erase?(context: LedgerContext, match: StoredMatch): Promise<void>;
}

declare module '../feature.ts' {
  interface Feature {
    matchRules?: MatchRules;
  }
}

declare module '../documents/context.ts' {
  interface LedgerContext {
    matchRules: MatchRules[];
  }
}
