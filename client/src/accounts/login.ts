// Signing in on somebody else's word: an OpenID provider's, or that of the app that Parlor is inside.

import type { Answer } from '@parlor/shared/answer';
import type { Me, SignedIn } from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/site';
import { endSession, hasSession, request, token } from '../page/session.ts';
import { recall, remember } from '../page/storage.ts';
import { enterSession } from './identity.ts';

const AWAY = 'sso';
const ANSWER_MS = 30_000;

export async function leaveForProvider(): Promise<Answer> {
  const begun = await request<{ url: string; secret: string }>('account/sso', { body: {} });
  if (!begun.ok) return begun;
  remember(AWAY, JSON.stringify({ secret: begun.secret, from: location.pathname + location.hash }));
  location.assign(begun.url);
  return begun;
}

/** Gives the page on which they pressed the button. */
export async function returnFromProvider(query: string): Promise<Answer<{ from: string }>> {
  const { secret, from } = JSON.parse(recall(AWAY) || '{}');
  if (!secret) return refusals.loginFailed;
  const session = await logIn({ query, secret });
  if (!session.ok) return session;
  remember(AWAY, '');
  return { ok: true, from };
}

/** At every visit, so that a shared computer follows whoever is signed in to the app. */
export async function followApp(): Promise<void> {
  const session = await logIn({});
  if (session.ok || !['no-account', 'suspended'].includes(session.code) || !hasSession()) return;
  const shown = token();
  const me = await request<Me>('account');
  if (session.code !== 'suspended' && !(me.ok && me.noPassword)) return;
  await request('account/sign-out', { body: {}, ifSignedOut: 'nothing' });
  endSession(shown);
}

async function logIn(body: object): Promise<Answer> {
  const before = await request<Me>('account', { timeoutMs: ANSWER_MS });
  const session = await request<SignedIn>('account/login', { body, timeoutMs: ANSWER_MS });
  if (session.ok && session.token !== token())
    enterSession(session, before.ok ? before : { id: '', account: null, admin: false });
  return session;
}
