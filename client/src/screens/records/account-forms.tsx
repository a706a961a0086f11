import type { Answer } from '@parlor/shared/answer';
import { type Me, MIN_PASSWORD_LENGTH, type SignedIn } from '@parlor/shared/records';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { request, savedName } from '../../session.ts';
import { TextField } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.tsx';
import { LastAdminWarning } from './admin-warning.tsx';
import { Form } from './form.tsx';
import { deviceFor, enterSession, leaveSession } from './identity.ts';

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
  return <TextField label="Name" name="username" autocomplete="username" {...field} />;
}

function PasswordField({ label = 'Password', ...field }: Field & { label?: string }): VNode {
  return <TextField label={label} name="password" autocomplete="current-password" secret {...field} />;
}

function NewPasswordField({ label = 'New password', ...field }: Field & { label?: string }): VNode {
  const hint = `At least ${MIN_PASSWORD_LENGTH} characters. If you forget it, only an administrator can help.`;
  return <TextField label={label} hint={hint} name="new-password" autocomplete="new-password" secret {...field} />;
}

async function enter({ me, onDone }: AccountFormProps, path: string, body: object, news: string): Promise<Answer> {
  const answer = await request<SignedIn>(`account/${path}`, { body });
  if (answer.ok) {
    enterSession(answer, me);
    toast(news);
    onDone();
  }
  return answer;
}

export async function leave({ onDone }: AccountFormProps, path: string, body: object, news: string): Promise<Answer> {
  const answer = await request(`account/${path}`, { body });
  if (answer.ok || answer.code === 'signed-out') {
    leaveSession();
    toast(answer.ok ? news : answer.message);
    onDone();
  }
  return answer;
}

export function ClaimForm(props: AccountFormProps): VNode {
  const [name, password] = [useField(savedName()), useField()];
  const body = { name: name.value, password: password.value };
  return (
    <Form action="Claim this name" kind="primary" submit={() => enter(props, 'claim', body, 'The name is yours.')}>
      <NameField {...name} />
      <NewPasswordField label="Password" {...password} />
    </Form>
  );
}

export function SignInForm(props: AccountFormProps): VNode {
  const [name, password] = [useField(), useField()];
  const body = { name: name.value, password: password.value, device: deviceFor(name.value) };
  return (
    <Form action="Sign in" kind="primary" submit={() => enter(props, 'sign-in', body, 'Signed in.')}>
      <NameField {...name} />
      <PasswordField {...password} />
    </Form>
  );
}

export function LinkForm({ secret, ...props }: AccountFormProps & { secret: string }): VNode {
  const password = useField();
  const body = { secret, password: password.value };
  return (
    <Form action="Set password" kind="primary" submit={() => enter(props, 'use-link', body, 'Your password is set.')}>
      <NewPasswordField {...password} />
    </Form>
  );
}

export function ChangePasswordForm(props: AccountFormProps): VNode {
  const [password, newPassword] = [useField(), useField()];
  const body = { password: password.value, newPassword: newPassword.value };
  return (
    <Form action="Save password" kind="primary" submit={() => enter(props, 'password', body, 'Password changed.')}>
      <p>This signs you out on every other device.</p>
      <PasswordField label="Current password" {...password} />
      <NewPasswordField {...newPassword} />
    </Form>
  );
}

export function DeleteForm(props: AccountFormProps): VNode {
  const password = useField();
  const submit = () => leave(props, 'delete', { password: password.value }, 'Your account has been deleted.');
  return (
    <Form action="Delete for good" kind="danger" submit={submit}>
      <p>Your record and ratings are deleted, and your name is taken off every match page. This cannot be undone.</p>
      {props.me.admin && <LastAdminWarning />}
      <PasswordField {...password} />
    </Form>
  );
}
