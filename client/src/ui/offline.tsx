import * as t from '@parlor/shared/messages/ui';
import type { VNode } from 'preact';
import { href, route } from '../page/router.ts';
import { offline, state } from '../page/session.ts';

/** A room says so by itself. */
export function OfflineBar(): VNode | null {
  if (!offline.value || state.value.room) return null;
  return (
    <div class="offline-bar" role="status">
      {t.offline} {!route.value.path.startsWith('today') && <a href={href('today')}>{t.playOffline}</a>}
    </div>
  );
}
