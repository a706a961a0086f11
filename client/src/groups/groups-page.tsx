import { type GroupKind, type GroupSummary, MAX_GROUP_NAME_LENGTH } from '@parlor/shared/group';
import * as t from '@parlor/shared/messages/groups';
import * as room from '@parlor/shared/messages/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../page/router.ts';
import { request, saveCookie, savedName, saveName } from '../page/session.ts';
import { mayHost } from '../page/site.ts';
import { Segmented, TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Page } from '../ui/page.tsx';
import { Answered, RecordsNav } from '../ui/record-parts.tsx';
import { SignInToHost } from '../ui/site-links.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import MyGroups from './my-groups.tsx';
import { NO_NAME, Section } from './parts.tsx';

const KINDS = (['class', 'circle'] as const).map((value) => ({ value, label: t.kinds[value] }));

export default function GroupsPage(): VNode {
  const fetched = useAnswer<{ groups: GroupSummary[] }>('groups');
  return (
    <Page title={t.groups}>
      <Answered {...fetched}>{({ groups }) => groups.length > 0 && <MyGroups groups={groups} />}</Answered>
      <Section title={t.newGroup}>{mayHost.value ? <NewGroup /> : <SignInToHost />}</Section>
      <RecordsNav />
    </Page>
  );
}

function NewGroup(): VNode {
  const [kind, setKind] = useState<GroupKind>('class');
  const [name, setName] = useState('');
  const [yourName, setYourName] = useState(savedName);
  async function make() {
    if (!name.trim() || !yourName.trim()) return NO_NAME;
    const made = await request<{ id: string }>('groups', { body: { kind, name, yourName } });
    if (!made.ok) return made;
    if (!savedName()) saveName(yourName.trim());
    saveCookie();
    navigate(`g/${made.id}`);
    return made;
  }
  return (
    <Form action={t.make({ kind })} kind="primary" submit={make}>
      <Segmented label={t.whatKind} hint={t.kindHints[kind]} value={kind} options={KINDS} onChange={setKind} />
      <TextField label={t.groupName({ kind })} maxLength={MAX_GROUP_NAME_LENGTH} value={name} onChange={setName} />
      <TextField label={room.yourName} autocomplete="nickname" value={yourName} onChange={setYourName} />
    </Form>
  );
}
