// Getting this tab into a room, and out again.

import { type Answer, OK } from '@parlor/shared/answer';
import { isLanguage } from '@parlor/shared/language';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import * as t from '@parlor/shared/messages/room';
import { GUEST_NAME, readName } from '@parlor/shared/name';
import type { Role } from '@parlor/shared/protocol';
import { useLayoutEffect } from 'preact/hooks';
import { navigate, route } from '../page/router.ts';
import {
  becomeGuest,
  client,
  disconnect,
  guestToken,
  hasSession,
  request,
  saveCookie,
  savedLook,
  savedName,
  state,
  storedToken,
  token,
  tokenIsStale,
} from '../page/session.ts';
import { recall, remember } from '../page/storage.ts';
import { toast } from '../page/toast.tsx';
import { cancelLeaving, leaveLater } from './leave-later.ts';

/** Enough of a token to tell whose a seat is, and too little to use. */
const HOLDER_LENGTH = 6;

/** The role is kept by tab, so that a watching tab which reloads takes no seat. */
function roleIn(code: string): string | null {
  return recall(`role.${code}`, 'sessionStorage');
}

function roomPath(code: string, as: Role): string {
  return as === 'tv' ? `r/${code}/tv` : `r/${code}`;
}

/** Where the host's own window shows the TV, with their controls under it. */
export function hostedTvPath(code: string): string {
  return `r/${code}?tv`;
}

/** Resolves once in the room, or waiting at its door. */
export async function enter(code: string, as: Role, name?: string, resume = false): Promise<Answer> {
  if (as === 'player') cancelLeaving(code);
  if (tokenIsStale()) disconnect();
  const shown = token();
  const joined = client().join({
    code,
    as,
    name: name || undefined,
    look: savedLook(),
    guestToken: guestToken(),
    resume,
  });
  const knocking = client().until(({ status }) => status === 'knocking');
  const answer = await Promise.race([joined, knocking.then(() => OK)]);
  if (!answer.ok && answer.code === 'signed-out') {
    becomeGuest(shown);
    // The name was the account's. A guest who comes back has their own, and their record would take the other.
    return enter(code, as, name && (savedName() || name), resume);
  }
  if (!answer.ok) return answer;
  saveCookie();
  if (as !== 'tv') remember(`role.${code}`, as, 'sessionStorage');
  remember('lastRoom', roomPath(code, as), 'sessionStorage');
  if (as === 'player') remember('seatedIn', [code, Date.now(), token().slice(-HOLDER_LENGTH)].join());
  const path = roomPath(code, as);
  if (route.peek().path !== path) navigate(path, { replace: route.peek().path !== '' });
  return answer;
}

/** Asks `api/<path>` for a room, and plays in it. */
export async function enterGivenRoom(path: string, name: string, body?: object): Promise<Answer> {
  const shown = token();
  const room = await request<{ code: string }>(path, { method: 'POST', body, ifSignedOut: 'repeat' });
  if (!room.ok) return room;
  disconnect();
  return enter(room.code, 'player', (token() !== shown && savedName()) || name.trim() || GUEST_NAME);
}

/** Without a name, for a TV. */
export async function createRoom(as: Role, name?: string): Promise<Answer> {
  const read = name === undefined ? null : readName(name);
  if (read?.ok === false) return read;
  const created = await client().create(isLanguage(LANGUAGE) ? { language: LANGUAGE } : {});
  return created.ok ? enter(created.code, as, name) : created;
}

/**
 * On arriving at a room's address. Whoever has a seat there gets it back. A stranger is sent without a name, and so is
 * refused with `bad-name`, if the room exists.
 */
export function arrive(code: string, tv: boolean): Promise<Answer> {
  const { status, room } = state.peek();
  if (status === 'knocking' || (status === 'live' && room?.code === code)) return Promise.resolve(OK);
  if (tv) return enter(code, 'tv');
  const role = roleIn(code);
  if (role === 'watcher') return enter(code, 'watcher', savedName(), true);
  return enter(code, 'player', role ? savedName() : undefined);
}

/** When another tab signs in or changes the password, this one comes in again with the new token and keeps its seat. */
export function useFollowSignIn(code: string, tv: boolean): void {
  const { status, reason } = state.value;
  const wantsIn = status === 'live' || status === 'reconnecting' || reason?.code === 'signed-out';
  useLayoutEffect(() => {
    if (!wantsIn || !tokenIsStale() || !hasSession()) return;
    disconnect();
    void arrive(code, tv);
  }, [storedToken.value, wantsIn, reason, code, tv]);
}

/** About as long as an evening. */
const REMEMBER_ROOM_MS = 6 * 3_600_000;

/** The room that this tab wandered out of without leaving it, or else a tab that was closed, as a path. */
export function lastRoom(): string | null {
  const [code, at, holder] = (recall('seatedIn') ?? '').split(',');
  const isRecent = holder === token().slice(-HOLDER_LENGTH) && Date.now() - Number(at) < REMEMBER_ROOM_MS;
  return recall('lastRoom', 'sessionStorage') || (isRecent ? `r/${code}` : null);
}

export function forget(code: string): void {
  remember(`role.${code}`, '', 'sessionStorage');
  remember('lastRoom', '', 'sessionStorage');
  if (recall('seatedIn')?.startsWith(`${code},`)) remember('seatedIn', '');
}

/** How long to wait for the server to hear of a departure. After that it is told in the background. */
const LEAVE_MS = 3000;

export async function leave(code: string): Promise<void> {
  if (['live', 'knocking'].includes(state.peek().status)) {
    await Promise.race([client().leave(), new Promise((resolve) => setTimeout(resolve, LEAVE_MS))]);
  }
  const { you } = state.peek();
  forget(code);
  disconnect();
  if (you) {
    leaveLater(code, you.id);
    toast(t.leavingLater);
  }
  navigate('');
}
