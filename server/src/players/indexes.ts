// Where each document is listed, and what it adds to the totals. The ledger applies the difference between a
// document's old and new listings in the same commit as the document, so no index or total can fall behind.
// An entry is a few tab-separated fields that sort as text, and ends with its document's key.

import { DEFAULT_LANGUAGE } from '@parlor/shared/language';
import { nameKey } from '@parlor/shared/name';
import { OVERALL, type Ranking } from '@parlor/shared/records';
import type { IndexEntry, Range } from '../store/players.ts';
import { seriesOf } from './challenges/days.ts';
import { rankedTry } from './challenges/tries.ts';
import type { Attempt, Documents, Kind, PlayerRecord } from './documents.ts';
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
/** Public matches by game and language, the latest first. */
export const PUBLIC_MATCHES = 'public-matches';
/** Challenges by owner, and dailies by game and language, the latest first. */
export const CHALLENGES_BY = 'challenges-by';
export const DAILIES = 'dailies';
/** Attempts by player, and by challenge unless it is a daily. */
export const ATTEMPTS_BY = 'attempts-by';
export const ATTEMPTS_AT = 'attempts-at';
/** Finished attempts by challenge: the best first, and the latest first. */
export const RANKED = 'ranked';
export const LATEST_ANSWERS = 'latest-answers';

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
      ...(match.private || match.attemptAt
        ? []
        : [latestFirst(PUBLIC_MATCHES, `${match.game}\t${match.language ?? DEFAULT_LANGUAGE}`, match.finishedAt, key)]),
      ...(match.hostId ? [latestFirst(HOSTED, match.hostId, match.finishedAt, key)] : []),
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
  challenge: ({ kind, game, language, ownerId, createdAt, expiresAt }, key) => ({
    entries: [
      aged('challenge', expiresAt, key),
      ...(ownerId && kind !== 'practice' ? [latestFirst(CHALLENGES_BY, ownerId, createdAt, key)] : []),
      ...(kind === 'daily' ? [latestFirst(DAILIES, seriesOf(game, language), createdAt, key)] : []),
    ],
  }),
  attempt: (attempt, key) => ({ entries: attemptEntries(attempt, key) }),
  spread: ({ expiresAt }, key) => ({ entries: [aged('spread', expiresAt, key)] }),
  streaks: ({ at, registered }, key) => ({ entries: registered ? [] : [aged('streaks', at, key)] }),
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

function attemptEntries(attempt: Attempt, key: string): IndexEntry[] {
  const { challenge, player, daily, expiresAt } = attempt;
  const entries: IndexEntry[] = [aged('attempt', expiresAt, key), [ATTEMPTS_BY, `${player}\t${key}`]];
  if (!daily) entries.push([ATTEMPTS_AT, `${challenge}\t${key}`]);
  const best = rankedTry(attempt);
  if (!best) return entries;
  // Of equal scores, the quicker comes first, and then the earlier.
  const order = descending(best.points) + ascending(best.ms) + ascending(best.finishedAt);
  return [
    ...entries,
    [RANKED, `${challenge}\t${order}\t${key}`],
    latestFirst(LATEST_ANSWERS, challenge, best.finishedAt, key),
  ];
}

function latestFirst(index: string, of: string, time: number, key: string): IndexEntry {
  return [index, `${of}\t${descending(time)}\t${key}`];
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
