// What only a match's host may do: list it, read it for a report, and delete it.

import { type Answer, OK } from '@parlor/shared/answer';
import type { HostedMatch } from '@parlor/shared/class-report';
import type { MatchPage, Page } from '@parlor/shared/records';
import * as roomRefusals from '@parlor/shared/refusals/room';
import * as refusals from '@parlor/shared/refusals/server';
import type { RecordsContext } from './context.ts';
import type { StoredMatch } from './documents.ts';
import { HOSTED, keyOf, startingWith } from './indexes.ts';
import type { Reader } from './ledger.ts';
import { roundKey } from './recording.ts';
import { BAD_CURSOR, isKept, mayOpen, PAGE_SIZE, pageOf } from './records.ts';
import { authenticate, hasAccount } from './sessions.ts';

const CURSOR = /^[0-9a-z]+\.[\w-]+$/;

export class HostedMatches {
  readonly #context: RecordsContext;

  constructor(context: RecordsContext) {
    this.#context = context;
  }

  /** The latest first. */
  async list(hostId: string, after?: string): Promise<Answer<Page<HostedMatch>>> {
    if (after && !CURSOR.test(after)) return BAD_CURSOR;
    const { ledger } = this.#context;
    const prefix = `${hostId}\t`;
    const range = { ...startingWith(prefix, PAGE_SIZE + 1), after: prefix + (after ?? '').replace('.', '\t') };
    const entries = await ledger.store.range(HOSTED, range);
    const matches = await ledger.getAll('match', entries.slice(0, PAGE_SIZE).map(keyOf));
    const rows = matches.filter((match) => isKept(match.finishedAt, this.#context)).map(summaryOf);
    const last = entries.length > PAGE_SIZE ? entries[PAGE_SIZE - 1] : undefined;
    return { ok: true, rows, next: last?.slice(prefix.length).replace('\t', '.') ?? null };
  }

  async get(hostId: string, id: string): Promise<Answer<{ match: MatchPage }>> {
    const found = await this.#find(this.#context.ledger, hostId, id);
    return found.ok ? { ok: true, match: pageOf(found.match, hostId) } : found;
  }

  /** Figures that a public match has moved stay as they are. */
  async remove(hostId: string, id: string): Promise<Answer> {
    const { ledger, clock } = this.#context;
    const found = await this.#find(ledger, hostId, id);
    if (!found.ok) return found;
    // The rounds go first: if this is cut short, the page is still there to be deleted again.
    for (let number = 1; number <= found.match.rounds; number++) {
      await ledger.store.putBlob({ key: roundKey(id, number), text: '', expiresAt: clock.now() + 1000 });
    }
    const { hostId: _hostId, onlookers: _onlookers, ...match } = found.match;
    await ledger.transact(async (transaction) => {
      const ids = match.private ? [] : match.seats.map((seat) => seat.id);
      await transaction.load('player', ids);
      for (const playerId of ids) {
        const player = await transaction.get('player', playerId);
        if (!player) continue;
        const recent = player.recent.map((each) => (each.id === id ? { ...each, deleted: true as const } : each));
        await transaction.put('player', playerId, { ...player, recent });
      }
      // A page that nobody may open stays behind, or a room that still holds the match could record it again.
      await transaction.put('match', id, { ...match, private: true, rounds: 0, seats: [], awards: [] });
    });
    return OK;
  }

  /** A guest who signs in takes their reports along, as they do their lists. */
  async follow(guestToken: string, accountId: string): Promise<void> {
    const { ledger } = this.#context;
    const guest = await authenticate(ledger, guestToken);
    if (!guest.ok || hasAccount(guest.player)) return;
    const range = startingWith(`${guest.id}\t`, PAGE_SIZE);
    let entries = await ledger.store.range(HOSTED, range);
    while (entries.length > 0) {
      const ids = entries.map(keyOf);
      await ledger.transact(async (transaction) => {
        await transaction.load('match', ids);
        for (const id of ids) {
          const match = await transaction.get('match', id);
          if (match?.hostId === guest.id) await transaction.put('match', id, { ...match, hostId: accountId });
        }
      });
      entries = await ledger.store.range(HOSTED, { ...range, after: entries.at(-1) ?? range.after });
    }
  }

  async #find(reader: Reader, hostId: string, id: string): Promise<Answer<{ match: StoredMatch }>> {
    const match = await reader.get('match', id);
    if (!match || !isKept(match.finishedAt, this.#context) || !mayOpen(match, hostId)) return refusals.unknownMatch;
    return match.hostId === hostId ? { ok: true, match } : roomRefusals.notHost;
  }
}

function summaryOf({ id, game, finishedAt, rounds, seats, ...match }: StoredMatch): HostedMatch {
  const players = seats.filter((seat) => !seat.bot && !seat.isTeam && !seat.removed).length;
  return { id, game, finishedAt, rounds, players, private: match.private ?? false };
}
