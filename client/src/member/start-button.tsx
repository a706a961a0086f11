import * as t from '@parlor/shared/messages/room';
import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { recall } from '../page/storage.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { listNames } from '../ui/format.ts';
import { useAttempt } from '../ui/use-attempt.ts';
import { act } from './act.ts';
import { isOver, type ViewerProps } from './viewer.ts';

export function explainsNewGames(): boolean {
  return recall('explain') !== 'off';
}

/** Starts the next match. After a night's last game that wipes its table, so it asks first. */
export function StartButton({ viewer, ...button }: ViewerProps & ComponentProps<typeof Button>): VNode {
  const { night, members } = viewer.room;
  const [asking, setAsking] = useState(false);
  const { busy, attempt } = useAttempt();
  const start = () => attempt(() => act({ type: 'start', explain: explainsNewGames() }));
  const asks = night !== null && isOver(night);
  const away = members.filter((member) => member.playing && member.away).map(({ name }) => name);
  return (
    <>
      {away.length > 0 && <p class="away-note">{t.away({ names: listNames(away) })}</p>}
      <Button
        kind="primary"
        aria-haspopup={asks ? 'dialog' : undefined}
        aria-busy={busy}
        {...button}
        onClick={asks ? () => setAsking(true) : start}
      />
      {asking && (
        <Confirm title={t.nightAgain} action={t.newNight} danger onConfirm={start} onClose={() => setAsking(false)}>
          {t.tableCleared}
        </Confirm>
      )}
    </>
  );
}
