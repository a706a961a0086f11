import * as t from '@parlor/shared/messages/admin';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SignInForm, SingleSignOn } from '../accounts/account-forms.tsx';
import { useMe } from '../accounts/identity.ts';
import { Segmented } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { Answered, RecordsNav } from '../ui/record-parts.tsx';
import { AdminFiles } from './files.tsx';
import { AdminLinks } from './links.tsx';
import { AdminPlayers } from './players.tsx';
import { AdminRooms } from './rooms.tsx';
import { Status } from './status.tsx';
import './admin.css';

const SECTIONS = [
  { label: t.players, value: { View: AdminPlayers } },
  { label: t.links, value: { View: AdminLinks } },
  { label: t.rooms, value: { View: AdminRooms } },
  { label: t.files, value: { View: AdminFiles } },
] as const;

/** Hides nothing that matters: the server checks every request. */
export default function Admin(): VNode {
  const fetched = useMe();
  const [section, setSection] = useState<{ View(): VNode }>(SECTIONS[0].value);
  return (
    <Page title={t.title} width={fetched.answer?.ok && fetched.answer.admin ? undefined : 'narrow'}>
      <Answered {...fetched}>
        {(me) =>
          me.admin ? (
            <>
              <Status />
              <Segmented label={t.manage} value={section} options={SECTIONS} onChange={setSection} />
              <section.View />
            </>
          ) : (
            <div class="card stack">
              <p>{me.account === null ? t.signIn : t.notAdmin}</p>
              <SingleSignOn />
              <SignInForm me={me} onDone={fetched.reload} />
              <p class="hint">{t.howToAdd({ command: <code>parlor admin add NAME</code> })}</p>
            </div>
          )
        }
      </Answered>
      <RecordsNav />
    </Page>
  );
}
