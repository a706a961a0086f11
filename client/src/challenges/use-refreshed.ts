import { useEffect, useRef } from 'preact/hooks';
import { isPassing } from '../ui/record-parts.tsx';
import { type Fetched, useAnswer } from '../ui/use-answer.ts';

const REFRESH_MS = 15_000;

/** Keeps up with whoever plays meanwhile. */
export function useRefreshed<T extends object>(path: string, everyMs: number = REFRESH_MS, version = ''): Fetched<T> {
  const fetched = useAnswer<T>(path, version);
  const { answer } = fetched;
  // A refresh that fails must not take the page away, with whatever is half typed on it.
  const last = useRef(answer);
  if (!last.current?.ok || !isPassing(answer)) last.current = answer;
  useEffect(() => {
    const refresh = () => document.hidden || fetched.reload();
    const timer = setInterval(refresh, everyMs);
    addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      removeEventListener('visibilitychange', refresh);
    };
  }, []);
  return { ...fetched, answer: last.current };
}
