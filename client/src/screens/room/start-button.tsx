import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { act } from './act.ts';
import { ActButton } from './act-button.tsx';
import { isOver, type ViewerProps } from './viewer.ts';

/** Starts the next match. After a night's last game that wipes its table, so it asks first. */
export function StartButton({ viewer, ...button }: ViewerProps & ComponentProps<typeof Button>): VNode {
  const { night } = viewer.room;
  const [asking, setAsking] = useState(false);
  if (!night || !isOver(night)) return <ActButton kind="primary" {...button} action={{ type: 'start' }} />;
  return (
    <>
      <Button kind="primary" aria-haspopup="dialog" {...button} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title="Play the night again?"
          action="Start a new night"
          danger
          onConfirm={() => act({ type: 'start' })}
          onClose={() => setAsking(false)}
        >
          The final table will be cleared, and everyone starts from no points.
        </Confirm>
      )}
    </>
  );
}
