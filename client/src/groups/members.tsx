// Looking after a group: its people, its name and its end.

import type { Answer } from '@parlor/shared/answer';
import { type GroupMember, MAX_GROUP_NAME_LENGTH } from '@parlor/shared/group';
import * as t from '@parlor/shared/messages/groups';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useMe } from '../accounts/identity.ts';
import { href, navigate } from '../page/router.ts';
import { request } from '../page/session.ts';
import { Button } from '../ui/button.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Select } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { type GroupProps, linkToGroup, NameDialog, NameForm, Section, SharedLink, tell } from './parts.tsx';

const NO_PUPIL: Answer = { ok: false, code: 'unknown-member', message: t.pickPupil };

export function Members({ people, ...props }: GroupProps & { people?: GroupMember[] }): VNode {
  const { members, you } = props.page;
  const [picked, setPicked] = useState<GroupMember | null>(null);
  return (
    <>
      <ul class="group-list">
        {(people ?? members).map((member) => (
          <li key={member.id}>
            <span>
              <bdi>{member.name}</bdi>
              {member.expected && <small>{t.expected}</small>}
            </span>
            {(you?.owns || you?.id === member.id) && (
              <Button kind="quiet" icon="more" aria-label={t.manage(member)} onClick={() => setPicked(member)} />
            )}
          </li>
        ))}
      </ul>
      {picked && <MemberDialog {...props} member={picked} onClose={() => setPicked(null)} />}
    </>
  );
}

function MemberDialog({ page, reload, member, onClose }: GroupProps & { member: GroupMember; onClose(): void }): VNode {
  const { group, members, you } = page;
  const others = members.filter(({ id }) => id !== member.id);
  const isPupil = group.kind === 'class' && others.length < members.length;
  const who = isPupil ? 'pupil' : member.id === you?.id ? 'you' : 'other';
  const [step, setStep] = useState<'remove' | 'merge' | 'code' | null>(null);
  const [into, setInto] = useState('');
  const [code, setCode] = useState('');
  const path = `groups/${group.id}/members/${member.id}`;

  async function change(asking: Promise<Answer>): Promise<Answer> {
    const answer = await asking;
    if (answer.ok) onClose();
    reload();
    return answer;
  }
  async function resetCode(): Promise<Answer> {
    const answer = await request<{ code: string }>(`${path}/code`, { method: 'POST' });
    if (answer.ok) setCode(answer.code);
    return answer;
  }

  return (
    <Dialog title={member.name} onClose={onClose}>
      {step === null && (
        <>
          <NameForm
            label={t.name}
            action={t.rename}
            name={member.name}
            submit={(name) => change(request(path, { method: 'PATCH', body: { name } }))}
          />
          {isPupil && <Button onClick={() => setStep('code')}>{t.newCode}</Button>}
          {isPupil && others.length > 0 && <Button onClick={() => setStep('merge')}>{t.merge}</Button>}
          <Button kind="danger" onClick={() => setStep('remove')}>
            {t.remove({ who })}
          </Button>
        </>
      )}
      {step === 'code' && !code && (
        <Form action={t.newCode} kind="primary" submit={resetCode}>
          <p>{t.newCodeHint}</p>
        </Form>
      )}
      {code && (
        <>
          <p class="group-code" role="status">
            {spaced(code)}
          </p>
          <a class="button" href={href(`g/${group.id}/cards?member=${member.id}`)}>
            {t.printCard}
          </a>
        </>
      )}
      {step === 'merge' && (
        <Form
          action={t.mergeNow}
          kind="danger"
          submit={async () => (into ? change(request(`${path}/merge`, { body: { into } })) : NO_PUPIL)}
        >
          <p>{t.mergeHint(member)}</p>
          <Select
            label={t.mergeInto}
            value={into}
            options={[{ id: '', name: '–' }, ...others].map(({ id, name }) => ({ value: id, label: name }))}
            onChange={setInto}
          />
        </Form>
      )}
      {step === 'remove' && (
        <Form action={t.remove({ who })} kind="danger" submit={() => change(request(path, { method: 'DELETE' }))}>
          <p>{t.removeHint({ who, name: member.name })}</p>
        </Form>
      )}
    </Dialog>
  );
}

/** Easier to copy from paper. */
export function spaced(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

export function GroupSettings(props: GroupProps): VNode {
  const { group, owners } = props.page;
  const { id, kind, name } = group;
  const { answer: me } = useMe();
  const [asking, setAsking] = useState<'rename' | 'delete' | null>(null);
  const [secret, setSecret] = useState('');
  const close = () => setAsking(null);

  async function invite(): Promise<void> {
    const answer = await tell<{ secret: string }>(`groups/${id}/invitation`, 'POST');
    if (answer.ok) setSecret(answer.secret);
  }
  async function rename(next: string): Promise<Answer> {
    const answer = await request(`groups/${id}`, { method: 'PATCH', body: { name: next } });
    if (answer.ok) close();
    props.reload();
    return answer;
  }
  async function remove(): Promise<void> {
    if ((await tell(`groups/${id}`, 'DELETE')).ok) navigate('groups', { replace: true });
  }

  return (
    <Section title={t.owners({ kind })}>
      <Members {...props} people={owners} />
      {me?.ok && me.account === null && (
        <p class="hint">{t.claimHint({ link: (text) => <a href={href('account')}>{text}</a> })}</p>
      )}
      <div class="group-actions">
        <Button icon="plus" aria-haspopup="dialog" onClick={invite}>
          {t.invite({ kind })}
        </Button>
        <Button aria-haspopup="dialog" onClick={() => setAsking('rename')}>
          {t.renameGroup({ kind })}
        </Button>
        <Button kind="danger" aria-haspopup="dialog" onClick={() => setAsking('delete')}>
          {t.deleteGroup({ kind })}
        </Button>
      </div>
      {secret && (
        <Dialog title={t.invite({ kind })} onClose={() => setSecret('')}>
          <SharedLink link={`${linkToGroup(id)}#invitation=${secret}`} hint={t.inviteHint} isSecret />
        </Dialog>
      )}
      {asking === 'rename' && (
        <NameDialog
          title={t.renameGroup({ kind })}
          label={t.groupName({ kind })}
          action={t.rename}
          name={name}
          maxLength={MAX_GROUP_NAME_LENGTH}
          submit={rename}
          onClose={close}
        />
      )}
      {asking === 'delete' && (
        <Confirm title={t.deleteGroup({ kind })} action={t.delete} danger onConfirm={remove} onClose={close}>
          {t.deleteHint({ name })}
        </Confirm>
      )}
    </Section>
  );
}
