import { LANGUAGE_NAMES } from '@parlor/shared/language';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import * as t from '@parlor/shared/messages/open';
import type { Waiter } from '@parlor/shared/open-rooms';
import type { VNode } from 'preact';
import { gameInfo } from '../page/game-infos.ts';
import { shownName } from '../page/given-names.ts';
import { Avatar } from './avatar.tsx';
import { Button } from './button.tsx';

export function WaiterButton({ waiter, onClick }: { waiter: Waiter; onClick(): void }): VNode {
  const info = gameInfo(waiter.game);
  return (
    <Button class="waiter" data-game={waiter.game} onClick={onClick}>
      <Avatar person={waiter} />
      <span>
        {t.waitsFor({ who: <bdi>{shownName(waiter)}</bdi>, game: info?.name ?? waiter.game })}
        {info?.usesWords && waiter.language !== LANGUAGE && ` (${LANGUAGE_NAMES[waiter.language]})`}
      </span>
    </Button>
  );
}
