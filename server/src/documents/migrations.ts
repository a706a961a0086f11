// Records are migrated as they are read, and stored in today's format when they next change.

import type { MarkedRound } from '@parlor/shared/class-report';
import type { PlayedRound } from '@parlor/shared/report';
import type { RoundResult } from '@parlor/shared/room';
import { type Migration, migrate } from '../migrate.ts';
import type { Documents } from './documents.ts';

interface StoredRecords extends Documents {
  round: RoundResult;
  marks: MarkedRound;
  deals: { deals: unknown[] };
  played: { rounds: PlayedRound[] };
}

type RecordKind = keyof StoredRecords;

/**
 * Each kind counts its own formats. A step must leave a document's place in the indexes as it was: they are only
 * rewritten with the document. It may give up an index altogether, by naming it in `RETIRED_INDEXES`.
 */
export const RECORD_MIGRATIONS: Record<RecordKind, Migration[]> = {
  player: [(player) => ({ ...player, replacedName: null, look: null }), playerToFormat3],
  name: [],
  // Whoever has set homework opens its pages by the challenge, which may since have another owner.
  match: [({ onlookers, ...match }) => (match.attemptAt || !onlookers ? match : { ...match, onlookers })],
  removal: [],
  retention: [],
  failures: [],
  identityChanges: [],
  ownedLists: [],
  listEntries: [],
  challenge: [],
  attempt: [],
  spread: [],
  streaks: [],
  round: [],
  marks: [],
  deals: [],
  played: [],
};

/** Indexes that earlier formats kept, with the kind that each listed. Tidying empties them. */
export const RETIRED_INDEXES: Record<string, keyof Documents> = { 'former-name': 'player' };

function playerToFormat3({
  formerNames: _formerNames,
  recent,
  ...player
}: Record<string, unknown>): Record<string, unknown> {
  return { ...player, recent: (recent as { deleted?: true }[]).filter(({ deleted }) => !deleted) };
}

export function encodeRecord(kind: RecordKind, record: object): string {
  const format = RECORD_MIGRATIONS[kind].length + 1;
  return JSON.stringify(format === 1 ? record : { format, ...record });
}

export function decodeRecord<K extends RecordKind>(kind: K, text: string): StoredRecords[K] {
  return migrateRecord(kind, JSON.parse(text));
}

/** The record as JSON, which is parsed only if it has to be migrated. */
export function recordJson(kind: RecordKind, text: string): string {
  const [head = '{', format = 1] = /^\{"format":(\d+),/.exec(text) ?? [];
  const isCurrent = Number(format) === RECORD_MIGRATIONS[kind].length + 1;
  return isCurrent ? `{${text.slice(head.length)}` : JSON.stringify(decodeRecord(kind, text));
}

/** A record that does not say its format is in format 1. */
export function migrateRecord<K extends RecordKind>(kind: K, stored: object): StoredRecords[K] {
  const { format = 1, ...record }: { format?: number } = stored;
  return migrate(record, format, RECORD_MIGRATIONS[kind]);
}
