// What administrators do to players. Callers check the right to do it, and log it.

import { type Answer, OK, type Refusal, refuse } from '@parlor/shared/answer';
import type { GameInfo } from '@parlor/shared/game';
import { GUEST_NAME, readName } from '@parlor/shared/name';
import type { AdminRow, Page } from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/server';
import { cannotSuspend } from '@parlor/shared/refusals/site';
import type { PlayerRecord } from '../accounts/documents.ts';
import { BY_NAME, BY_WORD, isPlaceholder, sortKey } from '../accounts/documents.ts';
import { LINK_MS } from '../accounts/invitations.ts';
import { NO_PLAYER, nameTaken, newPlayer, ownerOf, removePlayer, savePlayer } from '../accounts/name-owners.ts';
import type { Passwords } from '../accounts/passwords.ts';
import { withPassword } from '../accounts/sessions.ts';
import { overallTally, setTally, statsOf } from '../accounts/stats.ts';
import { hashOf, issueToken, newId } from '../accounts/tokens.ts';
import type { LedgerContext } from '../documents/context.ts';
import { erase } from '../documents/deletion.ts';
import { keyOf, startingWith } from '../documents/indexes.ts';
import type { Transaction } from '../documents/ledger.ts';
import { hasTies, renameEverywhere } from '../documents/ties.ts';
import { BAD_CURSOR, PAGE_SIZE, summaryOf } from '../records/records.ts';

/** A figure that is left out stays as it is. */
export interface Correction {
  rounds?: number;
  won?: number;
  lost?: number;
  /** Also forget the game's bests, streaks and rating. */
  reset?: boolean;
}

type Changed = Answer<{ player: AdminRow }>;

export function unknownGame(game: string, games: readonly GameInfo[]): Refusal | null {
  const ids = games.map(({ id }) => id);
  return ids.includes(game)
    ? null
    : refuse('unknown-game', `There is no game “${game}”. The games are ${ids.join(', ')}.`);
}

export class Administration {
  readonly #context: LedgerContext;
  readonly #passwords: Passwords;

  constructor(context: LedgerContext, passwords: Passwords) {
    this.#context = context;
    this.#passwords = passwords;
  }

  /** Names that begin with the text, in order, then those with a later word that does. No text lists everyone. */
  async search(text: string, after = ''): Promise<Answer<Page<AdminRow>>> {
    const { ledger } = this.#context;
    const prefix = sortKey(text);
    const indexes = prefix ? [BY_NAME, BY_WORD] : [BY_NAME];
    const [from = '', reached = ''] = after
      ? Buffer.from(after, 'base64url').toString().split('\n')
      : [BY_NAME, prefix];
    if (!indexes.includes(from) || !reached.startsWith(prefix)) return BAD_CURSOR;

    const hits: { index: string; entry: string }[] = [];
    for (const index of indexes.slice(indexes.indexOf(from))) {
      const range = startingWith(prefix, PAGE_SIZE + 1 - hits.length);
      const entries = await ledger.store.range(index, index === from ? { ...range, after: reached } : range);
      hits.push(...entries.map((entry) => ({ index, entry })));
      if (hits.length > PAGE_SIZE) break;
    }
    const ids = new Set(hits.slice(0, PAGE_SIZE).map(({ entry }) => keyOf(entry)));
    const rows = (await ledger.getAll('player', [...ids])).map(rowOf);
    const last = hits.length > PAGE_SIZE ? hits[PAGE_SIZE - 1] : undefined;
    return { ok: true, rows, next: last ? Buffer.from(`${last.index}\n${last.entry}`).toString('base64url') : null };
  }

