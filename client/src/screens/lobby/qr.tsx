import * as t from '@parlor/shared/messages/lobby';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** Dark on white in every theme: many cameras cannot read it the other way round. */
export function Qr({ link }: { link: string }): VNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t.qr}>
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}
