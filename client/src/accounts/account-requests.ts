// Changes to an account cannot simply be sent twice: the first may have ended the token or used up the link. So when an
// answer is lost, each has a way to find out what happened.

import { type Answer, OK, type Refusal } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/account';
import type { Me, SignedIn } from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/account';
import { request } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { deviceFor } from './identity.ts';

const ANSWER_MS = 8000;
/** The request may still be on its way, or the line may be back in a moment. */
const WAITS_MS = [0, 1000, 3000];

const NOT_DONE = refusals.unavailableNotDone;
const NOT_KNOWN = refusals.offlineNotKnown;

function ask<T extends object>(path: string, body?: object): Promise<Answer<T>> {
  // Here `signed-out` may mean that the change has worked.
  return request<T>(path, { body, timeoutMs: ANSWER_MS, ifSignedOut: 'nothing' });
}

function isLost(answer: Answer): boolean {
  return !answer.ok && (answer.code === 'offline' || answer.code === 'unavailable');
}

interface Change<T extends object> {
  send(): Promise<Answer<T>>;
  /** A harmless request, and whether its answer shows that the change has been made. */
  probe(): Promise<Answer>;
  isMade(probed: Answer): boolean;
  /** Stands in for the answer that was lost. */
  recover(): Promise<Answer<T>>;
  /** How the server refuses this change if an earlier press has made it. */
  repeated?: string;
}

async function change<T extends object>({ send, probe, isMade, recover, repeated }: Change<T>): Promise<Answer<T>> {
  const answer = await send();
  if (answer.ok || !(isLost(answer) || answer.code === repeated)) return answer;
  if (isLost(answer)) toast(t.findingOut);
  let verdict = NOT_KNOWN;
  for (const wait of WAITS_MS) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    const probed = await probe();
    if (isMade(probed)) {
      const recovered = await recover();
      if (!isLost(recovered)) return recovered;
      verdict = NOT_KNOWN;
    } else if (!isLost(answer)) return answer;
    else verdict = isLost(probed) ? NOT_KNOWN : NOT_DONE;
  }
  return verdict;
}

const whoAmI = () => ask<Me>('account');
const refusedAs = (code: string) => (answer: Answer) => !answer.ok && answer.code === code;

export function signIn(name: string, password: string): Promise<Answer<SignedIn>> {
  return ask('account/sign-in', { name, password, device: deviceFor(name) });
}

/** A password that does not work was set by some other request than this one. */
async function signInOr(refusal: Refusal, name: string, password: string): Promise<Answer<SignedIn>> {
  const session = await signIn(name, password);
  return refusedAs('wrong-password')(session) ? refusal : session;
}

export function claim(name: string, password: string, invitation?: string): Promise<Answer<SignedIn>> {
  return change({
    send: () => ask<SignedIn>('account/claim', { name, password, invitation }),
    probe: whoAmI,
    isMade: (me) => 'account' in me && me.account !== null,
    recover: () => signInOr(refusals.hasAccountEarlier, name, password),
    repeated: 'has-account',
  });
}

export function changePassword(me: Me, password: string, newPassword: string): Promise<Answer<SignedIn>> {
  return change({
    send: () => ask<SignedIn>('account/password', { password, newPassword }),
    probe: whoAmI,
    isMade: refusedAs('signed-out'),
    recover: () => signInOr(refusals.signedOutChanged, me.account ?? '', newPassword),
    repeated: 'signed-out',
  });
}

export function setPasswordByLink(secret: string, name: string, password: string): Promise<Answer<SignedIn>> {
  return change({
    send: () => ask<SignedIn>('account/use-link', { secret, password }),
    probe: () => ask('account/read-link', { secret }),
    isMade: refusedAs('bad-link'),
    recover: () => signInOr(refusals.badLinkUsed, name, password),
    repeated: 'bad-link',
  });
}

export function signOut(everywhere: boolean): Promise<Answer> {
  return change({
    send: () => ask('account/sign-out', { everywhere }),
    probe: whoAmI,
    isMade: refusedAs('signed-out'),
    recover: async () => OK,
  });
}

export function deleteAccount(me: Me, password: string): Promise<Answer> {
  return change({
    send: () => ask('account/delete', { password }),
    probe: () => ask(`players/${me.id}`),
    isMade: refusedAs('unknown-player'),
    recover: async () => OK,
    repeated: 'signed-out',
  });
}
