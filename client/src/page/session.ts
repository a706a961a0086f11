// Who this browser is, and its two ways to the server: the socket and the HTTP API.

import type { Answer } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/room';
import * as refusals from '@parlor/shared/refusals/session';
import { signal } from '@preact/signals';
import { type ClientState, IDLE } from '../api/state.ts';
import { newToken } from '../api/token.ts';
import { isFromCache, meta } from './meta.ts';
import { PageClient } from './page-client.ts';
import { reword } from './reword.ts';
import { href, route } from './router.ts';
import { emptyTab, recall, remember } from './storage.ts';
import { toast } from './toast.tsx';

export const state = signal<ClientState>(IDLE);

/** The service worker gave this page, and it has not heard from the server since. */
export const awaitsServer = signal(isFromCache);

/** Whether the latest request went unanswered. */
export const offline = signal(isFromCache);
addEventListener('offline', () => {
  offline.value = true;
});

/** What this browser remembers of its player, and where a guest's is set aside while someone is signed in. */
const SET_ASIDE = { name: 'guestName', look: 'guestLook', token: 'guestToken' };
const IDENTITY_KEYS = Object.entries(SET_ASIDE).flat();

/** What the cookie holds. The server puts it in the page. */
let copy: Record<string, string | null> = Object.fromEntries(new URLSearchParams(meta('identity')));

/** Safari clears localStorage after a week away, even under a tab that is still open. */
function restoreIfCleared(): void {
  if (copy.token && !recall('token')) for (const key of IDENTITY_KEYS) remember(key, copy[key] ?? '');
}
restoreIfCleared();

/** Changes when someone signs in or out, in this tab or another. */
export const storedToken = signal(recall('token'));

function noticeToken(): void {
  const before = storedToken.value;
  const now = recall('token') ?? before;
  if (before && now && holderOf(before) !== before && holderOf(before) !== holderOf(now)) emptyTab();
  storedToken.value = now;
}

/** The same for all of a player's sessions. A guest's token stands for itself. */
export function holderOf(token: string): string {
  return /^parlor_[^_]+/.exec(token)?.[0] ?? token;
}

addEventListener('storage', noticeToken);
// A tab that slept may have missed the event.
addEventListener('visibilitychange', noticeToken);

let connection: { client: PageClient; token: string; unsubscribe(): void } | undefined;

export function token(): string {
  restoreIfCleared();
  const stored = recall('token');
  if (stored && /^[\w-]{20,128}$/.test(stored)) return stored;
  const fresh = newToken();
  remember('token', fresh);
  return fresh;
}

/** Connects on first use, so that pages outside a room hold no socket. */
export function client(): PageClient {
  if (!connection) {
    const client = new PageClient({ url: href(''), token: token() });
    const unsubscribe = client.show((shown) => {
      state.value = shown;
    });
    connection = { client, token: token(), unsubscribe };
  }
  return connection.client;
}

/** Drops the connection. A seat stays taken, and shows as away. */
export function disconnect(): void {
  connection?.unsubscribe();
  connection?.client.close();
  connection = undefined;
  state.value = IDLE;
}

/** Whether another tab has signed in or out since this one connected. */
export function tokenIsStale(): boolean {
  return connection !== undefined && connection.token !== token();
}

export function setToken(next: string): void {
  remember('token', next);
  disconnect();
  noticeToken();
  saveCookie();
}

export function saveCookie(): void {
  copy = Object.fromEntries(IDENTITY_KEYS.map((key) => [key, recall(key)]));
  void request('account/cookie', { body: copy });
}

/** The copy stays until another guest takes its place, so no order of events in two tabs can lose it. */
export function setGuestAside(): void {
  for (const [key, aside] of Object.entries(SET_ASIDE)) remember(aside, recall(key) ?? '');
}

/** Whether the token came from a password, as a guest's own never does. */
export function hasSession(): boolean {
  return token().startsWith('parlor_');
}

