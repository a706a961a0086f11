import * as t from '@parlor/shared/messages/admin';
import type { AdminRow } from '@parlor/shared/records';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { request } from '../page/session.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Paged } from '../ui/paged.tsx';
import { count, day, PlayerLink } from '../ui/record-parts.tsx';
import { PlayerEditor } from './editor.tsx';
import { Mentions } from './mentions.tsx';
import { SecretLink } from './secret-link.tsx';

const TYPING_PAUSE_MS = 300;
const INVITATION_TEXTS = {
  make: t.makeInvitation,
  again: t.anotherInvitation,
  label: t.invitation,
  hint: t.invitationHint,
};

export function AdminPlayers(): VNode {
  const [typed, setTyped] = useState('');
  const [query, setQuery] = useState('');
  const [changes, setChanges] = useState(0);
  const [open, setOpen] = useState<AdminRow | 'new' | 'invite' | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setQuery(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  function onChange(player: AdminRow | null): void {
    setOpen(player);
    setChanges(changes + 1);
  }

  return (
    <>
      <div class="admin-search">
        <TextField label={t.search} autocomplete="off" maxLength={100} value={typed} onChange={setTyped} />
        <Button icon="plus" onClick={() => setOpen('new')}>
          {t.addPlayer}
        </Button>
        <Button onClick={() => setOpen('invite')}>{t.invite}</Button>
      </div>
      <Paged<AdminRow> path={`admin/players?q=${encodeURIComponent(query)}`} version={changes} empty={t.noName}>
        {(rows) => <PlayerTable rows={rows} onEdit={setOpen} />}
      </Paged>
      {query.trim().length > 1 && <Mentions query={query} version={changes} onChange={() => setChanges(changes + 1)} />}
      {open === 'invite' && (
        <Dialog title={t.inviteTitle} onClose={() => setOpen(null)}>
          <SecretLink path="admin/invitations" param="invitation" texts={INVITATION_TEXTS} />
        </Dialog>
      )}
      {open === 'new' && <NewPlayer onAdd={onChange} onClose={() => setOpen(null)} />}
      {open && typeof open === 'object' && (
        <PlayerEditor player={open} onChange={onChange} onClose={() => setOpen(null)} />
      )}
    </>
  );
}

function PlayerTable({ rows, onEdit }: { rows: AdminRow[]; onEdit(player: AdminRow): void }): VNode {
  return (
    <div class="card">
      <table class="records-table" aria-label={t.players}>
        <thead>
          <tr>
            <th class="who">{t.player}</th>
            <th class="spare">{t.lastActive}</th>
            <th>{t.rounds}</th>
            <th class="spare">{t.won}</th>
            <th class="spare">{t.lost}</th>
            <th>
              <span class="visually-hidden">{t.actions}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              <th class="who" scope="row">
                <PlayerLink player={row} note={row.admin ? t.adminMark : row.suspended && t.suspendedMark} />
              </th>
              <td class="spare">{day(row.activeAt)}</td>
              <td>{count(row.rounds)}</td>
              <td class="spare">{count(row.won)}</td>
              <td class="spare">{count(row.lost)}</td>
              <td class="action">
                <Button kind="quiet" aria-label={t.editPlayer({ name: row.name })} onClick={() => onEdit(row)}>
                  {t.edit}
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function NewPlayer({ onAdd, onClose }: { onAdd(player: AdminRow): void; onClose(): void }): VNode {
  const [name, setName] = useState('');
  async function submit() {
    const answer = await request<{ player: AdminRow }>('admin/players', { body: { name } });
    if (answer.ok) onAdd(answer.player);
    return answer;
  }
  const hint = t.addHint;
  return (
    <Dialog title={t.addTitle} onClose={onClose}>
      <Form action={t.add} kind="primary" submit={submit}>
        <TextField label={t.name} hint={hint} autocomplete="off" autofocus value={name} onChange={setName} />
      </Form>
    </Dialog>
  );
}
