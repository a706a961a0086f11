import type { Answer } from '@parlor/shared/answer';
import { readCode } from '@parlor/shared/code';
import * as t from '@parlor/shared/messages/home';
import type { Role } from '@parlor/shared/protocol';
import * as refusals from '@parlor/shared/refusals/home';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { createRoom, enter } from '../member/entry.ts';
import { mayHost } from '../page/site.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';
import { isAboutName, NameField, useFocusOn } from '../ui/name-field.tsx';
import type { Ways } from './ways.tsx';

async function join(typed: string, as: Role, name: string): Promise<Answer> {
  const code = readCode(typed);
  if (code) return enter(code, as, name);
  if (typed.trim()) return refusals.badCodeTyped;
  return as === 'tv' && mayHost.value ? createRoom('tv') : refusals.badCodeEmpty;
}

export function JoinForm({ name, setName, ways }: { name: string; setName(name: string): void; ways: Ways }): VNode {
  const [code, setCode] = useState('');
  const { refusal, tried } = ways;
  const codeRefusal = tried === 'join' && !isAboutName(refusal) ? refusal : null;
  const joinAs = (as: Role) => ways.run('join', () => join(code, as, name));
  return (
    <form
      class="card home-join"
      aria-label={t.withFriends}
      onSubmit={(event) => event.preventDefault()}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
        event.preventDefault();
        joinAs('player');
      }}
    >
      <TextField
        label={t.roomCode}
        name="code"
        placeholder="BCDF"
        autocomplete="off"
        autocapitalize="characters"
        enterkeyhint="go"
        value={code}
        onChange={setCode}
        error={codeRefusal?.message}
        ref={useFocusOn(codeRefusal)}
      />
      <NameField value={name} onChange={setName} refusal={refusal} />
      <div>
        <Button kind={code.trim() ? 'primary' : undefined} onClick={() => joinAs('player')}>
          {t.join}
        </Button>
        <Button kind="quiet" icon="eye" onClick={() => joinAs('watcher')}>
          {t.watch}
        </Button>
        <Button kind="quiet" icon="tv" aria-label={t.useAsTv} title={t.useAsTv} onClick={() => joinAs('tv')}>
          {t.tv}
        </Button>
        {ways.outcome('join')}
      </div>
    </form>
  );
}
