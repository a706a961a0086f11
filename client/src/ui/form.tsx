import type { Answer } from '@parlor/shared/answer';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button.tsx';

interface FormProps {
  /** The words on the button. */
  action: string;
  kind?: 'primary' | 'danger';
  /** A refusal is shown above the button. */
  submit(): Promise<Answer>;
  children?: ComponentChildren;
}

export function Form({ action, kind, submit, children }: FormProps): VNode {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem(null);
    const answer = await submit();
    setBusy(false);
    if (!answer.ok) setProblem(answer.message);
  }

  return (
    <form class="stack" onSubmit={send} noValidate>
      {children}
      {problem && (
        <p class="error records-problem" role="alert">
          {problem}
        </p>
      )}
      <Button type="submit" kind={kind} aria-disabled={busy}>
        {action}
      </Button>
    </form>
  );
}
