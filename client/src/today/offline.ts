// Getting ready for having no network, and catching up afterwards. The page loads this once it is idle.

import { LANGUAGE } from '@parlor/shared/messages/languages';
import type { ServerInfo } from '@parlor/shared/protocol';
import { effect } from '@preact/signals';
import { OWN_BUILD } from '../page/meta.ts';
import { href, route } from '../page/router.ts';
import { awaitsServer, offline, request } from '../page/session.ts';
import { reloadOnce } from '../ui/reload.ts';
import { keepTodaysBoards } from './kept-boards.ts';

const RETRY_MS = 5000;

/** Reloading these loses nothing. Other pages reload when their socket or a missing chunk says so. */
const isAtRest = (): boolean => /^(today|$)/.test(route.peek().path);

/** Runs from a failure until `catchUp` has its answer. Another request that gets through says nothing of the release. */
let retrying: ReturnType<typeof setInterval> | undefined;

async function catchUp(): Promise<void> {
  if (document.hidden) return;
  const info = await request<ServerInfo>('info', { timeoutMs: RETRY_MS });
  if (!info.ok) return;
  clearInterval(retrying);
  retrying = undefined;
  const isKept = awaitsServer.peek();
  if (info.build !== OWN_BUILD ? isKept || isAtRest() : isKept && !isAtRest()) return reloadOnce();
  awaitsServer.value = false;
  if (isAtRest()) await keepTodaysBoards();
}

export function prepareForOffline(): void {
  // On plain HTTP there is none.
  navigator.serviceWorker?.register(href(`sw.js?lang=${LANGUAGE}`)).catch(() => {});

  void catchUp();
  for (const event of ['online', 'visibilitychange']) addEventListener(event, catchUp);
  effect(() => {
    if (offline.value) retrying ??= setInterval(catchUp, RETRY_MS);
  });
}
