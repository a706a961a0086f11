// At a finale: the host makes a circle of the room, and everyone else gets its link.

import type { Answer } from '@parlor/shared/answer';
import { MAX_GROUP_NAME_LENGTH } from '@parlor/shared/group';
import * as t from '@parlor/shared/messages/groups';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ViewerProps } from '../member/viewer.ts';
import { href } from '../page/router.ts';
import { request } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { linkToGroup, NameForm, SharedLink } from './parts.tsx';

export default function KeepGroup({ viewer: { room, me } }: ViewerProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const [kept, setKept] = useState('');
  const { answer } = useAnswer<{ id: string | null }>(room.group ? `rooms/${room.code}/circle` : null);
  const id = kept || (answer?.ok && answer.id);

  async function keep(path: string, name?: string): Promise<Answer> {
    const made = await request<{ id: string }>(`rooms/${room.code}/${path}`, { body: { name } });
    if (made.ok) setKept(made.id);
    return made;
  }
  async function open(): Promise<void> {
    const joined = room.group && !id ? await keep('circle/join') : null;
    if (joined?.ok === false) toast(joined.message);
    else setOpen(true);
  }

  return (
    <>
      <Button icon="crown" aria-haspopup="dialog" onClick={open}>
        {id ? t.circleLink : room.group ? t.stayInCircle : t.keepGroup}
      </Button>
      {isOpen && (
        <Dialog title={id ? t.circleLink : t.keepGroup} onClose={() => setOpen(false)}>
          {id ? (
            <>
              <SharedLink link={linkToGroup(id)} hint={t.keptHint} />
              <a class="button" href={href(`g/${id}`)}>
                {t.openCircle}
              </a>
            </>
          ) : (
            <>
              <p>{t.keepHint}</p>
              <NameForm
                label={t.groupName({ kind: 'circle' })}
                action={t.make({ kind: 'circle' })}
                name={t.circleOf({ name: me?.name ?? '' })}
                maxLength={MAX_GROUP_NAME_LENGTH}
                submit={(name) => keep('circle', name)}
              />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
