import type { Language } from '@parlor/shared/language';
import type { NightStanding } from '@parlor/shared/room';

/** Holds nothing that anyone wrote or drew. That is read from the matches, so what is struck or deleted there is gone here. */
export interface StoredNight {
  id: string;
  finishedAt: number;
  /** Of its link's preview. */
  language: Language;
  hostId?: string;
  matches: string[];
  standings: NightStanding[];
  /** The ids of players whom the host has removed. Nothing of theirs is shown. */
  removed?: string[];
  /** Of the report that it was made from. */
  revision?: number;
}

export interface NightDocuments {
  nightPage: StoredNight;
}

declare module '../documents/documents.ts' {
  interface Documents extends NightDocuments {}
}

/** Nights by each of their matches. */
export const NIGHT_OF_MATCH = 'night-page-of-match';
/** Nights by each of their players, and by their host. */
export const NIGHTS_OF = 'night-pages-of';
