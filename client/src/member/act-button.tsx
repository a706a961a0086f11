import type { Action } from '@parlor/shared/protocol';
import type { ComponentProps, VNode } from 'preact';
import { Button } from '../ui/button.tsx';
import { useAttempt } from '../ui/use-attempt.ts';
import { act } from './act.ts';

/** Sends one command, and no second one until that is answered. */
export function ActButton({ action, ...button }: ComponentProps<typeof Button> & { action: Action }): VNode {
  const { busy, attempt } = useAttempt();
  return <Button {...button} aria-busy={busy} onClick={() => attempt(() => act(action))} />;
}
