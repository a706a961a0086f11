// The ledger applies the difference between a document's old and new entries in the same commit as the document, so
// no index or total can fall behind.
// An entry is a few tab-separated fields that sort as text, and ends with its document's key.

import type { IndexEntry, Range } from '../store/players.ts';
import { ageIndex } from '../store/shards.ts';
import type { Kind } from './documents.ts';

/** Removals that have still to be carried out in the documents, and then in the rooms. */
export const UNERASED = 'unerased';
export const IN_ROOMS = 'in-rooms';

const LARGEST = 36 ** 9 - 1;

export function olderThan(time: number, limit: number): Range {
  return { after: '', before: ascending(time), limit };
}

export function startingWith(prefix: string, limit: number): Range {
  return { after: prefix, before: `${prefix}\u{10ffff}`, limit };
}

export function keyOf(entry: string): string {
  return entry.slice(entry.lastIndexOf('\t') + 1);
}

export function latestFirst(index: string, of: string, time: number, key: string): IndexEntry {
  return [index, `${of}\t${descending(time)}\t${key}`];
}

export function aged(kind: Kind, time: number, key: string): IndexEntry {
  return [ageIndex(kind), `${ascending(time)}\t${key}`];
}

export function ascending(value: number): string {
  return Math.max(0, Math.floor(value)).toString(36).padStart(9, '0');
}

export function descending(value: number): string {
  return ascending(LARGEST - value);
}