  async add(typed: string): Promise<Changed> {
    const read = readName(typed);
    if (!read.ok) return read;
    const now = this.#context.clock.now();
    const player = newPlayer(newId(now), read.name, 'imported', now);
    return this.#context.ledger.transact(async (transaction) => {
      const taken = await nameTaken(transaction, player.name, player.id);
      if (taken) return taken;
      await savePlayer(transaction, player);
      return { ok: true, player: rowOf(player) };
    });
  }

  async rename(id: string, typed: string): Promise<Changed> {
    const read = readName(typed);
    if (!read.ok) return read;
    let from = '';
    const changed = await this.#change(id, (player, transaction) => {
      from = player.name;
      if (player.status === 'guest') player.replacedName ??= player.name;
      player.name = read.name;
      player.suspendedAs &&= read.name;
      return nameTaken(transaction, read.name, id);
    });
    if (changed.ok) await renameEverywhere(this.#context, { player: id, from, to: read.name });
    return changed;
  }

  async correct(id: string, game: string, correction: Correction): Promise<Changed> {
    return (
      unknownGame(game, this.#context.games) ??
      this.#change(id, async (player) => {
        const now = statsOf(player, game);
        const { rounds = now.rounds, won = now.won, lost = now.lost, reset } = correction;
        if (rounds < won + lost) return refusals.badFiguresSum({ rounds, won, lost });
        if (reset) delete player.games[game];
        setTally(player, game, { rounds, won, lost, drawn: rounds - won - lost });
        if (rounds === 0 && !statsOf(player, game).skill) delete player.games[game];
        return null;
      })
    );
  }

  async remove(id: string): Promise<Changed> {
    const { ledger, clock } = this.#context;
    const unrecorded = (await hasTies(this.#context, id)) ? newPlayer(id, GUEST_NAME, 'guest', clock.now()) : null;
    const removed = await ledger.transact(async (transaction) => {
      const player = (await transaction.get('player', id)) ?? unrecorded;
      if (player) await removePlayer(transaction, player, clock.now());
      return player;
    });
    if (!removed) return NO_PLAYER;
    await erase(this.#context, id);
    return { ok: true, player: rowOf(removed) };
  }

  /** Someone who has no record gets one, so that they can be found again by `name`. */
  suspend(id: string, suspended: boolean, name = GUEST_NAME): Promise<Changed> {
    const { ledger, clock } = this.#context;
    const read = readName(name);
    return ledger.transact(async (transaction) => {
      const player = await transaction.get('player', id);
      if (!player && (!suspended || (await transaction.get('removal', id))?.account)) return NO_PLAYER;
      if (suspended && player?.account?.admin) return cannotSuspend;
      const now = clock.now();
      const known = player ?? {
        ...newPlayer(id, GUEST_NAME, 'guest', now),
        suspendedAs: read.ok ? read.name : GUEST_NAME,
      };
      // A guest's record expires by `activeAt`, and would take the suspension with it.
      const changed: PlayerRecord = suspended
        ? { ...known, suspended, ...(known.status === 'guest' && { activeAt: now }) }
        : { ...known, suspended: undefined, suspendedAs: undefined };
      if (!suspended && isPlaceholder(known)) await transaction.remove('player', id);
      else await savePlayer(transaction, changed);
      return { ok: true, player: { ...rowOf(known), suspended: changed.suspended } };
    });
  }

  /** Replaces any earlier link of this player's. */
  async issueLink(id: string): Promise<Answer<{ secret: string; expiresAt: number }>> {
    const secret = issueToken(id);
    const expiresAt = this.#context.clock.now() + LINK_MS;
    const changed = await this.#change(id, (player, transaction) => {
      player.link = { hash: hashOf(secret), expiresAt };
      return nameTaken(transaction, player.name, id);
    });
    return changed.ok ? { ok: true, secret, expiresAt } : changed;
  }

  /** The name's owner keeps their record, but not their password or sessions: anyone could have claimed it. */
  async appoint(typed: string, password: string): Promise<Answer<{ name: string; existed: boolean }>> {
    const { ledger, clock } = this.#context;
    const read = readName(typed);
    if (!read.ok) return read;
    const hashed = await this.#passwords.hash(password, 'command line');
    if (!hashed.ok) return hashed;
    const now = clock.now();
    return ledger.transact(async (transaction) => {
      const owner = await ownerOf(transaction, read.name);
      const player = withPassword(owner ?? newPlayer(newId(now), read.name, 'registered', now), hashed.hash);
      player.account.admin = true;
      delete player.suspended;
      await savePlayer(transaction, player);
      return { ok: true, name: player.name, existed: owner !== null };
    });
  }

  /** Leaves an ordinary account. */
  dismiss(name: string): Promise<Answer> {
    return this.#context.ledger.transact(async (transaction) => {
      const player = await ownerOf(transaction, name);
      if (!player?.account?.admin) return refuse('unknown-player', `There is no administrator named “${name}”.`);
      player.account.admin = false;
      await savePlayer(transaction, player);
      return OK;
    });
  }

  #change(
    id: string,
    edit: (player: PlayerRecord, transaction: Transaction) => Promise<Refusal | null>,
  ): Promise<Changed> {
    return this.#context.ledger.transact(async (transaction) => {
      const player = await transaction.get('player', id);
      if (!player) return NO_PLAYER;
      const refusal = await edit(player, transaction);
      if (refusal) return refusal;
      await savePlayer(transaction, player);
      return { ok: true, player: rowOf(player) };
    });
  }
}

function rowOf(player: PlayerRecord): AdminRow {
  const { activeAt, account, suspended, suspendedAs: name = player.name } = player;
  return { ...summaryOf(player), name, ...overallTally(player), admin: account?.admin ?? false, suspended, activeAt };
}
