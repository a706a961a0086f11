// The first release kept a host's lists in the browser. They move to the server, and leave here once it has them.

import { request } from '../page/session.ts';
import { recall, remember } from '../page/storage.ts';

const KEY = 'word-lists';
/** The list is on the server from an earlier try. */
const MOVED = ['list-changed', 'unknown-list'];

interface BrowserList {
  id: string;
  name: string;
  words: string[];
}

let moving: Promise<void> | undefined;

export function moveBrowserLists(): Promise<void> {
  moving ??= move();
  return moving;
}

async function move(): Promise<void> {
  // The oldest first, so that they end up in their order.
  for (const { id, name, words } of browserLists().reverse()) {
    const body = { name, words, revision: 0 };
    const answer = await request(`lists/${encodeURIComponent(id)}`, { method: 'PUT', body });
    if (!answer.ok && !MOVED.includes(answer.code)) continue;
    const left = browserLists().filter((list) => list.id !== id);
    remember(KEY, left.length > 0 ? JSON.stringify(left) : '');
  }
}

function browserLists(): BrowserList[] {
  try {
    return JSON.parse(recall(KEY) || '[]').filter((list: BrowserList | null) => Array.isArray(list?.words));
  } catch {
    return [];
  }
}
