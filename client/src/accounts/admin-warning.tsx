import * as t from '@parlor/shared/messages/admin';
import type { VNode } from 'preact';

export function LastAdminWarning(): VNode {
  return <p class="error">{t.lastAdmin({ command: <code>parlor admin add</code> })}</p>;
}
