import * as t from '@parlor/shared/messages/challenges';
import * as menu from '@parlor/shared/messages/menu';
import type { VNode } from 'preact';
import { HowToPlay } from '../../games/game-notes.tsx';
import { act } from '../../member/act.ts';
import type { ViewerProps } from '../../member/viewer.ts';
import { href } from '../../page/router.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { MenuSettings } from './lazy-settings.ts';

/** The menu of a room in which nothing can be paused or changed, and nobody invited. */
export default function AttemptMenu({ viewer, onClose }: ViewerProps & { onClose(): void }): VNode {
  const { match, challenge, next } = viewer.room;
  function finish(round: number): void {
    onClose();
    void act({ type: 'endRound', round });
  }
  return (
    <Dialog title={t.challenge} onClose={onClose}>
      {match?.phase === 'playing' && (
        <div class="menu-section stack">
          <Button kind="primary" icon="check" onClick={() => finish(match.round)}>
            {menu.endRound}
          </Button>
          <p class="hint">{t.noPause}</p>
        </div>
      )}
      <MenuSettings viewer={{ ...viewer, isHost: false, inCharge: false }} />
      <div class="menu-section menu-links">
        <HowToPlay game={next.game} />
        <a class="button quiet" href={href(`c/${challenge}`)}>
          <Icon name="back" /> {t.backToChallenge}
        </a>
      </div>
    </Dialog>
  );
}
