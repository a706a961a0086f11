import * as t from '@parlor/shared/messages/room';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Loading } from './page.tsx';

const PATIENCE_MS = 2500;

/** Speaks up only when the server is slow to answer. */
export function Waiting(): VNode | null {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return slow ? (
    <p class="hint" role="status">
      {t.stillTrying}
    </p>
  ) : null;
}

export function Opening(): VNode {
  return (
    <main class="page notice">
      <Loading>{t.opening}</Loading>
      <Waiting />
    </main>
  );
}
