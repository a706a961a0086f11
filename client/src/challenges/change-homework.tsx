import { type ChallengeInfo, MAX_RETRIES } from '@parlor/shared/challenge';
import * as t from '@parlor/shared/messages/challenges';
import * as refusals from '@parlor/shared/refusals/challenges';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { request } from '../page/session.ts';
import { Button } from '../ui/button.tsx';
import { dateField, endOfDate } from '../ui/date-field.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Stepper, TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';

interface ChangeProps {
  challenge: ChallengeInfo;
  onChange(): void;
}

export function ChangeHomework({ challenge, onChange }: ChangeProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t.changeTerms}
      </Button>
      {isOpen && <TermsDialog challenge={challenge} onChange={onChange} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Sends only what was changed in it, since a co-teacher may have changed the rest. */
function TermsDialog({ challenge, onChange, onClose }: ChangeProps & { onClose(): void }): VNode {
  const [before] = useState({ due: dateField(challenge.closesAt), retries: challenge.retries });
  const [due, setDue] = useState(before.due);
  const [retries, setRetries] = useState(before.retries);
  async function save() {
    const deadline = due === before.due ? undefined : endOfDate(due);
    if (Number.isNaN(deadline)) return refusals.badDeadline;
    const body = { deadline, retries: retries === before.retries ? undefined : retries };
    const answer = await request(`challenges/${challenge.id}`, { method: 'PATCH', body });
    if (answer.ok) onClose();
    onChange();
    return answer;
  }
  return (
    <Dialog title={t.changeTerms} onClose={onClose}>
      <Form action={t.saveTerms} kind="primary" submit={save}>
        <TextField label={t.dueDate} hint={t.dueHint} firstDay={dateField(Date.now())} value={due} onChange={setDue} />
        <Stepper label={t.retries} value={retries} min={0} max={MAX_RETRIES} onChange={setRetries} />
      </Form>
    </Dialog>
  );
}
