import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { act } from '../room/act.ts';
import { isOver, type ViewerProps } from '../room/viewer.ts';

/** Ends a night between two of its games. */
export function EndNight({ viewer: { room, inCharge } }: ViewerProps): VNode | null {
  const { night } = room;
  const [asking, setAsking] = useState(false);
  if (!inCharge || !night || night.played === 0 || isOver(night)) return null;
  return (
    <>
      <Button icon="crown" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        End the night here
      </Button>
      {asking && (
        <Confirm
          title="End the night here?"
          action="Crown the champion"
          onConfirm={() => act({ type: 'endNight' })}
          onClose={() => setAsking(false)}
        >
          The games still to come are dropped, and whoever leads now is the champion.
        </Confirm>
      )}
    </>
  );
}
