// A room's address: the door, and whatever is behind it.

import { readCode } from '@parlor/shared/code';
import * as t from '@parlor/shared/messages/room';
import * as refusals from '@parlor/shared/refusals/room';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { arrive, leave, useFollowSignIn } from './member/entry.ts';
import { canHostOnTv, viewerOf } from './member/viewer.ts';
import { route } from './page/router.ts';
import { disconnect, state } from './page/session.ts';
import { stepOut } from './room/call-back.tsx';
import { Invitation } from './room/invitation.tsx';
import { Room } from './room/room.tsx';
import { Button } from './ui/button.tsx';
import { lazy } from './ui/lazy.tsx';
import { isAboutName } from './ui/name-field.tsx';
import { Notice } from './ui/notice.tsx';
import { Opening } from './ui/waiting.tsx';

const Refused = lazy(() => import('./room/refused.tsx'));
const Tv = lazy(() => import('./tv/index.tsx'));

export function RoomRoute({ typed, tv }: { typed: string; tv: boolean }): VNode {
  const code = readCode(typed);
  if (code) return <Door code={code} tv={tv} />;
  return <Refused code={typed} tv={tv} reason={refusals.roomUnknownLink} />;
}

function Door({ code, tv }: { code: string; tv: boolean }): VNode {
  const { status, reason, room, you, audience } = state.value;
  useLayoutEffect(() => {
    void arrive(code, tv);
    return tv ? disconnect : stepOut;
  }, [code, tv]);
  useFollowSignIn(code, tv);

  // Once a name is wanted, the form stays up through every attempt, and shows their refusals itself.
  const inviting = useRef(false);
  if (status === 'closed' && isAboutName(reason)) inviting.current = true;
  if (status === 'live' || status === 'knocking') inviting.current = false;

  if (status === 'knocking') {
    return (
      <Notice title={t.waitingForHost} message={t.oneByOne}>
        <Button onClick={() => leave(code)}>{t.stopWaiting}</Button>
      </Notice>
    );
  }
  if (room && (status === 'live' || status === 'reconnecting')) {
    const viewer = viewerOf(room, you, audience, tv);
    const hosted = route.value.query.has('tv') && canHostOnTv(viewer);
    return tv || hosted ? <Tv viewer={{ ...viewer, tv: true }} /> : <Room viewer={viewer} />;
  }
  if (inviting.current) return <Invitation code={code} />;
  if (status === 'closed' && reason) return <Refused code={code} tv={tv} reason={reason} />;
  return <Opening />;
}
