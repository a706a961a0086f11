// The two kinds of link that an administrator sends, and the one that makes the first.

import type { Answer } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/account';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { href, navigate } from '../page/router.ts';
import { request } from '../page/session.ts';
import { Form } from '../ui/form.tsx';
import { bold } from '../ui/markup.tsx';
import { Answered } from '../ui/record-parts.tsx';
import { type AccountFormProps, ClaimForm, LinkForm, SingleSignOn } from './account-forms.tsx';

type LinkProps = AccountFormProps & { secret: string };

interface OpenedProps<T> extends Omit<LinkProps, 'onDone'> {
  path: string;
  children(link: T): VNode;
}

/** People come back by the link that they were sent, so a used one leads on to their account. */
function Opened<T extends object>({ path, secret, me, children }: OpenedProps<T>): VNode {
  const [answer, setAnswer] = useState<Answer<T>>();
  const reload = () => void request<T>(path, { body: { secret } }).then(setAnswer);
  useEffect(reload, []);
  return (
    <>
      <Answered answer={answer} reload={reload}>
        {children}
      </Answered>
      {answer?.ok === false && (
        <a class="button" href={href('account')}>
          {me.account === null ? t.signIn : t.yourAccount}
        </a>
      )}
    </>
  );
}

export function PasswordLink(props: LinkProps): VNode {
  return (
    <Opened<{ name: string }> path="account/read-link" secret={props.secret} me={props.me}>
      {({ name }) => (
        <div class="card stack">
          <p>{t.choosePassword({ who: bold(<bdi>{name}</bdi>) })}</p>
          <LinkForm {...props} name={name} />
        </div>
      )}
    </Opened>
  );
}

export function Invitation({ secret, me }: Omit<LinkProps, 'onDone'>): VNode {
  const goTo = (path: string) => navigate(path, { replace: true });
  async function promote(): Promise<Answer> {
    const answer = await request('account/use-invitation', { body: { secret } });
    if (answer.ok) goTo('admin');
    return answer;
  }
  return (
    <Opened<{ admin: boolean }> path="account/read-invitation" secret={secret} me={me}>
      {({ admin }) => (
        <div class="card stack">
          {me.account === null ? (
            <>
              <p>{admin ? t.invitedAdmin : t.invited}</p>
              <ClaimForm me={me} onDone={() => goTo(admin ? 'admin' : '')} invitation={secret} />
              {admin && <SingleSignOn />}
            </>
          ) : (
            <>
              <p>{t.invitedAlready({ who: bold(<bdi>{me.account}</bdi>) })}</p>
              {admin && <Form action={t.becomeAdmin} kind="primary" submit={promote} />}
            </>
          )}
        </div>
      )}
    </Opened>
  );
}
