import { useEffect, useMemo, useState } from 'preact/hooks';

const CHECK_MS = 200;

/**
 * How many periods have passed since the caller appeared, or since the period changed, plus any that had by then in
 * `elapsedMs`. None do at `Infinity`.
 */
export function useTicks(periodMs: number, elapsedMs = 0): number {
  const start = useMemo(() => performance.now() - elapsedMs, [periodMs]);
  const count = (): number => Math.floor((performance.now() - start) / periodMs);
  const [, redrawAt] = useState('');
  useEffect(() => {
    if (!Number.isFinite(periodMs)) return;
    const timer = setInterval(() => redrawAt(`${start} ${count()}`), CHECK_MS);
    return () => clearInterval(timer);
  }, [start, periodMs]);
  return count();
}
