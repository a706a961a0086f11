import type { Answer } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/admin';
import type { Linked } from '@parlor/shared/site';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { request } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { ManagePerson } from './person.tsx';

export function AdminLinks(): VNode {
  const [typed, setTyped] = useState('');
  const [found, setFound] = useState<(Linked & { link: string }) | null>(null);
  const [confirming, setConfirming] = useState(false);

  async function lookUp(link: string): Promise<Answer> {
    const answer = await request<{ linked: Linked }>('admin/look-up', { body: { link } });
    setFound(answer.ok ? { ...answer.linked, link } : null);
    return answer;
  }

  async function takeDown(shown: Linked & { link: string }): Promise<Answer> {
    const answer = await request('admin/take-down', { body: { link: shown.link } });
    if (!answer.ok) return answer;
    toast(t.takenDown);
    setConfirming(false);
    // Its owner stays on show, since they are often next.
    setFound({ ...shown, title: t.takenDown, canTakeDown: false });
    return answer;
  }

  const owner = found?.owner && { ...found.owner, name: found.owner.name ?? t.unnamedGuest };
  return (
    <>
      <section class="card">
        <Form action={t.lookUp} kind="primary" submit={() => lookUp(typed)}>
          <TextField label={t.pasteLink} hint={t.pasteHint} autocomplete="off" value={typed} onChange={setTyped} />
        </Form>
      </section>
      {found && (
        <section class="card stack" aria-live="polite">
          <h2>
            {t.kind({ kind: found.kind })} · <bdi>{found.title}</bdi>
          </h2>
          <div class="admin-heading">
            <p>
              {owner ? t.owner({ who: <bdi>{owner.name}</bdi> }) : t.noOwner}
              {owner?.suspended && ` (${t.suspendedMark})`}
            </p>
            {owner && (
              <ManagePerson
                person={owner}
                onChange={(row) => setFound(row && { ...found, owner: { ...row, suspended: row.suspended ?? false } })}
              />
            )}
          </div>
          {found.canTakeDown && (
            <Button kind="danger" onClick={() => setConfirming(true)}>
              {t.takeDown}
            </Button>
          )}
          {confirming && (
            <Dialog title={t.takeDownTitle({ title: found.title })} onClose={() => setConfirming(false)}>
              <Form action={t.takeDownForGood} kind="danger" submit={() => takeDown(found)}>
                <p>{found.kind === 'room' ? t.closeWarning : t.takeDownWarning}</p>
              </Form>
            </Dialog>
          )}
        </section>
      )}
    </>
  );
}
