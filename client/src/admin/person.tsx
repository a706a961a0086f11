// What can be done to anybody, whether or not they have a record.

import type { Answer } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/admin';
import type { AdminRow } from '@parlor/shared/records';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LastAdminWarning } from '../accounts/admin-warning.tsx';
import { useMe } from '../accounts/identity.ts';
import { request } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';

export interface PersonProps {
  person: { id: string; name: string; suspended?: boolean };
  /** With null once they are erased. */
  onChange(player: AdminRow | null): void;
}

export function Suspension({ person: { id, name, suspended }, onChange }: PersonProps): VNode {
  async function submit(): Promise<Answer> {
    const method = suspended ? 'DELETE' : 'PUT';
    const answer = await request<{ player: AdminRow }>(`admin/players/${id}/suspension`, { method, body: { name } });
    if (answer.ok) onChange(answer.player);
    return answer;
  }
  return (
    <Form action={suspended ? t.reinstate : t.suspend} submit={submit}>
      <p class="hint" role="status">
        {suspended ? t.isSuspended : t.suspendHint}
      </p>
    </Form>
  );
}

export function EraseDialog({ person, onChange, onClose }: PersonProps & { onClose(): void }): VNode {
  const me = useMe().answer;
  async function submit(): Promise<Answer> {
    const answer = await request(`admin/players/${person.id}`, { method: 'DELETE' });
    if (answer.ok) {
      toast(t.removed);
      onChange(null);
    }
    return answer;
  }
  return (
    <Dialog title={t.removeTitle({ name: person.name })} onClose={onClose}>
      <Form action={t.removeForGood} kind="danger" submit={submit}>
        <p>{t.removeWarning}</p>
        {me?.ok && me.id === person.id && <LastAdminWarning />}
      </Form>
    </Dialog>
  );
}

/** A button for the person, and the dialogs behind it. */
export function ManagePerson({ person, onChange }: PersonProps): VNode {
  const [open, setOpen] = useState<'menu' | 'erase' | null>(null);
  function onErased(): void {
    setOpen(null);
    onChange(null);
  }
  return (
    <>
      <Button kind="quiet" aria-label={t.editPlayer({ name: person.name })} onClick={() => setOpen('menu')}>
        {t.edit}
      </Button>
      {open === 'menu' && (
        <Dialog title={person.name} onClose={() => setOpen(null)}>
          <div class="admin-part">
            <Suspension person={person} onChange={onChange} />
          </div>
          <Button kind="danger" onClick={() => setOpen('erase')}>
            {t.remove}
          </Button>
        </Dialog>
      )}
      {open === 'erase' && <EraseDialog person={person} onChange={onErased} onClose={() => setOpen('menu')} />}
    </>
  );
}
