import * as t from '@parlor/shared/messages/menu';
import type { RoomOptions } from '@parlor/shared/room';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '../../router.ts';
import { remember } from '../../storage.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Switch } from '../../ui/fields.tsx';
import { CAN_VIBRATE, vibrate, vibrationOn } from '../../ui/haptics.ts';
import { Icon } from '../../ui/icon.tsx';
import { LanguageSwitch } from '../../ui/language.tsx';
import { sound, soundOn } from '../../ui/sound.ts';
import { HowToPlay } from '../lobby/game-notes.tsx';
import { Invite } from '../lobby/invite.tsx';
import { Members } from '../lobby/members.tsx';
import { SeatButton } from '../lobby/seat-button.tsx';
import { useOptimistic } from '../room/act.ts';
import { hostedTvPath, leave } from '../room/entry.ts';
import { Knocks } from '../room/knocks.tsx';
import { explainsNewGames } from '../room/start-button.tsx';
import { canHostOnTv, type Viewer, type ViewerProps } from '../room/viewer.ts';
import { Bans, Spectators } from './door.tsx';
import { MatchControls } from './match-controls.tsx';
import { NameAndLook } from './name-and-look.tsx';
import './menu.css';

export default function Menu({ viewer, onClose }: ViewerProps & { onClose(): void }): VNode {
  const { room, you, isHost, inCharge, tv } = viewer;
  const { match } = room;
  const [leaving, setLeaving] = useState(false);
  const warning = leavingCosts(viewer);
  const inRound = match?.phase === 'playing' && (you?.seat ?? null) !== null;
  return (
    <Dialog title={t.room(room)} onClose={onClose}>
      {(match || tv) && <Knocks viewer={viewer} />}
      {match && inCharge && !match.finished && <MatchControls match={match} onDone={onClose} />}
      {(match || tv) && (
        <div class="menu-section">
          <Members viewer={viewer} />
          {!inRound && !tv && <SeatButton viewer={viewer} />}
        </div>
      )}
      {viewer.me && !tv && <NameAndLook me={viewer.me} />}
      {isHost && <Options options={room.options} />}
      {isHost && <Spectators viewer={viewer} />}
      {isHost && <Bans viewer={viewer} />}
      {!tv && <Device />}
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

function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="menu-section">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

const OPTIONS: { key: Exclude<keyof RoomOptions, 'language'>; label: string; hint?: string }[] = [
  { key: 'locked', label: t.lock, hint: t.lockHint },
  { key: 'approval', label: t.approve, hint: t.approveHint },
  { key: 'waitForHost', label: t.waitForHost, hint: t.waitForHostHint },
  { key: 'filter', label: t.filter },
  { key: 'reactions', label: t.reactions },
  { key: 'hideCode', label: t.hideCode, hint: t.hideCodeHint },
];

function Options({ options }: { options: RoomOptions }): VNode {
  const [shown, show] = useOptimistic(options);
  const [explains, setExplains] = useState(explainsNewGames);
  function switchExplaining(on: boolean): void {
    setExplains(on);
    remember('explain', on ? 'on' : 'off');
  }
  return (
    <Section title={t.houseRules}>
      {OPTIONS.map(({ key, ...text }) => (
        <Switch
          key={key}
          {...text}
          value={shown[key]}
          onChange={(value) => show({ ...shown, [key]: value }, { type: 'setOptions', options: { [key]: value } })}
        />
      ))}
      <Switch label={t.explain} value={explains} onChange={switchExplaining} />
    </Section>
  );
}

function Device(): VNode {
  function switchSound(on: boolean): void {
    soundOn.value = on;
    remember('sound', on ? 'on' : 'off');
    sound('accept');
  }
  function switchVibration(on: boolean): void {
    vibrationOn.value = on;
    remember('vibration', on ? 'on' : 'off');
    vibrate('accept');
  }
  return (
    <Section title={t.device}>
      <Switch label={t.sound} value={soundOn.value} onChange={switchSound} />
      {CAN_VIBRATE && <Switch label={t.vibration} value={vibrationOn.value} onChange={switchVibration} />}
      <LanguageSwitch />
    </Section>
  );
}
