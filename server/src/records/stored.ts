import { OK } from '@parlor/shared/answer';
import { DEFAULT_LANGUAGE } from '@parlor/shared/language';
import { FORMER_NAME, nameKey } from '@parlor/shared/name';
import type { Person, SeatView } from '@parlor/shared/room';
import { z } from 'zod';
import type { PlayerRecord } from '../accounts/documents.ts';
import type { LedgerContext } from '../documents/context.ts';
import { type Declarations, type Renaming, reaches, type Tie } from '../documents/declaration.ts';
import { deleteDocument } from '../documents/deletion.ts';
import { latestFirst } from '../documents/indexes.ts';
import type { IndexEntry } from '../store/players.ts';
import type { MatchDocuments, StoredMatch } from './documents.ts';
import { GROUP_MATCHES, HOSTED, PLAYED, PUBLIC_MATCHES } from './documents.ts';
import { ownRounds } from './own-rounds.ts';
import { roundKeys } from './rounds.ts';

const hosted: Tie = {
  index: HOSTED,
  // A private match is its host's report, which nobody else could delete, unless it is a group's.
  async erase(context, keys) {
    await deleteWhere(context, keys, (match) => match.private === true && !match.groupId);
    await context.ledger.update('match', keys, withoutHost);
  },
  async *export({ ledger }, keys) {
    for (const match of await ledger.getAll('match', keys)) yield { type: 'matchHosted', ...outline(match) };
  },
  async handOver({ ledger }, keys, _guest, hostId) {
    await ledger.update('match', keys, (match) => ({ ...match, hostId }));
    return OK;
  },
};

const played: Tie = {
  index: PLAYED,
  async erase(context, keys, player) {
    // One with other people in it is theirs too, and so is a lesson its teacher's.
    const isOnlyTheirs = ({ seats, hostId = player }: StoredMatch): boolean =>
      hostId === player && peopleOf(seats).every(({ id }) => id === player);
    await deleteWhere(context, keys, isOnlyTheirs);
    await context.ledger.update('match', keys, (match) => withSeatOf(match, player, anonymous));
  },
  async *export({ ledger }, keys, player, games) {
    for (const match of await ledger.getAll('match', keys)) {
      // Not their rank, which a private match keeps from them.
      const { rank: _rank, ...seat } = match.seats.find(({ id }) => id === player) ?? { rank: 0 };
      yield { type: 'matchPlayed', ...outline(match), seat };
      yield* ownRounds(ledger, match, player, games);
    }
  },
  // A seat in a public match stays with the record that it moved.
  async handOver({ ledger }, keys, guest, id) {
    await ledger.update('match', keys, (match) => {
      const isTaken = match.seats.some((seat) => seat.id === id);
      return match.private && !match.attemptAt && !isTaken
        ? withSeatOf(match, guest, (seat) => ({ ...seat, id }))
        : match;
    });
    return OK;
  },
  rename: ({ ledger }, keys, renaming) =>
    ledger.update('match', keys, (match) =>
      reaches(renaming, match.attemptAt ?? match.id)
        ? withSeatOf(match, renaming.player, (seat) => ({ ...seat, name: renamed(seat.name, renaming, match.private) }))
        : match,
    ),
};

export const STORED_MATCHES: Declarations<keyof MatchDocuments> = {
  match: {
    // Whoever has set homework opens its pages by the challenge, which may since have another owner.
    migrations: [({ onlookers, ...match }) => (match.attemptAt || !onlookers ? match : { ...match, onlookers })],
    entries: matchEntries,
    blobs: ({ id, rounds }) => roundKeys(id, rounds),
    backup: { shape: { finishedAt: z.number(), seats: z.array(z.object({ id: z.string() })) } },
    expiry: {
      since: ({ finishedAt }) => finishedAt,
      lasts: ({ matchMs }) => matchMs,
      retime: ({ ledger, matchMs }, { id, rounds, finishedAt }) =>
        ledger.store.expireBlobs(roundKeys(id, rounds), finishedAt + matchMs),
    },
    ties: [hosted, played],
    people: ({ id, seats, attemptAt, private: isPrivate }) =>
      isPrivate && !attemptAt ? peopleOf(seats).map((seat) => ({ id: seat.id, name: seat.name, at: `m/${id}` })) : [],
    erase: eraseMatch,
  },
};

/** The answers that were accepted in a lesson are the class's marks, and stay. */
export function withoutHost({ hostId: _hostId, list: _list, accepted, ...match }: StoredMatch): StoredMatch {
  return match.groupId ? { ...match, accepted } : match;
}

export function anonymous<Seat extends Person>(seat: Seat): Seat {
  return { ...seat, id: '', name: FORMER_NAME, registered: false };
}

/** In private, a name other than the one replaced stays: a teacher may have given it, and knows the pupil by it. */
export function renamed(name: string, { from, to }: Renaming, isPrivate = false): string {
  const isReplaced = [name, name.replace(/ \d+$/, '')].some((each) => nameKey(each) === nameKey(from));
  return isReplaced || !isPrivate ? to : name;
}

export function withSeatOf(match: StoredMatch, player: string, change: (seat: SeatView) => SeatView): StoredMatch {
  return { ...match, seats: match.seats.map((seat) => (seat.id === player ? change(seat) : seat)) };
}

function outline({ id, game, language, settings, startedAt, finishedAt, rounds }: StoredMatch): object {
  return { page: `m/${id}`, game, language, settings, startedAt, finishedAt, rounds };
}

function peopleOf(seats: SeatView[]): SeatView[] {
  return seats.filter((seat) => seat.id && !seat.bot && !seat.isTeam);
}

function matchEntries(match: StoredMatch, key: string): IndexEntry[] {
  const { game, language = DEFAULT_LANGUAGE, finishedAt, hostId } = match;
  const entries = peopleOf(match.seats).map((seat): IndexEntry => [PLAYED, `${seat.id}\t${key}`]);
  if (match.groupId) entries.push([GROUP_MATCHES, `${match.groupId}\t${key}`]);
  if (hostId) entries.push(latestFirst(HOSTED, hostId, finishedAt, key));
  if (!match.private && !match.attemptAt)
    entries.push(latestFirst(PUBLIC_MATCHES, `${game}\t${language}`, finishedAt, key));
  return entries;
}

async function deleteWhere(
  context: LedgerContext,
  keys: string[],
  goes: (match: StoredMatch) => boolean,
): Promise<void> {
  for (const match of await context.ledger.getAll('match', keys)) {
    if (goes(match)) await deleteDocument(context, 'match', match.id);
  }
}

/** Totals and ratings stay as they are, or a host could undo a defeat, and other people's wins. */
async function eraseMatch(context: LedgerContext, id: string): Promise<void> {
  const { ledger } = context;
  const match = await ledger.get('match', id);
  if (!match) return;
  for (const rules of context.matchRules) await rules.erase?.(context, match);
  const players = match.private ? [] : peopleOf(match.seats).map((seat) => seat.id);
  await ledger.update('player', players, (player) => withoutMatch(player, id));
  await ledger.erase('match', [id]);
}

function withoutMatch(player: PlayerRecord, id: string): PlayerRecord {
  for (const best of Object.values(player.games).flatMap(({ bests }) => Object.values(bests))) {
    if (best.matchId === id) Object.assign(best, { text: undefined, matchId: undefined });
  }
  return { ...player, recent: player.recent.filter((match) => match.id !== id) };
}
