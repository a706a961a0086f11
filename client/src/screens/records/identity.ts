// Who this browser is, and what signing in and out do to what it remembers.

import { nameKey } from '@parlor/shared/name';
import type { Me, Profile, SignedIn } from '@parlor/shared/records';
import { useEffect, useMemo } from 'preact/hooks';
import {
  endSession,
  hasSession,
  saveLook,
  saveName,
  setGuestAside,
  setToken,
  storedToken,
  token,
} from '../../session.ts';
import { recall, remember } from '../../storage.ts';
import { toast } from '../../ui/toast.tsx';
import { type Fetched, useAnswer } from './use-answer.ts';

/** A session that was ended elsewhere turns back into a guest. */
export function useMe(): Fetched<Me> {
  const shown = useMemo(token, [storedToken.value]);
  const { answer, reload } = useAnswer<Me>('account', shown);
  const ended = answer?.ok === false && answer.code === 'signed-out';
  useEffect(() => {
    if (!ended) return;
    endSession(shown);
    toast(answer.message);
  }, [answer]);
  return { answer: ended ? undefined : answer, reload };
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
}

export function deviceFor(name: string): string | undefined {
  return recall(deviceKey(name)) ?? undefined;
}

function deviceKey(name: string): string {
  return `device.${nameKey(name)}`;
}
