import * as t from '@parlor/shared/messages/lobby';
import type { VNode } from 'preact';
import { act } from '../../member/act.ts';
import { enter } from '../../member/entry.ts';
import type { ViewerProps } from '../../member/viewer.ts';
import { savedName } from '../../page/session.ts';
import { toast } from '../../page/toast.tsx';
import { Button } from '../../ui/button.tsx';
import { isAboutName } from '../../ui/name-field.tsx';

/** A spectator who was never a member sits down by coming in again, as a player. */
async function comeInAgain(code: string): Promise<void> {
  const answer = await enter(code, 'player', savedName());
  // The door asks for a name itself.
  if (answer.ok || isAboutName(answer)) return;
  toast(answer.message);
  await enter(code, 'watcher', savedName(), true);
}

/** Switches between playing and watching. */
export function SeatButton({ viewer: { room, me } }: ViewerProps): VNode {
  const playing = me?.playing ?? false;
  return (
    <Button
      kind={playing ? 'quiet' : undefined}
      icon={playing ? 'eye' : 'plus'}
      onClick={() => (me ? act({ type: 'setPlaying', playing: !playing }) : comeInAgain(room.code))}
    >
      {playing ? t.sitOut : t.takeSeat}
    </Button>
  );
}
