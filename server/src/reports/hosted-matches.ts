// What only a match's host may do: list it, read it for a report, and delete it.

import { type Answer, OK } from '@parlor/shared/answer';
import type { HostedMatch } from '@parlor/shared/class-report';
import type { MatchPage, Page } from '@parlor/shared/records';
import * as roomRefusals from '@parlor/shared/refusals/room';
import * as refusals from '@parlor/shared/refusals/server';
import type { LedgerContext } from '../documents/context.ts';
import { deleteDocument } from '../documents/deletion.ts';
import { keyOf, startingWith } from '../documents/indexes.ts';
import { isOwner } from '../groups/access.ts';
import type { StoredMatch } from '../records/documents.ts';
import { HOSTED } from '../records/documents.ts';
import { BAD_CURSOR, isKept, mayOpen, PAGE_SIZE, pageOf } from '../records/records.ts';

const CURSOR = /^[0-9a-z]+\.[\w-]+$/;

export class HostedMatches {
  readonly #context: LedgerContext;

  constructor(context: LedgerContext) {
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

  async get(hostId: string, id: string): Promise<Answer<{ match: MatchPage; classId?: string }>> {
    const found = await this.#find(hostId, id);
    return found.ok ? { ...found, match: pageOf(found.match, hostId) } : found;
  }

  async remove(hostId: string, id: string): Promise<Answer> {
    const found = await this.#find(hostId, id);
    if (found.ok) await deleteDocument(this.#context, 'match', id);
    return found.ok ? OK : found;
  }

  async #find(hostId: string, id: string): Promise<Answer<{ match: StoredMatch; classId?: string }>> {
    const match = await this.#context.ledger.get('match', id);
    if (!match || !isKept(match.finishedAt, this.#context)) return refusals.unknownMatch;
    // A lesson is for whoever teaches its class now.
    const group = match.groupId ? await this.#context.ledger.get('group', match.groupId) : null;
    if (group?.kind === 'class' && isOwner(group, hostId)) return { ok: true, match, classId: group.id };
    if (!mayOpen(match, hostId)) return refusals.unknownMatch;
    return match.hostId === hostId && group?.kind !== 'class' ? { ok: true, match } : roomRefusals.notHost;
  }
}

function summaryOf({ id, game, finishedAt, rounds, seats, ...match }: StoredMatch): HostedMatch {
  const players = seats.filter((seat) => !seat.bot && !seat.isTeam && !seat.removed).length;
  return { id, game, finishedAt, rounds, players, private: match.private ?? false };
}
