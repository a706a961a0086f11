import * as t from '@parlor/shared/messages/room';
import type { Role } from '@parlor/shared/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { enter } from '../member/entry.ts';
import { savedName, saveName } from '../page/session.ts';
import { Button } from '../ui/button.tsx';
import { isAboutName, NameField } from '../ui/name-field.tsx';
import { Page } from '../ui/page.tsx';
import { useAttempt } from '../ui/use-attempt.ts';
import { Waiting } from '../ui/waiting.tsx';
import { RoomCode } from './lobby/invite.tsx';

function JoinForm({ code }: { code: string }): VNode {
  const [name, setName] = useState(savedName);
  const { busy, refusal, attempt } = useAttempt();
  const join = (as: Role) => {
    saveName(name.trim());
    void attempt(() => enter(code, as, name));
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        join('player');
      }}
    >
      <NameField value={name} onChange={setName} refusal={refusal} />
      {refusal && !isAboutName(refusal) && (
        <p class="error" role="alert">
          {refusal.message}
        </p>
      )}
      <Button type="submit" kind="primary" big>
        {t.join}
      </Button>

      <Button icon="eye" onClick={() => join('watcher')}>
        {t.watch}
      </Button>
      {busy && <Waiting />}
    </form>
  );
}

/** What a stranger sees at a room's link. */
export function Invitation({ code }: { code: string }): VNode {
  return (
    <div class="invitation">
      <Page title={t.room({ code })} heading={t.invited} width="narrow">
        <RoomCode code={code} />
        <div class="card">
          <JoinForm code={code} />
        </div>
      </Page>
    </div>
  );
}
