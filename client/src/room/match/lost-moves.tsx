import * as t from '@parlor/shared/messages/match';
import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { dismissLostMoves, lostMoves } from './moves.ts';

/** Which moves did not count, and why. */
export function LostMoves({ code }: { code: string }): VNode | null {
  const moves = lostMoves(code);
  if (moves.length === 0) return null;
  const labels = (reason?: string): string[] => moves.filter(({ lost }) => lost === reason).map(({ label }) => label);
  return (
    <div class="lost-moves" role="alert">
      <div>
        {[...new Set(moves.map(({ lost }) => lost))].map((reason) => (
          <p key={reason}>{t.didNotCount({ moves: <bdi>{labels(reason).join(', ')}</bdi>, reason })}</p>
        ))}
      </div>
      <Button kind="quiet" icon="close" aria-label={t.dismiss} onClick={dismissLostMoves} />
    </div>
  );
}
