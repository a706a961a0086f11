import type { Answer } from '@parlor/shared/answer';
import type { NimRules } from '@parlor/shared/games/nim/index';
import * as t from '@parlor/shared/messages/practice';
import type { VNode } from 'preact';
import { beginAttempt } from '../../screens/challenge/begin.ts';
import { isMidMatch, stepAway } from '../../screens/room/step-away.ts';
import { request } from '../../session.ts';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';

/** Takes up a position again, with the reader to move. */
export function PlayOn({ rows, rules }: { rows: readonly number[]; rules: NimRules }): VNode | null {
  const { busy, attempt } = useAttempt();
  async function begin(): Promise<Answer> {
    const settings = { rows: rows.filter((size) => size > 0), limit: rules.limit, lastStick: rules.lastStick };
    const made = await request<{ id: string }>('challenges', { body: { game: 'nim', kind: 'practice', settings } });
    const begun = made.ok ? await stepAway().then(() => beginAttempt(made.id)) : made;
    if (!begun.ok) toast(begun.message);
    return begun;
  }
  if (isMidMatch()) return null;
  return (
    <div class="nim-play-on">
      <Button icon="rotate" aria-busy={busy} onClick={() => attempt(begin)}>
        {t.fromHere}
      </Button>
      <p class="hint">{t.fromHereHint}</p>
    </div>
  );
}
