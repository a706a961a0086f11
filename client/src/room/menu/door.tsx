// For the host: who has come to watch, and who is kept out.

import * as t from '@parlor/shared/messages/menu';
import type { Spectator } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ActButton } from '../../member/act-button.tsx';
import type { ViewerProps } from '../../member/viewer.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { RemoveButton, Rename } from '../lobby/member-dialog.tsx';

const PAGE = 30;

export function Spectators({ viewer }: ViewerProps): VNode | null {
  const [most, setMost] = useState(PAGE);
  const [managedId, setManagedId] = useState<string | null>(null);
  const latestFirst = Object.entries(viewer.you?.spectators ?? {}).reverse();
  const managed = latestFirst.find(([id]) => id === managedId);
  const close = (): void => setManagedId(null);
  if (latestFirst.length === 0) return null;
  return (
    <div class="menu-section">
      <h2>{t.spectators}</h2>
      <p class="hint">{t.spectatorsHint}</p>
      <ul class="door-list">
        {latestFirst.slice(0, most).map(([id, spectator]) => (
          <li key={id}>
            <Icon name={spectator.tv ? 'tv' : 'eye'} />
            <bdi>{nameOf(spectator)}</bdi>
            <Button
              kind="quiet"
              icon="more"
              aria-label={t.manage({ name: nameOf(spectator) })}
              onClick={() => setManagedId(id)}
            />
          </li>
        ))}
      </ul>
      {latestFirst.length > most && <Button onClick={() => setMost(most + PAGE)}>{t.showMore}</Button>}
      {managed && (
        <Dialog title={nameOf(managed[1])} onClose={close}>
          <Rename id={managed[0]} name={managed[1].name} />
          <div class="dialog-actions">
            <RemoveButton id={managed[0]} name={nameOf(managed[1])} onDone={close} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

function nameOf({ name }: Spectator): string {
  return name || t.aTv;
}

export function Bans({ viewer }: ViewerProps): VNode | null {
  const banned = viewer.you?.banned ?? [];
  if (banned.length === 0) return null;
  return (
    <div class="menu-section">
      <h2>{t.banned}</h2>
      <ul class="door-list">
        {banned.toReversed().map(({ id, name }) => (
          <li key={id}>
            <bdi>{name || t.noName}</bdi>
            <ActButton aria-label={t.allowBackName({ name: name || t.noName })} action={{ type: 'unban', member: id }}>
              {t.allowBack}
            </ActButton>
          </li>
        ))}
      </ul>
    </div>
  );
}
