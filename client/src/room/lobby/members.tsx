import { BOT_LEVELS, type BotLevel } from '@parlor/shared/game';
import * as figures from '@parlor/shared/messages/figures';
import * as t from '@parlor/shared/messages/lobby';
import type { MemberView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { act } from '../../member/act.ts';
import { ActButton } from '../../member/act-button.tsx';
import type { Viewer, ViewerProps } from '../../member/viewer.ts';
import { handicaps } from '../../page/game-infos.ts';
import { PlayerName } from '../../ui/avatar.tsx';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import './members.css';

const MemberDialog = lazy(() => import('./member-dialog.tsx'));

export const LEVELS: { value: BotLevel; label: string }[] = BOT_LEVELS.map((level) => ({
  value: level,
  label: t.levels[level],
}));

function notesOn({ id, bot, playing, handicap }: MemberView, { room }: Viewer): string[] {
  return [
    id === room.hostId && t.marks.host,
    id === room.standInId && t.marks.standIn,
    bot && t.marks[bot],
    !playing && t.marks.watching,
    ...handicaps().map(({ key, steps }) => steps[(handicap[key] ?? 0) - 1]),
  ].filter((note) => typeof note === 'string');
}

/** Who is here, away or watching, with what the reader may do about each. */
export function Members({ viewer }: ViewerProps): VNode {
  const { room, you, audience, isHost, inCharge } = viewer;
  const [managedId, setManagedId] = useState<string | null>(null);
  const managed = room.members.find(({ id }) => id === managedId);
  const names = audience.names.map((name, index) => [index > 0 && ', ', <bdi key={index}>{name}</bdi>]);
  const more = audience.count - names.length;
  return (
    <>
      <h2>{figures.players({ count: room.members.filter(({ playing }) => playing).length })}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, so the keyboard must reach it */}
      <ul class="members" aria-label={t.players} tabIndex={0}>
        {room.members.map((member) => (
          <li key={member.id}>
            <PlayerName person={member} you={member.id === you?.id} />
            {notesOn(member, viewer).map((note) => (
              <span key={note} class="chip">
                {note}
              </span>
            ))}
            {member.bot && inCharge && (
              <ActButton
                kind="quiet"
                icon="close"
                aria-label={t.remove(member)}
                action={{ type: 'removeBot', member: member.id }}
              />
            )}
            {!member.bot && isHost && (
              <Button kind="quiet" icon="more" aria-label={t.manage(member)} onClick={() => setManagedId(member.id)} />
            )}
          </li>
        ))}
      </ul>
      {audience.count > 0 && (
        <p class="hint">
          <Icon name="eye" />{' '}
          {names.length > 0 ? t.audienceNames({ audience: t.audience(audience), names, more }) : t.audience(audience)}
        </p>
      )}
      {inCharge && (room.match?.finished ?? true) && <AddBot />}
      {managed && isHost && <MemberDialog viewer={viewer} member={managed} onClose={() => setManagedId(null)} />}
    </>
  );
}

function AddBot(): VNode {
  const [level, setLevel] = useState<BotLevel>('easy');
  return (
    <div class="add-bot">
      <Button icon="plus" onClick={() => act({ type: 'addBot', level })}>
        {t.addBot}
      </Button>
      <Select label={t.botLevel} value={level} options={LEVELS} onChange={setLevel} />
    </div>
  );
}
