// Who is waiting for a stranger, and going to them.

import type { Answer } from '@parlor/shared/answer';
import type { OpenRoom, Waiter } from '@parlor/shared/open-rooms';
import { useEffect, useState } from 'preact/hooks';
import { request } from '../page/session.ts';

export interface Openings {
  rooms: OpenRoom[];
  waiting: Waiter[];
}

/** Kept fresh while the page is in view, or with `hiddenToo` while it is not. */
export function useOpenings(everyMs: number, hiddenToo = false): Answer<Openings> | undefined {
  const [answer, setAnswer] = useState<Answer<Openings>>();
  useEffect(() => {
    const load = () => (document.hidden && !hiddenToo) || request<Openings>('open-rooms').then(setAnswer);
    const timer = setInterval(load, everyMs);
    void load();
    return () => clearInterval(timer);
  }, []);
  return answer;
}
