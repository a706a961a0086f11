import * as t from '@parlor/shared/messages/menu';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { HowToPlay } from '../../games/game-notes.tsx';
import { hostedTvPath, leave } from '../../member/entry.ts';
import { canHostOnTv, type Viewer, type ViewerProps } from '../../member/viewer.ts';
import { href } from '../../page/router.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Invite } from '../lobby/invite.tsx';
import { Teams } from '../lobby/lobby.tsx';
import { Members } from '../lobby/members.tsx';
import { SeatButton } from '../lobby/seat-button.tsx';
import { Knocks } from './knocks.tsx';
import { MenuSettings } from './lazy-settings.ts';
import { MatchControls } from './match-controls.tsx';
import { Section } from './section.tsx';
import '../../ui/menu.css';

const AttemptMenu = lazy(() => import('./attempt-menu.tsx'));

export default function Menu({ viewer, onClose }: ViewerProps & { onClose(): void }): VNode {
  const { room, you, inCharge, tv } = viewer;
  const { match } = room;
  const [leaving, setLeaving] = useState(false);
  const warning = leavingCosts(viewer);
  const inRound = match?.phase === 'playing' && (you?.seat ?? null) !== null;
  if (room.challenge) return <AttemptMenu viewer={viewer} onClose={onClose} />;
  return (
    <Dialog title={t.room(room)} onClose={onClose}>
      {(match || tv) && <Knocks viewer={viewer} />}
      {match && inCharge && !match.finished && <MatchControls match={match} onDone={onClose} />}
      {(match || tv) && (
        <div class="menu-section">
          <Members viewer={viewer} />
          {tv && (match?.finished ?? true) && <Teams viewer={viewer} />}
          {!inRound && !tv && <SeatButton viewer={viewer} />}
        </div>
      )}
      <MenuSettings viewer={viewer} />
      {match && (
        <Section title={t.invite}>
          <Invite code={room.code} />
        </Section>
      )}
      <div class="menu-section menu-links">
        {match && <HowToPlay game={match.game} />}
        <a class="button quiet" href={href(`r/${room.code}/tv`)} target="_blank" rel="noreferrer">
          <Icon name="tv" /> {t.openTv}
        </a>
        {canHostOnTv(viewer) && (
          <a class="button quiet" href={href(tv ? `r/${room.code}` : hostedTvPath(room.code))}>
            <Icon name="tv" /> {tv ? t.stopTv : t.beTv}
          </a>
        )}
        <Button kind="danger" icon="leave" onClick={() => (warning ? setLeaving(true) : leave(room.code))}>
          {t.leaveRoom}
        </Button>
      </div>
      {leaving && (
        <Confirm
          title={t.leaveTitle}
          action={t.leave}
          danger
          onConfirm={() => leave(room.code)}
          onClose={() => setLeaving(false)}
        >
          {warning}
        </Confirm>
      )}
    </Dialog>
  );
}

function leavingCosts({ room: { match, members }, you, isHost }: Viewer): string {
  const seated = match && !match.finished && match.seats.some(({ id, left }) => id === you?.id && !left);
  const inRound = seated && match.phase === 'playing' && you?.seat !== null;
  const handsOver = isHost && members.some(({ id, bot }) => id !== you?.id && !bot);
  return [seated && (inRound ? t.countsAsLoss : t.goesOnWithout), handsOver && t.newHost].filter(Boolean).join(' ');
}
