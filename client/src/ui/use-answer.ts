import type { Answer } from '@parlor/shared/answer';
import { useEffect, useState } from 'preact/hooks';
import { request, storedToken } from '../page/session.ts';

export interface Fetched<T extends object> {
  /** Undefined until the server has answered for this path. */
  answer: Answer<T> | undefined;
  /** Asks again, and keeps the old answer meanwhile. */
  reload(): void;
}

/** What `GET api/<path>` says. With no path, nothing is asked. A new `version` asks again, as does a sign-in or sign-out in any tab. */
export function useAnswer<T extends object>(path: string | null, version: number | string = 0): Fetched<T> {
  const [latest, setLatest] = useState<{ path: string; answer: Answer<T> }>();
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    let wanted = true;
    if (path !== null) void request<T>(path).then((answer) => wanted && setLatest({ path, answer }));
    return () => {
      wanted = false;
    };
  }, [path, turn, version, storedToken.value]);
  return { answer: latest?.path === path ? latest.answer : undefined, reload: () => setTurn((last) => last + 1) };
}
