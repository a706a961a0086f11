import { href } from '../page/router.ts';
import { recall, remember } from '../page/storage.ts';

const AT_MOST_EVERY_MS = 30_000;
const RETRY_MS = 2000;

let waiting = false;

/** Reloads as soon as the server answers. Never twice in quick succession, so that a lasting fault cannot loop. */
export async function reloadOnce(): Promise<void> {
  if (waiting || Math.abs(Date.now() - Number(recall('reloaded', 'sessionStorage'))) < AT_MOST_EVERY_MS) return;
  waiting = true;
  // A reload without a network would leave the player on the browser's error page.
  while (!(await fetch(href('api/info'), { cache: 'no-store' }).catch(() => null))?.ok) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  remember('reloaded', String(Date.now()), 'sessionStorage');
  location.reload();
}
