import { type Answer, OK } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/account';
import { offlineRequest } from '@parlor/shared/refusals/session';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lastRoom } from '../member/entry.ts';
import { download } from '../page/download.ts';
import { href, navigate, route } from '../page/router.ts';
import { endSession, hasSession, token } from '../page/session.ts';
import { site } from '../page/site.ts';
import { PlayerName } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Segmented } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Page } from '../ui/page.tsx';
import { Answered, personOf, RecordsNav, Stats, tallyStats } from '../ui/record-parts.tsx';
import {
  type AccountFormProps,
  ChangePasswordForm,
  ClaimForm,
  DeleteForm,
  leave,
  SignInForm,
  SingleSignOn,
} from './account-forms.tsx';
import { signOut } from './account-requests.ts';
import { useMe, useProfile } from './identity.ts';
import { Invitation, PasswordLink } from './invitation.tsx';

const WAYS_IN = [
  { value: 'claim', label: t.claim },
  { value: 'sign-in', label: t.signIn },
];

export default function Account(): VNode {
  const me = useMe();
  // A fragment is never sent, so the secret reaches no server's or proxy's log. Reading the route follows its changes.
  const fragment = route.value && new URLSearchParams(location.hash.slice(1));
  const [secret, invitation] = [fragment.get('link'), fragment.get('invitation')];
  const back = lastRoom();
  function onDone(): void {
    if (secret) navigate('account', { replace: true });
    me.reload();
  }
  function onEntered(): void {
    // A link on another of our pages asked them to sign in, and that page is what they came for.
    if (route.peek().query.has('sign-in') && history.state?.back === null) history.back();
    else onDone();
  }
  const isSuspended = me.answer?.ok === false && me.answer.code === 'suspended';
  return (
    <Page title={secret ? t.setYourPassword : invitation ? t.welcome : t.yourAccount} width="narrow">
      <Answered {...me}>
        {(me) => {
          if (secret) return <PasswordLink key={secret} me={me} onDone={onDone} secret={secret} />;
          if (invitation) return <Invitation key={invitation} me={me} secret={invitation} />;
          return me.account === null ? <Guest me={me} onDone={onEntered} /> : <Member me={me} onDone={onDone} />;
        }}
      </Answered>
      {/* Or one suspension would shut everyone out of a shared tablet. */}
      {isSuspended && hasSession() && <Button onClick={() => endSession(token())}>{t.signOut}</Button>}
      {(me.answer?.ok || isSuspended) && !secret && !invitation && (
        <Form action={t.download} submit={downloadOwnData} />
      )}
      {back && (
        <a class="button" href={href(back)}>
          {t.backToRoom}
        </a>
      )}
      <RecordsNav />
    </Page>
  );
}

async function downloadOwnData(): Promise<Answer> {
  return (await download('account/data', 'parlor-data.json')) ? OK : offlineRequest;
}

function Guest(props: AccountFormProps): VNode {
  const isOpen = site.signup !== 'closed';
  const [way, setWay] = useState(!isOpen || site.login || route.peek().query.has('sign-in') ? 'sign-in' : 'claim');
  return (
    <>
      <Summary id={props.me.id} />
      <SingleSignOn />
      {site.login === 'app' && <p>{t.signInToApp}</p>}
      <section class="card stack">
        {isOpen && <Segmented label={t.asGuest} value={way} options={WAYS_IN} onChange={setWay} />}
        <p class="muted">{!isOpen ? t.byInvitation : way === 'claim' ? t.claimHint : t.signInHint}</p>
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
        {!props.me.noPassword && <Button onClick={() => setOpen('password')}>{t.changePassword}</Button>}
        {/* The app would sign them in again at once. */}
        {!(props.me.noPassword && site.login === 'app') && (
          <Form action={t.signOut} submit={() => leave(props, signOut(false), t.signedOut)} />
        )}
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
