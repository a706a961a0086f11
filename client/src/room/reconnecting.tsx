import * as t from '@parlor/shared/messages/room';
import type { VNode } from 'preact';
import { state } from '../page/session.ts';

export function Reconnecting(): VNode | null {
  if (state.value.status !== 'reconnecting') return null;
  return (
    <p class="reconnecting" role="alert">
      {t.reconnecting}
    </p>
  );
}
