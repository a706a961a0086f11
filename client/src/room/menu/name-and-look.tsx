import { type Answer, OK } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/menu';
import type { MemberView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { client, request, saveCookie, saveLook, saveName } from '../../page/session.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { COLOUR_NAMES, lookOf, partsOf, SHAPE_NAMES } from '../../ui/looks.ts';
import { isAboutName, NameField } from '../../ui/name-field.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import './name-and-look.css';

const SAVE_MS = 8000;

/** The way for a member to change their own name and look. */
export function NameAndLook({ me }: { me: MemberView }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <div class="menu-section">
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Avatar person={me} /> {t.nameAndLook}
      </Button>
      {open && <Editor me={me} onClose={() => setOpen(false)} />}
    </div>
  );
}

function Editor({ me, onClose }: { me: MemberView; onClose(): void }): VNode {
  const [name, setName] = useState(me.name);
  // Null until touched: a look that was only dealt, or a name that was only numbered, is not the player's choice.
  const [picked, setPicked] = useState<number | null>(null);
  const { busy, refusal, attempt } = useAttempt();
  const look = picked ?? me.look;
  const { colour, shape } = partsOf(look);

  async function save(): Promise<Answer> {
    const named = name.trim() === me.name ? OK : await sendName(name);
    const answer = named.ok && picked !== null ? await sendLook(picked) : named;
    saveCookie();
    if (answer.ok) onClose();
    return answer;
  }

  return (
    <Dialog title={t.nameAndLook} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void attempt(save);
        }}
      >
        <NameField value={name} onChange={setName} refusal={refusal} />
        <Looks
          label={t.shape}
          names={SHAPE_NAMES}
          lookAt={(each) => lookOf(colour, each)}
          look={look}
          onPick={setPicked}
        />
        <Looks
          label={t.colour}
          names={COLOUR_NAMES}
          lookAt={(each) => lookOf(each, shape)}
          look={look}
          onPick={setPicked}
        />
        {refusal && !isAboutName(refusal) ? (
          <p class="error" role="alert">
            {refusal.message}
          </p>
        ) : (
          <p class="hint">{me.registered ? t.lookHintRegistered : t.lookHint}</p>
        )}
        <Button type="submit" kind="primary" aria-disabled={busy}>
          {t.save}
        </Button>
      </form>
    </Dialog>
  );
}

async function sendName(name: string): Promise<Answer> {
  const answer = await client().send({ type: 'setName', name });
  if (answer.ok) saveName(name.trim());
  return answer;
}

async function sendLook(look: number): Promise<Answer> {
  const answer = await client().send({ type: 'setLook', look });
  if (!answer.ok) return answer;
  saveLook(look);
  return request('account/look', { body: { look }, timeoutMs: SAVE_MS });
}

interface LooksProps {
  label: string;
  names: readonly string[];
  lookAt(index: number): number;
  look: number;
  onPick(look: number): void;
}

function Looks({ label, names, lookAt, look, onPick }: LooksProps): VNode {
  const id = useId();
  const { colour, shape } = partsOf(look);
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span class="field-label" id={id}>
        {label}
      </span>
      <div class="looks">
        {names.map((name, index) => (
          <label key={name}>
            <Avatar person={{ name, look: lookAt(index) }} />
            <input
              type="radio"
              name={id}
              aria-label={name}
              checked={lookAt(index) === lookOf(colour, shape)}
              onClick={() => onPick(lookAt(index))}
            />
          </label>
        ))}
      </div>
    </div>
  );
}
