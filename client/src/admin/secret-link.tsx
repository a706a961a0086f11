import type { Answer } from '@parlor/shared/answer';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { guestAddress } from '../page/address.ts';
import { request } from '../page/session.ts';
import { CopyLink } from '../ui/copy-link.tsx';
import { Form } from '../ui/form.tsx';
import { day } from '../ui/record-parts.tsx';

interface SecretLinkProps {
  /** The route that makes it. */
  path: string;
  /** What the account page knows it by. */
  param: 'link' | 'invitation';
  texts: { make: string; again: string; label: string; hint(until: { day: string }): string };
}

export function SecretLink({ path, param, texts }: SecretLinkProps): VNode {
  const [made, setMade] = useState<{ secret: string; expiresAt: number }>();
  const link = `${guestAddress()}account#${param}=${made?.secret}`;
  async function submit(): Promise<Answer> {
    const answer = await request<{ secret: string; expiresAt: number }>(path, { body: {} });
    if (answer.ok) setMade(answer);
    return answer;
  }
  return (
    <Form action={made ? texts.again : texts.make} submit={submit}>
      <p class="hint">{texts.hint({ day: made ? day(made.expiresAt) : 'none' })}</p>
      {made && (
        <>
          <input
            class="input"
            aria-label={texts.label}
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <CopyLink link={link} />
        </>
      )}
    </Form>
  );
}
