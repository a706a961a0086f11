// Players come and go through here, so that the owners of names and logins, and the list of identity changes keep step with them.

import type { Refusal } from '@parlor/shared/answer';
import { nameKey } from '@parlor/shared/name';
import type { PlayerStatus } from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/server';
import type { Reader, Transaction } from '../documents/ledger.ts';
import type { Login, PlayerRecord } from './documents.ts';
import { noteIdentityChange } from './identity-changes.ts';
import { hashOf } from './tokens.ts';

export const NO_PLAYER: Refusal = refusals.unknownPlayer;

export function newPlayer(id: string, name: string, status: PlayerStatus, now: number): PlayerRecord {
  const stats = { streak: 0, bestStreak: 0, games: {}, recent: [] };
  return { id, name, replacedName: null, look: null, status, since: now, activeAt: now, ...stats };
}

/** The registered or imported player of this name, never a guest. */
export async function ownerOf(reader: Reader, name: string): Promise<PlayerRecord | null> {
  const owner = await reader.get('name', nameKey(name));
  return owner && reader.get('player', owner.id);
}

/** Why the player with this id cannot own the name, if they cannot. */
export async function nameTaken(reader: Reader, name: string, id: string): Promise<Refusal | null> {
  const owner = await reader.get('name', nameKey(name));
  return owner && owner.id !== id ? refusals.nameTaken({ name }) : null;
}

export function loginKey({ issuer, subject }: Login): string {
  return hashOf(JSON.stringify([issuer, subject]));
}

export async function savePlayer(transaction: Transaction, player: PlayerRecord): Promise<void> {
  await retire(transaction, player.id, player);
  if (player.status !== 'guest') await transaction.put('name', nameKey(player.name), { id: player.id });
  const { login, vouchedAt } = player.account ?? {};
  if (login) await transaction.put('login', loginKey(login), { id: player.id, vouchedAt });
  await transaction.put('player', player.id, player);
}

/** Follow with `erase` once committed. */
export async function removePlayer(transaction: Transaction, player: PlayerRecord, at: number): Promise<void> {
  await dropPlayer(transaction, player.id);
  await transaction.put('removal', player.id, { at, account: player.status !== 'guest', erased: false });
}

async function dropPlayer(transaction: Transaction, id: string): Promise<void> {
  await retire(transaction, id, null);
  await transaction.remove('player', id);
}

/** Undoes what follows from the stored record, which `next` is about to replace. */
async function retire(transaction: Transaction, id: string, next: PlayerRecord | null): Promise<void> {
  const player = await transaction.get('player', id);
  if (next?.suspended && !player?.suspended) await noteIdentityChange(transaction, id);
  if (!player || player.status === 'guest') return;
  if (player.account?.login) await transaction.remove('login', loginKey(player.account.login));
  const isOutdated = (session: string) => next?.name !== player.name || !next.account?.sessions.includes(session);
  if (player.account?.sessions.some(isOutdated)) await noteIdentityChange(transaction, id);
  const key = nameKey(player.name);
  if ((await transaction.get('name', key))?.id === id) await transaction.remove('name', key);
}
