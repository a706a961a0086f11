import type { Refusal } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/room';
import type { Role } from '@parlor/shared/protocol';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { arrive, enter, forget } from '../member/entry.ts';
import { href } from '../page/router.ts';
import { savedName } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { isAboutName } from '../ui/name-field.tsx';
import { Notice } from '../ui/notice.tsx';

/** Nothing that the reader does will get them in. */
const FINAL: Record<string, string> = {
  'room-unknown': t.noSuchRoom,
  'room-expired': t.closed,
};

const PASSING: Record<string, string> = {
  removed: t.removed,
  'turned-away': t.turnedAway,
  displaced: t.displaced,
  'room-full': t.full,
  'room-locked': t.locked,
  left: t.youLeft,
  'signed-out': t.signedOut,
};

const RETRY: Record<string, string> = {
  displaced: t.playHere,
  'turned-away': t.askAgain,
  'signed-out': t.asGuest,
};

/** Why this tab is not in the room, and the way on. */
export default function Refused({ code, tv, reason }: { code: string; tv: boolean; reason: Refusal }): VNode {
  const final = FINAL[reason.code];
  const group = reason.code === 'pupils-only' && reason.params?.group;
  useEffect(() => {
    if (final || reason.code === 'removed') forget(code);
  }, [final, reason, code]);

  async function retry(as?: Role): Promise<void> {
    const answer = await (as ? enter(code, as, savedName()) : arrive(code, tv));
    if (!answer.ok && !isAboutName(answer)) toast(answer.message);
  }

  return (
    <Notice title={final ?? PASSING[reason.code] ?? t.notIn} message={reason.message}>
      {group && (
        <a class="button primary big" href={href(`g/${group}`)}>
          {t.signIn}
        </a>
      )}
      {!final && !group && (
        <Button kind="primary" big onClick={() => retry()}>
          {RETRY[reason.code] ?? t.tryAgain}
        </Button>
      )}
      {reason.code === 'signed-out' && (
        <a class="button" href={href('account?sign-in')}>
          {t.signIn}
        </a>
      )}
      {!tv && (reason.code === 'displaced' || reason.code === 'room-full') && (
        <Button icon="eye" onClick={() => retry('watcher')}>
          {t.watch}
        </Button>
      )}
      <a class={final ? 'button primary big' : 'button quiet'} href={href('')}>
        {t.goHome}
      </a>
    </Notice>
  );
}
