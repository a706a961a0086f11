// Someone who goes from a room to a match, a profile or the leaderboards stays in it, and is called back to play.

import * as t from '@parlor/shared/messages/room';
import type { Role } from '@parlor/shared/protocol';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { href, navigate, route } from '../page/router.ts';
import { client, disconnect, savedName, state } from '../page/session.ts';
import { recall, remember } from '../page/storage.ts';
import { useWakeLock } from './device.ts';

/** The room, and the latest round at the time. It outlasts a reload. */
interface RoomLeft {
  code: string;
  as: Role;
  round?: number;
}

function isRecordPath(path: string): boolean {
  return /^(m\/|p\/|leaderboards$)/.test(path);
}

/** When a room's screen goes. */
export function stepOut(): void {
  const { status, room, you } = state.peek();
  if (room && (status === 'live' || status === 'reconnecting') && isRecordPath(route.peek().path)) {
    note({ code: room.code, as: you ? 'player' : 'watcher', round: room.match?.round });
  } else disconnect();
}

const roomLeft = signal<RoomLeft | null>(JSON.parse(recall('errand', 'sessionStorage') ?? 'null'));

function note(next: RoomLeft | null): void {
  roomLeft.value = next;
  remember('errand', JSON.stringify(next), 'sessionStorage');
}

export function CallBack({ path }: { path: string }): VNode | null {
  const away = roomLeft.value;
  const browsing = isRecordPath(path);
  useLayoutEffect(() => {
    if (!away) return;
    if (!browsing) {
      note(null);
      if (path !== `r/${away.code}`) disconnect();
    } else if (state.peek().status === 'idle') {
      void client().join({ code: away.code, as: away.as, name: savedName() || undefined, resume: true });
    }
  }, [away, browsing]);
  const { status } = state.value;
  return away && browsing && (status === 'live' || status === 'reconnecting') ? <StillInRoom {...away} /> : null;
}

function StillInRoom({ code, round }: RoomLeft): VNode {
  const match = state.value.room?.match;
  const called = match && !match.finished && match.round !== round;
  useWakeLock();
  useEffect(() => {
    if (called) navigate(`r/${code}`);
  }, [called, code]);
  return (
    <aside class="call-back" aria-label={t.yourRoom}>
      <p>{t.calledBack}</p>
      <a class="button" href={href(`r/${code}`)}>
        {t.backToRoom({ code })}
      </a>
    </aside>
  );
}
