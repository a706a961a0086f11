import type { Refusal } from '@parlor/shared/answer';
import type { Role } from '@parlor/shared/protocol';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { href } from '../../router.ts';
import { savedName } from '../../session.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { arrive, enter, forget } from './entry.ts';
import { isAboutName } from './name-field.tsx';

/** Nothing that the reader does will get them in. */
const FINAL: Record<string, string> = {
  'room-unknown': 'No such room',
  'room-expired': 'This room is closed',
};

const PASSING: Record<string, string> = {
  removed: 'You were removed',
  'turned-away': 'Not this time',
  displaced: 'Playing somewhere else',
  'room-full': 'This room is full',
  'room-locked': 'This room is locked',
  left: 'You have left this room',
  'signed-out': 'Signed out',
};

const RETRY: Record<string, string> = {
  displaced: 'Play here',
  'turned-away': 'Ask again',
  'signed-out': 'Go on as a guest',
};

/** Why this tab is not in the room, and the way on. */
export function Refused({ code, tv, reason }: { code: string; tv: boolean; reason: Refusal }): VNode {
  const final = FINAL[reason.code];
  useEffect(() => {
    if (final || reason.code === 'removed') forget(code);
  }, [final, reason, code]);

  async function retry(as?: Role): Promise<void> {
    const answer = await (as ? enter(code, as, savedName()) : arrive(code, tv));
    if (!answer.ok && !isAboutName(answer)) toast(answer.message);
  }

  return (
    <Notice title={final ?? PASSING[reason.code] ?? 'You are not in the room'} message={reason.message}>
      {!final && (
        <Button kind="primary" big onClick={() => retry()}>
          {RETRY[reason.code] ?? 'Try again'}
        </Button>
      )}
      {reason.code === 'signed-out' && (
        <a class="button" href={href('account?sign-in')}>
          Sign in
        </a>
      )}
      {!tv && (reason.code === 'displaced' || reason.code === 'room-full') && (
        <Button icon="eye" onClick={() => retry('watcher')}>
          Watch
        </Button>
      )}
      <a class={final ? 'button primary big' : 'button quiet'} href={href('')}>
        Go home
      </a>
    </Notice>
  );
}
