// The ledger applies the difference between a document's old and new entries in the same commit as the document, so
// no index or total can fall behind.
// An entry is a few tab-separated fields that sort as text, and ends with its document's key.

import { nameKey } from '@parlor/shared/name';
import type { Ranking } from '@parlor/shared/records';
import type { IndexEntry, Range } from '../store/players.ts';
import type { Kind } from './documents.ts';

/** Players by name, a name's owner before guests who use it. */
export const BY_NAME = 'name';
/** Players by each later word of their name. */
export const BY_WORD = 'word';
/** Matches by player. */
export const PLAYED = 'played';
/** Matches by host, the latest first. */
export const HOSTED = 'hosted';
/** Removals that have still to be carried out in the documents, and then in the rooms. */
export const UNERASED = 'unerased';
export const IN_ROOMS = 'in-rooms';
/** Owners of word lists by the secret of each link. */
export const SHARED_LISTS = 'shared-lists';
/** Public matches by game and language, the latest first. */
export const PUBLIC_MATCHES = 'public-matches';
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

const LARGEST = 36 ** 9 - 1;

export function boardIndex(game: string, ranking: Ranking): string {
  return `board:${game}:${ranking}`;
}

/** Documents of a kind that can expire, oldest first. */
export function ageIndex(kind: Kind): string {
  return `age:${kind}`;
}

export function olderThan(time: number, limit: number): Range {
  return { after: '', before: ascending(time), limit };
}

export function startingWith(prefix: string, limit: number): Range {
  return { after: prefix, before: `${prefix}\u{10ffff}`, limit };
}

export function keyOf(entry: string): string {
  return entry.slice(entry.lastIndexOf('\t') + 1);
}

/** How names are sorted and searched: whatever their case and accents. */
export function sortKey(name: string): string {
  const letters = nameKey(name).normalize('NFD');
  return letters.replace(/[\u0300-\u036f]/g, '');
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
