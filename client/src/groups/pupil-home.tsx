import type { Answer } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/groups';
import * as room from '@parlor/shared/messages/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '../page/router.ts';
import {
  endSession,
  hasSession,
  request,
  saveLook,
  saveName,
  setGuestAside,
  setToken,
  token,
} from '../page/session.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Icon } from '../ui/icon.tsx';
import { type GroupProps, HomeworkList, NO_NAME, Section } from './parts.tsx';

export function PupilSignIn({ id }: { id: string }): VNode {
  const [name, setName] = useState('');
  const [code, setCode] = useState('');
  async function signIn(): Promise<Answer> {
    if (!name.trim()) return NO_NAME;
    const session = await request<{ token: string }>(`groups/${id}/sign-in`, { body: { name, code } });
    if (!session.ok) return session;
    if (!hasSession()) setGuestAside();
    // The class's name for them must not become the one that they use in public.
    saveName('');
    saveLook(null);
    setToken(session.token);
    return session;
  }
  return (
    <>
      <Section title={t.whoAreYou}>
        <Form action={t.signIn} kind="primary" submit={signIn}>
          <TextField label={room.yourName} autocomplete="off" autocapitalize="words" value={name} onChange={setName} />
          <TextField
            label={t.yourCode}
            hint={t.codeHint}
            autocomplete="off"
            autocapitalize="characters"
            enterkeyhint="go"
            value={code}
            onChange={setCode}
          />
        </Form>
      </Section>
      <a class="button quiet" href={href('account?sign-in')}>
        {t.iTeach}
      </a>
    </>
  );
}

export function PupilHome({ page: { group, you, homework, room: code } }: GroupProps): VNode {
  function nextPupil(): void {
    const ended = token();
    // The tablet is cleared whether or not the server hears of it.
    void request(`groups/${group.id}/sign-out`, { method: 'POST' });
    endSession(ended);
  }
  return (
    <>
      <div class="group-greeting">
        <h2>{t.hello({ who: <bdi>{you?.name}</bdi> })}</h2>
        <Button icon="leave" onClick={nextPupil}>
          {t.nextPupil}
        </Button>
      </div>
      {code && (
        <a class="button primary big" href={href(`r/${code}`)}>
          <Icon name="play" /> {t.joinLesson}
        </a>
      )}
      <Section title={t.homework}>
        {homework.length > 0 ? <HomeworkList homework={homework} size={1} /> : <p class="muted">{t.noHomework}</p>}
      </Section>
      <a class="button" href={href(`g/${group.id}/study`)}>
        <Icon name="star" /> {t.study}
      </a>
      <a class="button quiet" href={href(`g/${group.id}/pupil?member=${you?.id}`)}>
        {t.myResults}
      </a>
    </>
  );
}
