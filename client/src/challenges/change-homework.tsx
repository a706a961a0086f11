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
  const [due, setDue] = useState(dateField(challenge.closesAt));
  const [retries, setRetries] = useState(challenge.retries);
  async function save() {
    const deadline = due === dateField(challenge.closesAt) ? undefined : endOfDate(due);
    if (Number.isNaN(deadline)) return refusals.badDeadline;
    const answer = await request(`challenges/${challenge.id}`, { method: 'PATCH', body: { deadline, retries } });
    if (answer.ok) setOpen(false);
    onChange();
    return answer;
  }
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t.changeTerms}
      </Button>
      {isOpen && (
        <Dialog title={t.changeTerms} onClose={() => setOpen(false)}>
          <Form action={t.saveTerms} kind="primary" submit={save}>
            <TextField
              label={t.dueDate}
              hint={t.dueHint}
              firstDay={dateField(Date.now())}
              value={due}
              onChange={setDue}
            />
            <Stepper label={t.retries} value={retries} min={0} max={MAX_RETRIES} onChange={setRetries} />
          </Form>
        </Dialog>
      )}
    </>
  );
}
