// What a player is typing outlives a reload, and the end of their time.

import { type Dispatch, type StateUpdater, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { client, state } from '../page/session.ts';
import { recall, remember } from '../page/storage.ts';

/** Less than the server's grace, so the last key before the clock runs out still counts. */
const SEND_EVERY_MS = 250;

/** Like `useState`, but this tab keeps the value for as long as the same player is in the same round, or at `where`. */
export function useKept<T>(name: string, initial: T, where?: string): [T, Dispatch<StateUpdater<T>>] {
  const key = `typed.${name}`;
  const [place] = useState(() => {
    const { room, you } = state.peek();
    return where ?? `${room?.match?.id} ${room?.match?.round} ${you?.id}`;
  });
  const [value, setValue] = useState<T>(() => {
    const kept = JSON.parse(recall(key, 'sessionStorage') ?? 'null');
    return kept?.place === place ? kept.value : initial;
  });
  useLayoutEffect(() => remember(key, JSON.stringify({ place, value }), 'sessionStorage'), [value]);
  return [value, setValue];
}

/** Keeps the server told of the move that is in the box, or null for none. It plays that if the time ends first. */
export function useHandIn(round: number, move: object | null): void {
  const text = JSON.stringify(move);
  const draft = useRef({ wanted: text, sent: 'null', sending: false }).current;
  draft.wanted = text;

  async function send(): Promise<void> {
    if (draft.sending) return;
    draft.sending = true;
    while (draft.sent !== draft.wanted && state.peek().room?.match?.round === round) {
      draft.sent = draft.wanted;
      const rested = new Promise((resolve) => setTimeout(resolve, SEND_EVERY_MS));
      await Promise.all([client().send({ type: 'draft', round, move: JSON.parse(draft.sent) }), rested]);
    }
    draft.sending = false;
  }

  useEffect(() => void send(), [text]);
}
