import * as t from '@parlor/shared/messages/account';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lastRoom } from '../member/entry.ts';
import { href, navigate, route } from '../page/router.ts';
import { request } from '../page/session.ts';
import { PlayerName } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Segmented } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { bold } from '../ui/markup.tsx';
import { Page } from '../ui/page.tsx';
import { Answered, personOf, RecordsNav, Stats, tallyStats } from '../ui/record-parts.tsx';
import type { Fetched } from '../ui/use-answer.ts';
import {
  type AccountFormProps,
  ChangePasswordForm,
  ClaimForm,
  DeleteForm,
  LinkForm,
  leave,
  SignInForm,
} from './account-forms.tsx';
import { signOut } from './account-requests.ts';
import { useMe, useProfile } from './identity.ts';

const WAYS_IN = [
  { value: 'claim', label: t.claim },
  { value: 'sign-in', label: t.signIn },
];

export default function Account(): VNode {
  const me = useMe();
  // A fragment is never sent, so the secret reaches no server's or proxy's log. Reading the route follows its changes.
  const secret = route.value && new URLSearchParams(location.hash.slice(1)).get('link');
  const back = lastRoom();
  function onDone(): void {
    if (secret) navigate('account', { replace: true });
    me.reload();
  }
  return (
    <Page title={secret ? t.setYourPassword : t.yourAccount} width="narrow">
      <Answered {...me}>
        {(me) => {
          if (secret) return <Invitation key={secret} me={me} onDone={onDone} secret={secret} />;
          return me.account === null ? <Guest me={me} onDone={onDone} /> : <Member me={me} onDone={onDone} />;
        }}
      </Answered>
      {back && (
        <a class="button" href={href(back)}>
          {t.backToRoom}
        </a>
      )}
      <RecordsNav />
    </Page>
  );
}

function Invitation(props: AccountFormProps & { secret: string }): VNode {
  const [answer, setAnswer] = useState<Fetched<{ name: string }>['answer']>();
  const read = () =>
    void request<{ name: string }>('account/read-link', { body: { secret: props.secret } }).then(setAnswer);
  useEffect(read, []);
  return (
    <Answered answer={answer} reload={read}>
      {({ name }) => (
        <div class="card stack">
          <p>{t.choosePassword({ who: bold(<bdi>{name}</bdi>) })}</p>
          <LinkForm {...props} name={name} />
        </div>
      )}
    </Answered>
  );
}

function Guest(props: AccountFormProps): VNode {
  const [way, setWay] = useState(route.peek().query.has('sign-in') ? 'sign-in' : 'claim');
  return (
    <>
      <Summary id={props.me.id} />
      <section class="card stack">
        <Segmented label={t.asGuest} value={way} options={WAYS_IN} onChange={setWay} />
        <p class="muted">{way === 'claim' ? t.claimHint : t.signInHint}</p>
        {way === 'claim' ? <ClaimForm {...props} /> : <SignInForm {...props} />}
      </section>
    </>
  );
}

function Member(props: AccountFormProps): VNode {
  const [open, setOpen] = useState<'password' | 'everywhere' | 'delete' | null>(null);
  const onClose = () => setOpen(null);
  const inDialog: AccountFormProps = {
    me: props.me,
    onDone() {
      onClose();
      props.onDone();
    },
  };
  return (
    <>
      <Summary id={props.me.id} />
      <div class="stack">
        {props.me.admin && (
          <a class="button primary" href={href('admin')}>
            {t.administration}
          </a>
        )}
        <Button onClick={() => setOpen('password')}>{t.changePassword}</Button>
        <Form action={t.signOut} submit={() => leave(props, signOut(false), t.signedOut)} />
        <Button onClick={() => setOpen('everywhere')}>{t.everywhere}</Button>
        <Button kind="danger" onClick={() => setOpen('delete')}>
          {t.deleteAccount}
        </Button>
      </div>
      {open === 'password' && (
        <Dialog title={t.changePassword} onClose={onClose}>
          <ChangePasswordForm {...inDialog} />
        </Dialog>
      )}
      {open === 'everywhere' && (
        <Dialog title={t.everywhereTitle} onClose={onClose}>
          <Form
            action={t.everywhereAction}
            kind="primary"
            submit={() => leave(inDialog, signOut(true), t.everywhereDone)}
          >
            <p>{t.everywhereWarning}</p>
          </Form>
        </Dialog>
      )}
      {open === 'delete' && (
        <Dialog title={t.deleteTitle} onClose={onClose}>
          <DeleteForm {...inDialog} />
        </Dialog>
      )}
    </>
  );
}

function Summary({ id }: { id: string }): VNode | null {
  const { answer } = useProfile(id);
  if (!answer?.ok) return null;
  const { profile } = answer;
  return (
    <section class="card stack" aria-label={t.yourRecord}>
      <h2>
        <PlayerName person={personOf(profile)} />
      </h2>
      <Stats stats={tallyStats(profile.overall)} />
      <p class="records-links">
        <a href={href(`p/${id}`)}>{t.yourProfile}</a>
      </p>
    </section>
  );
}
