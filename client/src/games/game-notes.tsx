import * as t from '@parlor/shared/messages/lobby';
import type { GameChoice } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { infoOf } from '../member/viewer.ts';
import { state } from '../page/session.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { gameIntro } from './index.ts';

/** A game's notable settings, as chips. */
export function Summary({ choice: { game, settings } }: { choice: GameChoice }): VNode {
  const listSize = 'source' in settings && settings.source === 'list' ? state.value.room?.listSize : 0;
  const notes = [
    ...(gameIntro(game).use()?.summary(settings) ?? []),
    ...(listSize ? [t.entries({ count: listSize })] : []),
  ];
  return (
    <span class="summary" data-game={game}>
      {notes.map((note) => (
        <span key={note} class="chip">
          {note}
        </span>
      ))}
    </span>
  );
}

/** `settings` are those of the match in play or else of the next, if that is of this game. */
export function HowToPlay({ game, settings, compact }: { game: string; settings?: object; compact?: boolean }): VNode {
  const [open, setOpen] = useState(false);
  const { use, Pending } = gameIntro(game);
  const Rules = use()?.HowToPlay;
  const { room } = state.value;
  const chosen = [room?.match, room?.next].find((choice) => choice?.game === game)?.settings;
  const players = room?.members.filter(({ playing }) => playing).length ?? 1;
  const title = t.howToPlayGame({ game: infoOf(game).name });
  return (
    <>
      <Button kind="quiet" icon="help" aria-label={compact ? title : undefined} onClick={() => setOpen(true)}>
        {!compact && t.howToPlay}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div class="stack" data-game={game}>
            {Rules ? <Rules settings={settings ?? chosen ?? infoOf(game).defaults} players={players} /> : <Pending />}
          </div>
        </Dialog>
      )}
    </>
  );
}
