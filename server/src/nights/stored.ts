import { OK } from '@parlor/shared/answer';
import type { NightStanding } from '@parlor/shared/room';
import { z } from 'zod';
import type { LedgerContext } from '../documents/context.ts';
import { type Declarations, reaches, type Tie } from '../documents/declaration.ts';
import { deleteDocument } from '../documents/deletion.ts';
import { keysUnder } from '../documents/ties.ts';
import { anonymous } from '../records/stored.ts';
import type { IndexEntry } from '../store/players.ts';
import { NIGHT_OF_MATCH, NIGHTS_OF, type NightDocuments, type StoredNight } from './documents.ts';

const attended: Tie = {
  index: NIGHTS_OF,
  async erase(context, keys, player) {
    for (const night of await context.ledger.getAll('nightPage', keys)) {
      if (idsIn(night).every((id) => id === player)) await deleteDocument(context, 'nightPage', night.id);
    }
    await context.ledger.update('nightPage', keys, ({ hostId, ...night }) => {
      const removed = night.removed?.filter((id) => id !== player);
      return withStandingOf({ ...night, removed, ...(hostId !== player && { hostId }) }, player, anonymous);
    });
  },
  async *export({ ledger }, keys, player) {
    for (const { id, finishedAt, hostId, standings } of await ledger.getAll('nightPage', keys)) {
      const standing = standings.find((each) => each.id === player);
      yield { type: 'night', page: `n/${id}`, finishedAt, hosted: hostId === player, standing };
    }
  },
  // A place stays with the guest, as their seats in its matches do.
  async handOver({ ledger }, keys, guest, hostId) {
    await ledger.update('nightPage', keys, (night) => (night.hostId === guest ? { ...night, hostId } : night));
    return OK;
  },
  rename: ({ ledger }, keys, renaming) =>
    ledger.update('nightPage', keys, (night) =>
      reaches(renaming, night.id)
        ? withStandingOf(night, renaming.player, (each) => ({ ...each, name: renaming.to }))
        : night,
    ),
};

export const STORED_NIGHTS: Declarations<keyof NightDocuments> = {
  nightPage: {
    entries: (night, key) => [
      ...idsIn(night).map((id): IndexEntry => [NIGHTS_OF, `${id}\t${key}`]),
      ...night.matches.map((id): IndexEntry => [NIGHT_OF_MATCH, `${id}\t${key}`]),
    ],
    backup: {
      shape: { finishedAt: z.number(), matches: z.array(z.string()), standings: z.array(z.object({ id: z.string() })) },
    },
    expiry: { since: ({ finishedAt }) => finishedAt, lasts: ({ matchMs }) => matchMs },
    ties: [attended],
    erase: ({ ledger }, id) => ledger.erase('nightPage', [id]),
  },
};

/** A night goes with the last of its matches, or a host who deleted them all would leave its names on show. */
export async function eraseWithMatch(context: LedgerContext, match: { id: string }): Promise<void> {
  const { ledger } = context;
  for await (const keys of keysUnder(ledger, NIGHT_OF_MATCH, match.id)) {
    for (const { id, matches } of await ledger.getAll('nightPage', keys)) {
      const left = await ledger.getAll('match', matches);
      if (left.every((each) => each.id === match.id)) await deleteDocument(context, 'nightPage', id);
    }
  }
}

function idsIn({ hostId, standings, removed = [] }: StoredNight): string[] {
  const people = standings.filter(({ id, bot, isTeam }) => id && !bot && !isTeam).map(({ id }) => id);
  return [...new Set([...(hostId ? [hostId] : []), ...people, ...removed])];
}

function withStandingOf(
  night: StoredNight,
  player: string,
  change: (old: NightStanding) => NightStanding,
): StoredNight {
  return { ...night, standings: night.standings.map((each) => (each.id === player ? change(each) : each)) };
}
