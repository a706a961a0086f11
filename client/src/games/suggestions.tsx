// The box in the lobby in which guests put things forward for a game with `suggestions`.

import * as t from '@parlor/shared/messages/writing';
import { MAX_SUGGESTION } from '@parlor/shared/suggestion';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { act } from '../member/act.ts';
import { state } from '../page/session.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';
import { Icon } from '../ui/icon.tsx';
import { useAttempt } from '../ui/use-attempt.ts';
import './strike.css';

interface SuggestionBoxProps {
  game: string;
  title: string;
  label: string;
  hint: string;
}

export function SuggestionBox({ game, title, label, hint }: SuggestionBoxProps): VNode | null {
  const { room, you } = state.value;
  const [text, setText] = useState('');
  const { busy, attempt } = useAttempt();
  if (!room || !you || room.options.listed || room.pairing) return null;
  const all = you.suggestions?.filter((each) => each.game === game) ?? [];
  const others = all.filter(({ by }) => by !== you.id);

  function add(event: Event): void {
    event.preventDefault();
    void attempt(async () => {
      const answer = await act({ type: 'suggest', game, text });
      if (answer.ok) setText((now) => (now === text ? '' : now));
      return answer;
    });
  }

  const list = (some: typeof all): VNode => (
    <ul class="strike-list">
      {some.map(({ by, text }) => (
        <li key={by + text}>
          <span>
            {by !== you.id && <bdi class="muted">{room.members.find(({ id }) => id === by)?.name}: </bdi>}
            <bdi>{text}</bdi>
          </span>
          <Button
            kind="quiet"
            icon="close"
            aria-label={t.withdraw({ text })}
            onClick={() => act({ type: 'withdrawSuggestion', game, text })}
          />
        </li>
      ))}
    </ul>
  );
  return (
    <details class="fold">
      <summary>
        <span>
          {title} {all.length > 0 && <span class="chip">{all.length}</span>}
        </span>
        <Icon name="down" />
      </summary>
      <form class="stack" onSubmit={add}>
        <TextField {...{ label, hint }} value={text} maxLength={MAX_SUGGESTION} onChange={setText} />
        <Button type="submit" icon="plus" aria-busy={busy}>
          {t.suggest}
        </Button>
        {all.length > others.length && list(all.filter(({ by }) => by === you.id))}
        {/* Folded, so that a host who plays can choose to be surprised. */}
        {others.length > 0 && (
          <details class="fold">
            <summary>
              {t.fromGuests({ count: others.length })} <Icon name="down" />
            </summary>
            {list(others)}
          </details>
        )}
      </form>
    </details>
  );
}
