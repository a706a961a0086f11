import type { Answer, Refusal } from '@parlor/shared/answer';
import type { GroupMember } from '@parlor/shared/group';
import * as t from '@parlor/shared/messages/groups';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { reword } from '../page/reword.ts';
import { request } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { Form } from '../ui/form.tsx';
import { type GroupProps, NO_NAME, Section } from './parts.tsx';

function readRoster(body: Blob): Promise<Answer<{ names: string[]; warnings: Refusal[] }>> {
  return request('rosters', { body });
}

/** A file's names go into the box, where they can be looked over. */
export function AddPupils({ page, reload }: GroupProps): VNode {
  const id = useId();
  const [typed, setTyped] = useState('');
  const [note, setNote] = useState('');

  async function take(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    const read = file && (await readRoster(file));
    input.value = '';
    if (!read) return;
    const notes = read.ok ? await Promise.all(read.warnings.map(reword)) : [read];
    setNote(notes.map(({ message }) => message).join('\n'));
    if (read.ok) setTyped((before) => [before.trim(), ...read.names].filter(Boolean).join('\n'));
  }

  async function add(): Promise<Answer> {
    setNote('');
    if (!typed.trim()) return NO_NAME;
    const read = await readRoster(new Blob([typed]));
    if (!read.ok) return read;
    const body = { names: read.names };
    const answer = await request<{ added: GroupMember[]; known: string[] }>(`groups/${page.group.id}/members`, {
      body,
    });
    if (!answer.ok) return answer;
    toast(t.added({ count: answer.added.length }));
    if (answer.known.length > 0) setNote(t.alreadyThere({ names: answer.known.join(', ') }));
    setTyped('');
    reload();
    return answer;
  }

  return (
    <Section title={t.addPupils}>
      <Form action={t.add} kind={page.members.length === 0 ? 'primary' : undefined} submit={add}>
        <label class="field-label" for={id}>
          {t.namesLabel}
        </label>
        <textarea
          class="input group-names"
          id={id}
          rows={6}
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <label class="button group-file">
          {t.chooseFile}
          <input class="visually-hidden" type="file" onChange={(event) => take(event.currentTarget)} />
        </label>
        {note && (
          <p class="records-problem" role="alert">
            {note}
          </p>
        )}
      </Form>
    </Section>
  );
}
