// Where each document is listed, and what it adds to the totals. The ledger applies the difference between a
// document's old and new listings in the same commit as the document, so no index or total can fall behind.
// An entry is a few tab-separated fields that sort as text, and ends with its document's key.

import { nameKey } from '@parlor/shared/name';
import { OVERALL, type Ranking } from '@parlor/shared/records';
import type { IndexEntry, Range } from '../store/players.ts';
import type { Documents, Kind, PlayerRecord } from './documents.ts';
import { overallTally, ratingOf } from './figures.ts';

/** Players by name, a name's owner before guests who use it. */
export const BY_NAME = 'name';
/** Players by each later word of their name. */
export const BY_WORD = 'word';
/** Matches by player. */
export const PLAYED = 'played';
/** Matches by host, the latest first. */
export const HOSTED = 'hosted';
/** Removals whose name may still be on a match page. */
export const UNERASED = 'unerased';
/** Owners of word lists by the secret of each link. */
export const SHARED_LISTS = 'shared-lists';

const LARGEST = 36 ** 9 - 1;

export interface Listing {
  entries: IndexEntry[];
  counts?: Record<string, number>;
}

export const LISTINGS: { [K in Kind]: (document: Documents[K], key: string) => Listing } = {
  player: (player) => ({ entries: playerEntries(player), counts: { players: 1, ...overallTally(player) } }),
  name: () => ({ entries: [] }),
  match: (match, key) => ({
    entries: [
      aged('match', match.finishedAt, key),
      ...(match.hostId ? [[HOSTED, `${match.hostId}\t${descending(match.finishedAt)}\t${key}`] as IndexEntry] : []),
      ...match.seats
        .filter((seat) => seat.id && !seat.bot && !seat.isTeam)
        .map((seat): IndexEntry => [PLAYED, `${seat.id}\t${key}`]),
    ],
  }),
  removal: (removal, key) => ({ entries: [removal.erased ? aged('removal', removal.at, key) : [UNERASED, key]] }),
  failures: (failures, key) => ({ entries: [aged('failures', failures.lastAt, key)] }),
  identityChanges: () => ({ entries: [] }),
  ownedLists: ({ lists, usedAt }, key) => ({
    entries: [
      aged('ownedLists', usedAt, key),
      ...lists.filter(({ share }) => share).map(({ share }): IndexEntry => [SHARED_LISTS, `${share}\t${key}`]),
    ],
  }),
  listEntries: () => ({ entries: [] }),
};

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

function playerEntries(player: PlayerRecord): IndexEntry[] {
  const { id } = player;
  const guest = player.status === 'guest';
  const name = sortKey(player.name);
  const entries: IndexEntry[] = [[BY_NAME, `${name}\t${Number(guest)}\t${id}`]];
  for (const space of name.matchAll(/ /g)) entries.push([BY_WORD, `${name.slice(space.index + 1)}\t${id}`]);
  if (guest) entries.push(aged('player', player.activeAt, id));

  for (const [game, { won, rounds }] of [...Object.entries(player.games), [OVERALL, overallTally(player)] as const]) {
    // Of equal wins, those from fewer rounds come first.
    if (rounds > 0) entries.push([boardIndex(game, 'won'), `${descending(won)}${ascending(rounds)}\t${id}`]);
  }
  for (const [game, { skill }] of Object.entries(player.games)) {
    if (skill) entries.push([boardIndex(game, 'rating'), `${descending(ratingOf(skill))}\t${id}`]);
  }
  return entries;
}

function aged(kind: Kind, time: number, key: string): IndexEntry {
  return [ageIndex(kind), `${ascending(time)}\t${key}`];
}

function ascending(value: number): string {
  return Math.max(0, Math.floor(value)).toString(36).padStart(9, '0');
}

function descending(value: number): string {
  return ascending(LARGEST - value);
}
