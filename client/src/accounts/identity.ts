// Who this browser is, and what signing in and out do to what it remembers.

import { nameKey } from '@parlor/shared/name';
import type { Me, Profile, SignedIn } from '@parlor/shared/records';
import { hasSession, saveLook, saveName, setGuestAside, setToken } from '../page/session.ts';
import { checkHosting } from '../page/site.ts';
import { recall, remember } from '../page/storage.ts';
import { type Fetched, useAnswer } from '../ui/use-answer.ts';

export function useMe(): Fetched<Me> {
  return useAnswer<Me>('account');
}

export function useProfile(id: string | null): Fetched<{ profile: Profile }> {
  return useAnswer(id === null ? null : `players/${encodeURIComponent(id)}`);
}

export function enterSession(session: SignedIn, before: Me): void {
  if (before.id !== session.id) {
    if (before.account === null && !hasSession()) setGuestAside();
    saveLook(null);
  }
  saveName(session.account ?? '');
  remember(deviceKey(session.account ?? ''), session.device);
  setToken(session.token);
  checkHosting();
}

export function deviceFor(name: string): string | undefined {
  return recall(deviceKey(name)) ?? undefined;
}

function deviceKey(name: string): string {
  return `device.${nameKey(name)}`;
}
