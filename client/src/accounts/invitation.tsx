// The two kinds of link that an administrator sends, and the one that makes the first.

import type { Answer } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/account';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { navigate } from '../page/router.ts';
import { request } from '../page/session.ts';
import { Form } from '../ui/form.tsx';
import { bold } from '../ui/markup.tsx';
import { Answered } from '../ui/record-parts.tsx';
import type { Fetched } from '../ui/use-answer.ts';
import { type AccountFormProps, ClaimForm, LinkForm, SingleSignOn } from './account-forms.tsx';

type LinkProps = AccountFormProps & { secret: string };

function useLink<T extends object>(path: string, secret: string): Fetched<T> {
  const [answer, setAnswer] = useState<Answer<T>>();
  const reload = () => void request<T>(path, { body: { secret } }).then(setAnswer);
  useEffect(reload, []);
  return { answer, reload };
}

export function PasswordLink(props: LinkProps): VNode {
  return (
    <Answered {...useLink<{ name: string }>('account/read-link', props.secret)}>
      {({ name }) => (
        <div class="card stack">
          <p>{t.choosePassword({ who: bold(<bdi>{name}</bdi>) })}</p>
          <LinkForm {...props} name={name} />
        </div>
      )}
    </Answered>
  );
}

export function Invitation({ secret, me, onDone }: LinkProps): VNode {
  const toAdmin = () => navigate('admin', { replace: true });
  async function promote(): Promise<Answer> {
    const answer = await request('account/use-invitation', { body: { secret } });
    if (answer.ok) toAdmin();
    return answer;
  }
  return (
    <Answered {...useLink<{ admin: boolean }>('account/read-invitation', secret)}>
      {({ admin }) => (
        <div class="card stack">
          {me.account === null ? (
            <>
              <p>{admin ? t.invitedAdmin : t.invited}</p>
              <ClaimForm me={me} onDone={admin ? toAdmin : onDone} invitation={secret} />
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
    </Answered>
  );
}
