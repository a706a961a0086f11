// A group's one link. What it shows depends on who opens it.

import type { Answer } from '@parlor/shared/answer';
import type { GroupPage as GroupAnswer } from '@parlor/shared/group';
import * as t from '@parlor/shared/messages/groups';
import * as room from '@parlor/shared/messages/room';
import type { VNode } from 'preact';
import { useRefreshed } from '../challenges/use-refreshed.ts';
import { navigate, route } from '../page/router.ts';
import { request, saveCookie, savedName, saveName, storedToken, token } from '../page/session.ts';
import { lazy } from '../ui/lazy.tsx';
import { Page } from '../ui/page.tsx';
import { Answered } from '../ui/record-parts.tsx';
import { type GroupProps, NameForm, Section } from './parts.tsx';
import { PupilHome, PupilSignIn } from './pupil-home.tsx';

const ClassDesk = lazy(() => import('./class-desk.tsx'));
const Circle = lazy(() => import('./circle.tsx'));
/** Pupils wait here for the lesson to open. */
const REFRESH_MS = 8000;

export default function GroupPage({ id }: { id: string }): VNode {
  // Nothing of one pupil's may stay on the screen for the next.
  return <ForReader key={storedToken.value ?? token()} id={id} />;
}

function ForReader({ id }: { id: string }): VNode {
  const fetched = useRefreshed<GroupAnswer>(`groups/${encodeURIComponent(id)}`, REFRESH_MS);
  const page = fetched.answer?.ok ? fetched.answer : null;
  const title = page?.group.name ?? t.groups;
  const isWide = page?.you && (page.you.owns || page.group.kind === 'circle');
  return (
    <Page title={title} heading={<bdi>{title}</bdi>} width={isWide ? 'wide' : 'narrow'}>
      <Answered {...fetched}>{(answer) => <Face page={answer} reload={fetched.reload} />}</Answered>
    </Page>
  );
}

function Face(props: GroupProps): VNode {
  const { group, you } = props.page;
  // A fragment reaches no server's log.
  const secret = route.value && new URLSearchParams(location.hash.slice(1)).get('invitation');
  async function join(name: string): Promise<Answer> {
    const joined = await request(`groups/${group.id}/${secret ? 'owners' : 'join'}`, { body: { name, secret } });
    if (!joined.ok) return joined;
    if (!savedName()) saveName(name.trim());
    saveCookie();
    navigate(`g/${group.id}`, { replace: true });
    props.reload();
    return joined;
  }
  if (secret ? !you?.owns : !you && group.kind === 'circle') {
    return (
      <Section title={secret ? t.invitedToRun({ kind: group.kind }) : t.joinCircle}>
        {!secret && <p>{t.joinHint}</p>}
        <NameForm label={room.yourName} action={t.join} name={you?.name ?? savedName()} submit={join} />
      </Section>
    );
  }
  if (!you) return <PupilSignIn id={group.id} />;
  if (group.kind === 'circle') return <Circle {...props} />;
  return you.owns ? <ClassDesk {...props} /> : <PupilHome {...props} />;
}