/** The guest who was here before someone signed in. */
export function guestToken(): string | undefined {
  return (hasSession() && recall(SET_ASIDE.token)) || undefined;
}

/** Brings back the guest who was set aside, or starts a new one, unless another tab has replaced the token already. */
export function endSession(ended: string): void {
  if (token() !== ended) {
    noticeToken();
    return;
  }
  // A guest who claimed a name is the account that has just been signed out.
  const guest = recall(SET_ASIDE.token) === ended ? null : recall(SET_ASIDE.token);
  for (const key of ['name', 'look'] as const) remember(key, (guest && recall(SET_ASIDE[key])) || '');
  remember('seatedIn', '');
  emptyTab();
  setToken(guest || newToken());
}

/** What every screen does when the server says that a token was signed out from elsewhere. */
export function becomeGuest(ended: string): void {
  const isNews = token() === ended;
  endSession(ended);
  if (isNews && !hasSession()) toast(t.guestHere);
}

/** Whether this browser has ever made or played anything. */
export function isReturning(): boolean {
  return Boolean(recall('known') || copy.token);
}

export function savedName(): string {
  return recall('name') ?? '';
}

export function saveName(name: string): void {
  remember('name', name);
}

export function savedLook(): number | undefined {
  const look = recall('look') ?? '';
  return /^\d\d?$/.test(look) ? Number(look) : undefined;
}

export function saveLook(look: number | null): void {
  remember('look', String(look ?? ''));
}

interface CallOptions {
  /** If the session turns out to have ended: go on as a guest, also ask again as one, or leave it to the caller. */
  ifSignedOut?: 'guest' | 'repeat' | 'nothing';
}

/** `fetch` for `api/<path>`, as this player. */
export async function callApi(
  path: string,
  { ifSignedOut = 'guest', ...init }: RequestInit & CallOptions = {},
): Promise<Response> {
  const shown = token();
  const response = await fetch(href(`api/${path}`), {
    ...init,
    headers: { ...init.headers, authorization: `Bearer ${shown}` },
  });
  // In a room, the room says so and offers to sign in again for the same seat.
  if (response.status !== 401 || ifSignedOut === 'nothing' || route.peek().path.startsWith('r/')) return response;
  if (
    (
      await response
        .clone()
        .json()
        .catch(() => null)
    )?.code !== 'signed-out'
  )
    return response;
  becomeGuest(shown);
  return ifSignedOut === 'repeat' ? callApi(path, init) : response;
}

interface RequestOptions extends CallOptions {
  /** POST when there is a body, GET otherwise. */
  method?: string;
  /** A Blob or File goes as it is, anything else as JSON. */
  body?: object;
  /** Without it, the wait is as long as the browser's. */
  timeoutMs?: number;
}

/** Calls `api/<path>` for its JSON. Never throws: a failure to get an answer is a refusal too. */
export async function request<T extends object = object>(
  path: string,
  {
    body,
    method = body ? 'POST' : 'GET',
    timeoutMs,
    ifSignedOut = method === 'GET' ? 'repeat' : 'guest',
  }: RequestOptions = {},
): Promise<Answer<T>> {
  const raw = body instanceof Blob;
  const abort = new AbortController();
  if (timeoutMs) setTimeout(() => abort.abort(), timeoutMs);
  try {
    const response = await callApi(path, {
      method,
      ifSignedOut,
      signal: abort.signal,
      headers: body && { 'content-type': raw ? 'application/octet-stream' : 'application/json' },
      body: raw ? body : JSON.stringify(body),
    });
    offline.value = false;
    const answer = await response.json().catch(() => null);
    if (answer?.ok === false) return reword(answer);
    if (response.ok && method !== 'GET') remember('known', 'yes');
    if (answer && response.ok) return { ok: true, ...answer };
    return refusals.unavailableStatus({ status: response.status });
  } catch {
    offline.value = true;
    return refusals.offlineRequest;
  }
}

// Someone signed in or out while the server was out of reach, and the cookie still holds the token before.
if (copy.token && copy.token !== token()) saveCookie();
