import * as t from '@parlor/shared/messages/night';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { act } from '../../member/act.ts';
import { isOver, type ViewerProps } from '../../member/viewer.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';

/** Ends a night between two of its games. */
export function EndNight({ viewer: { room, inCharge } }: ViewerProps): VNode | null {
  const { night } = room;
  const [asking, setAsking] = useState(false);
  if (!inCharge || !night || night.played === 0 || isOver(night)) return null;
  return (
    <>
      <Button icon="crown" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t.endHere}
      </Button>
      {asking && (
        <Confirm
          title={t.endHereTitle}
          action={t.crown}
          onConfirm={() => act({ type: 'endNight' })}
          onClose={() => setAsking(false)}
        >
          {t.endHereEffect}
        </Confirm>
      )}
    </>
  );
}
