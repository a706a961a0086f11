// Pieces that a class's pages and a circle's share.

import type { Answer } from '@parlor/shared/answer';
import type { GroupPage, OpenHomework } from '@parlor/shared/group';
import * as report from '@parlor/shared/messages/class-report';
import * as t from '@parlor/shared/messages/groups';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { moment, titleOf } from '../challenges/naming.ts';
import { guestAddress } from '../page/address.ts';
import { href } from '../page/router.ts';
import { request } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { CopyLink } from '../ui/copy-link.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Icon } from '../ui/icon.tsx';
import { Qr } from '../ui/qr.tsx';
import '../reports/class-report.css';
import './groups.css';

export interface GroupProps {
  page: GroupPage;
  reload(): void;
}

export function linkToGroup(id: string): string {
  return `${guestAddress()}g/${id}`;
}

/** For a button that has no form to show a refusal in. */
export async function tell<T extends object>(path: string, method: string): Promise<Answer<T>> {
  const answer = await request<T>(path, { method });
  if (!answer.ok) toast(answer.message);
  return answer;
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** The server draws a QR code from a query, which would put a secret into a proxy's log. */
export function SharedLink({ link, hint, isSecret }: { link: string; hint: string; isSecret?: boolean }): VNode {
  return (
    <div class="group-link">
      {!isSecret && <Qr link={link} />}
      <div class="stack">
        <p class="hint">{hint}</p>
        <p translate={false}>{link}</p>
        <CopyLink link={link} />
      </div>
    </div>
  );
}

export function HomeworkList({ homework, size }: { homework: OpenHomework[]; size: number }): VNode {
  return (
    <ul class="group-list">
      {homework.map(({ id, state, done = 0, closesAt, ...named }) => (
        <li key={id}>
          <a href={href(`c/${id}`)}>
            <bdi>{titleOf({ ...named, kind: 'homework' })}</bdi>
            <small>{t.due({ when: moment(closesAt) })}</small>
          </a>
          <span class="chip" data-state={state}>
            {state ? t.states[state] : t.handedIn({ done, of: size })}
          </span>
        </li>
      ))}
    </ul>
  );
}

interface NameFormProps {
  label: string;
  action: string;
  name: string;
  maxLength?: number;
  submit(name: string): Promise<Answer>;
}

export function NameForm({ label, action, name: first, maxLength, submit }: NameFormProps): VNode {
  const [name, setName] = useState(first);
  return (
    <Form action={action} kind="primary" submit={async () => (name.trim() ? submit(name) : NO_NAME)}>
      <TextField label={label} autocomplete="off" maxLength={maxLength} value={name} onChange={setName} />
    </Form>
  );
}

export const NO_NAME: Answer = { ok: false, code: 'bad-name', message: t.typeName };

export function NameDialog({ title, onClose, ...form }: NameFormProps & { title: string; onClose(): void }): VNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <NameForm {...form} />
    </Dialog>
  );
}

export function PrintBar({ back }: { back: string }): VNode {
  return (
    <div class="group-actions unprinted">
      <Button kind="primary" onClick={() => print()}>
        {report.print}
      </Button>
      <a class="button quiet" href={href(back)}>
        <Icon name="back" /> {t.backToClass}
      </a>
    </div>
  );
}
