import * as t from '@parlor/shared/messages/lobby';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { invitationLink, spoken } from '../../page/address.ts';
import { CopyLink } from '../../ui/copy-link.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Qr } from '../../ui/qr.tsx';
import { TileWord } from '../../ui/tile.tsx';
import './invite.css';

export function RoomCode({ code }: { code: string }): VNode {
  return <TileWord word={code} label={t.code({ letters: [...code].join(' ') })} />;
}

export function Invite({ code }: { code: string }): VNode {
  const link = invitationLink(code);
  const [enlarged, setEnlarged] = useState(false);
  return (
    <div class="invite">
      <div class="stack">
        <RoomCode code={code} />
        <CopyLink link={link} />
      </div>
      <button type="button" class="invite-qr" aria-label={t.enlarge} onClick={() => setEnlarged(true)}>
        <Qr link={link} />
      </button>
      <p class="invite-link" translate={false}>
        {spoken(link)}
      </p>
      {enlarged && (
        <Dialog title={t.scan} onClose={() => setEnlarged(false)}>
          <Qr link={link} />
        </Dialog>
      )}
    </div>
  );
}
