import type { Answer } from 'parlor/game';
import { Button, isMidMatch, mayHost, practise, toast, useAttempt, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { NimRules } from '../info.ts';

/** Takes up a position again, with the reader to move. */
export function PlayOn({ rows, rules }: { rows: readonly number[]; rules: NimRules }): VNode | null {
  const { busy, attempt } = useAttempt();
  async function begin(): Promise<Answer> {
    const settings = { rows: rows.filter((size) => size > 0), limit: rules.limit, lastStick: rules.lastStick };
    const begun = await practise({ game: 'nim', settings });
    if (!begun.ok) toast(begun.message);
    return begun;
  }
  if (isMidMatch() || !mayHost.value) return null;
  return (
    <div class="nim-play-on">
      <Button icon="rotate" aria-busy={busy} onClick={() => attempt(begin)}>
        {t.fromHere}
      </Button>
      <p class="hint">{t.fromHereHint}</p>
    </div>
  );
}
