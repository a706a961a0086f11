import type { ListEntry, ListSummary } from '@parlor/shared/word-list';

export interface ListDocuments {
  /** By player, who need have no record. The latest changed comes first. */
  ownedLists: { lists: ListSummary[]; usedAt: number };
  /** By list. */
  listEntries: { entries: ListEntry[] };
}

declare module '../documents/documents.ts' {
  interface Documents extends ListDocuments {}
}

// Indexes.

/** Owners of word lists by the secret of each link. */
export const SHARED_LISTS = 'shared-lists';
