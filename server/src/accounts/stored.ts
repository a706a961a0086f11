import { OVERALL } from '@parlor/shared/records';
import { z } from 'zod';
import type { Declarations } from '../documents/declaration.ts';
import { ascending, descending } from '../documents/indexes.ts';
import type { IndexEntry } from '../store/players.ts';
import type { AccountDocuments, PlayerRecord } from './documents.ts';
import { BY_NAME, BY_WORD, boardIndex, isPlaceholder, sortKey } from './documents.ts';
import { endLogin, LOGIN_MS } from './logins.ts';
import { savePlayer } from './name-owners.ts';
import { overallTally, ratingOf } from './stats.ts';
import { FORGET_FAILURES_MS } from './throttle.ts';

export const STORED_PLAYERS: Declarations<keyof AccountDocuments> = {
  // Deleted by the commit that begins a player's erasure. A guest's record is not handed over: ratings cannot be added
  // up, and a player could sign in only after the matches that went well.
  player: {
    migrations: [(player) => ({ ...player, replacedName: null, look: null }), playerToFormat3],
    retiredIndexes: ['former-name'],
    entries: playerEntries,
    counts: (player) => ({ players: isPlaceholder(player) ? 0 : 1, ...overallTally(player) }),
    backup: {
      shape: { id: z.string(), name: z.string(), games: z.object({}) },
      restore: (transaction, _key, player) => savePlayer(transaction, player),
    },
    expiry: {
      since: ({ status, activeAt }) => (status === 'guest' ? activeAt : null),
      lasts: ({ guestMs }) => guestMs,
    },
    ties: [],
  },
  name: { backup: null, expiry: null, ties: [] },
  login: {
    backup: null,
    expiry: { since: ({ vouchedAt }) => vouchedAt ?? null, lasts: () => LOGIN_MS, expire: endLogin },
    ties: [],
  },
  invitation: {
    backup: { shape: { expiresAt: z.number() }, isIncidental: () => true },
    expiry: { since: ({ expiresAt }) => expiresAt, lasts: () => 0 },
    ties: [],
  },
  failures: { backup: null, expiry: { since: ({ lastAt }) => lastAt, lasts: () => FORGET_FAILURES_MS }, ties: [] },
  identityChanges: { backup: null, expiry: null, ties: [] },
};

function playerToFormat3({
  formerNames: _formerNames,
  recent,
  ...player
}: Record<string, unknown>): Record<string, unknown> {
  return { ...player, recent: (recent as { deleted?: true }[]).filter(({ deleted }) => !deleted) };
}

function playerEntries(player: PlayerRecord): IndexEntry[] {
  const { id } = player;
  const name = sortKey(player.suspendedAs ?? player.name);
  const entries: IndexEntry[] = [[BY_NAME, `${name}\t${Number(player.status === 'guest')}\t${id}`]];
  for (const space of name.matchAll(/ /g)) entries.push([BY_WORD, `${name.slice(space.index + 1)}\t${id}`]);

  for (const [game, { won, rounds }] of [...Object.entries(player.games), [OVERALL, overallTally(player)] as const]) {
    // Of equal wins, those from fewer rounds come first.
    if (rounds > 0) entries.push([boardIndex(game, 'won'), `${descending(won)}${ascending(rounds)}\t${id}`]);
  }
  for (const [game, { skill }] of Object.entries(player.games)) {
    if (skill) entries.push([boardIndex(game, 'rating'), `${descending(ratingOf(skill))}\t${id}`]);
  }
  return entries;
}
