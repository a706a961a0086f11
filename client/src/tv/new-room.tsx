import * as t from '@parlor/shared/messages/tv';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { createRoom } from '../member/entry.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { SignInToHost } from '../ui/site-links.tsx';
import { useAttempt } from '../ui/use-attempt.ts';
import { Opening } from '../ui/waiting.tsx';

/** `/tv`: an address short enough to type with a remote control, which opens a new room on the big screen. */
export default function NewTvRoom(): VNode {
  const { refusal, attempt } = useAttempt();
  const open = () => void attempt(() => createRoom('tv'));
  useEffect(open, []);
  if (!refusal) return <Opening />;
  return (
    <Notice title={t.noRoom} message={refusal.message}>
      {refusal.code === 'accounts-only' ? (
        <SignInToHost />
      ) : (
        <Button kind="primary" big onClick={open}>
          {t.tryAgain}
        </Button>
      )}
    </Notice>
  );
}
