// Who a token is, and what signing in and setting a password do to an account.

import type { Answer } from '@parlor/shared/answer';
import { OK } from '@parlor/shared/answer';
import type { Me, SignedIn } from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/server';
import { suspended } from '@parlor/shared/refusals/site';
import type { LedgerContext } from '../documents/context.ts';
import type { Reader } from '../documents/ledger.ts';
import { handOver } from '../documents/ties.ts';
import type { Pupil } from '../groups/documents.ts';
import type { Account, PlayerRecord } from './documents.ts';
import { ratingOf } from './stats.ts';
import { hashOf, holderOf, issueToken, isToken, newSecret } from './tokens.ts';

/** Beyond this many sessions, or devices, the oldest is forgotten. */
const MAX_SESSIONS = 20;

type AccountHolder = PlayerRecord & { account: Account };

/** Who a token is, as a room needs to know it. */
export interface Identity {
  id: string;
  /** The registered name. */
  account: string | null;
  look: number | null;
  /** The mean over the games in which they have one. */
  rating?: number;
  /** The guest who has signed in to this account, if they showed their token too. */
  guestId?: string;
  pupil?: Pick<Pupil, 'group' | 'name'>;
}

/** `player` is null for a guest who has yet to finish a match. */
export async function authenticate(
  reader: Reader,
  token: string,
): Promise<Answer<{ id: string; player: PlayerRecord | null; pupil: Pupil | null }>> {
  if (!isToken(token)) return refusals.badToken;
  const { id, issued } = holderOf(token);
  const player = await reader.get('player', id);
  // The guest token that claimed an account is just its first session, and ends like any other.
  const pupil = issued && !player?.account ? await reader.get('pupil', id) : null;
  const sessions = (player?.account ?? pupil)?.sessions;
  const hasEnded = sessions
    ? !sessions.includes(hashOf(token))
    : issued || (!player && (await reader.get('removal', id))?.account);
  if (hasEnded) return refusals.signedOut;
  return player?.suspended ? suspended : { ok: true, id, player, pupil };
}

export async function identify(reader: Reader, token: string, guestToken?: string): Promise<Answer<Identity>> {
  const who = await authenticate(reader, token);
  if (!who.ok) return who;
  const { id, account } = meOf(who.id, who.player);
  const identity = { ok: true, id, account, look: who.player?.look ?? null, ...meanRating(who.player) } as const;
  if (who.pupil) return { ...identity, pupil: { group: who.pupil.group, name: who.pupil.name } };
  const guestId = account !== null && guestToken ? await guestOf(reader, guestToken) : null;
  return guestId ? { ...identity, guestId } : identity;
}

/** Null for a pupil too, whose work stays with their class whoever signs in at their device. */
async function guestOf(reader: Reader, token: string): Promise<string | null> {
  const who = await authenticate(reader, token);
  return who.ok && !hasAccount(who.player) && !who.pupil ? who.id : null;
}

/** Gives an account what the guest who has signed in to it owns. */
export async function bringingBelongings(
  context: LedgerContext,
  guestToken: string,
  signingIn: Promise<Answer<SignedIn>>,
): Promise<Answer<SignedIn>> {
  const session = await signingIn;
  if (!session.ok) return session;
  const guestId = await guestOf(context.ledger, guestToken);
  const moved = guestId ? await handOver(context, guestId, session.id) : OK;
  return moved.ok ? session : moved;
}

function meanRating(player: PlayerRecord | null): Pick<Identity, 'rating'> {
  const ratings = Object.values(player?.games ?? {}).flatMap(({ skill }) => (skill ? ratingOf(skill) : []));
  return ratings.length > 0 ? { rating: Math.round(ratings.reduce((sum, each) => sum + each) / ratings.length) } : {};
}

export async function accountOf(reader: Reader, token: string): Promise<Answer<{ player: AccountHolder }>> {
  const who = await authenticate(reader, token);
  if (!who.ok) return who;
  return hasAccount(who.player) ? { ok: true, player: who.player } : refusals.noAccount;
}

export function hasAccount(player: PlayerRecord | null): player is AccountHolder {
  return player?.account !== undefined;
}

export function meOf(id: string, player: PlayerRecord | null): Me {
  if (!hasAccount(player)) return { id, account: null, admin: false };
  return {
    id,
    account: player.name,
    admin: player.account.admin,
    ...(!player.account.password && { noPassword: true }),
  };
}

/** Ends every session, device and link: whoever knew the old password is out. */
export function withPassword({ link: _link, ...player }: PlayerRecord, hash: string): AccountHolder {
  const account = { admin: false, ...player.account, password: hash, sessions: [], devices: [] };
  return { ...player, status: 'registered', account };
}

export function openSession(player: AccountHolder, given: { token?: string; device?: string } = {}): SignedIn {
  const { token = issueToken(player.id), device = newSecret() } = given;
  player.account.sessions = withNewest(player.account.sessions, hashOf(token));
  player.account.devices = withNewest(player.account.devices, hashOf(device));
  return { ...meOf(player.id, player), token, device };
}

function withNewest(hashes: string[], hash: string): string[] {
  return [hash, ...hashes.filter((other) => other !== hash)].slice(0, MAX_SESSIONS);
}
