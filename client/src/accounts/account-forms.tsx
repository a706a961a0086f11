import type { Answer } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/account';
import { type Me, MIN_PASSWORD_LENGTH, type SignedIn } from '@parlor/shared/records';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { endSession, savedName, token } from '../page/session.ts';
import { site } from '../page/site.ts';
import { toast } from '../page/toast.tsx';
import { TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { changePassword, claim, deleteAccount, setPasswordByLink, signIn } from './account-requests.ts';
import { LastAdminWarning } from './admin-warning.tsx';
import { enterSession } from './identity.ts';
import { leaveForProvider } from './login.ts';

export interface AccountFormProps {
  me: Me;
  /** Called once this browser has become someone else, or got a new token. */
  onDone(): void;
}

interface Field {
  value: string;
  onChange(value: string): void;
}

function useField(initial = ''): Field {
  const [value, onChange] = useState(initial);
  return { value, onChange };
}

function NameField(field: Field): VNode {
  return <TextField label={t.name} name="username" autocomplete="username" {...field} />;
}

function PasswordField({ label = t.password, ...field }: Field & { label?: string }): VNode {
  return <TextField label={label} name="password" autocomplete="current-password" secret {...field} />;
}

function NewPasswordField({ label = t.newPassword, ...field }: Field & { label?: string }): VNode {
  const hint = t.passwordHint({ min: MIN_PASSWORD_LENGTH });
  return <TextField label={label} hint={hint} name="new-password" autocomplete="new-password" secret {...field} />;
}

function enter(props: AccountFormProps, sent: Promise<Answer<SignedIn>>, news: string): Promise<Answer> {
  return conclude(props, sent, news, (session) => enterSession(session, props.me));
}

export function leave(props: AccountFormProps, sent: Promise<Answer>, news: string): Promise<Answer> {
  const shown = token();
  return conclude(props, sent, news, () => endSession(shown));
}

async function conclude<T extends object>(
  { onDone }: AccountFormProps,
  sent: Promise<Answer<T>>,
  news: string,
  accept: (answer: T) => void,
): Promise<Answer> {
  const shown = token();
  const answer = await sent;
  if (answer.ok) accept(answer);
  else if (answer.code === 'signed-out') endSession(shown);
  // Any other refusal is the form's to show. These two mean that the form itself is out of date.
  else if (answer.code !== 'has-account') return answer;
  toast(answer.ok ? news : answer.message);
  onDone();
  return answer;
}

export function ClaimForm({ invitation, ...props }: AccountFormProps & { invitation?: string }): VNode {
  const [name, password] = [useField(savedName()), useField()];
  const submit = () => enter(props, claim(name.value, password.value, invitation), t.claimed);
  return (
    <Form action={t.claimThis} kind="primary" submit={submit}>
      <NameField {...name} />
      <NewPasswordField label={t.password} {...password} />
    </Form>
  );
}

export function SingleSignOn(): VNode | null {
  return site.login === 'oidc' ? <Form action={t.singleSignOn} kind="primary" submit={leaveForProvider} /> : null;
}

export function SignInForm(props: AccountFormProps): VNode {
  const [name, password] = [useField(), useField()];
  return (
    <Form
      action={t.signIn}
      kind={site.login === 'oidc' ? undefined : 'primary'}
      submit={() => enter(props, signIn(name.value, password.value), t.signedIn)}
    >
      <NameField {...name} />
      <PasswordField {...password} />
    </Form>
  );
}

export function LinkForm({ secret, name, ...props }: AccountFormProps & { secret: string; name: string }): VNode {
  const password = useField();
  const submit = () => enter(props, setPasswordByLink(secret, name, password.value), t.passwordSet);
  return (
    <Form action={t.setPassword} kind="primary" submit={submit}>
      <NewPasswordField {...password} />
    </Form>
  );
}

export function ChangePasswordForm(props: AccountFormProps): VNode {
  const [password, newPassword] = [useField(), useField()];
  const submit = () => enter(props, changePassword(props.me, password.value, newPassword.value), t.passwordChanged);
  return (
    <Form action={t.savePassword} kind="primary" submit={submit}>
      <p>{t.signsOutOthers}</p>
      <PasswordField label={t.currentPassword} {...password} />
      <NewPasswordField {...newPassword} />
    </Form>
  );
}

export function DeleteForm(props: AccountFormProps): VNode {
  const password = useField();
  const submit = () => leave(props, deleteAccount(props.me, password.value), t.deleted);
  return (
    <Form action={t.deleteForGood} kind="danger" submit={submit}>
      <p>{t.deleteWarning}</p>
      {props.me.admin && <LastAdminWarning />}
      {!props.me.noPassword && <PasswordField {...password} />}
    </Form>
  );
}
