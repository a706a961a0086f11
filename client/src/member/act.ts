import type { Answer } from '@parlor/shared/answer';
import type { Action } from '@parlor/shared/protocol';
import { useRef, useState } from 'preact/hooks';
import { client } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { unsavedWords } from './unsaved.ts';

/** Sends a command, and shows why if it is refused. */
export async function act(action: Action): Promise<Answer> {
  const added = action.type === 'start' && unsavedWords.add ? await unsavedWords.add() : null;
  const answer = added?.ok === false ? added : await client().send(action);
  // The screen has already moved on from whatever a stale command was for.
  if (!answer.ok && answer.code !== 'stale-round') toast(answer.message);
  return answer;
}

/** Shows a change at once, then whatever the server holds, so that quick taps build on one another. */
export function useOptimistic<T>(confirmed: T): [T, (next: T, action: Action) => Promise<void>] {
  const [hoped, setHoped] = useState<{ value: T } | null>(null);
  const unanswered = useRef(0);
  async function change(value: T, action: Action): Promise<void> {
    setHoped({ value });
    unanswered.current++;
    await act(action);
    if (--unanswered.current === 0) setHoped(null);
  }
  return [hoped ? hoped.value : confirmed, change];
}
