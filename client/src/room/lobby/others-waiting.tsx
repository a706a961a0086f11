// The rest of the queue, for someone who is in it.

import { type Answer, OK } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/open';
import { GUEST_NAME } from '@parlor/shared/name';
import type { Waiter } from '@parlor/shared/open-rooms';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { act } from '../../member/act.ts';
import { enter, enterGivenRoom, leave } from '../../member/entry.ts';
import { useOpenings } from '../../member/queue.ts';
import { infoOf, type ViewerProps } from '../../member/viewer.ts';
import { toast } from '../../page/toast.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { WaiterButton } from '../../ui/waiter-button.tsx';
import './pairing.css';

const REFRESH_MS = 2000;
const MOST_SHOWN = 4;

export default function OthersWaiting({ viewer: { room, me } }: ViewerProps): VNode | null {
  const answer = useOpenings(REFRESH_MS, true);
  const { attempt } = useAttempt();
  const { match, code, next, options } = room;
  const others = (answer?.ok ? answer.waiting : []).filter((each) => each.code !== code && each.id !== me?.id);
  const isSame = ({ game, language, busy }: Waiter): boolean =>
    !busy && game === next.game && (language === options.language || !infoOf(game).usesWords);

  async function goTo({ code: theirs, busy, game, language }: Waiter): Promise<Answer> {
    // Ended, the bot's match is no defeat.
    if (match && !match.finished) await act({ type: 'endMatch', round: match.round });
    await leave(code);
    // This room's screen drops the connection as it goes.
    await new Promise((resolve) => setTimeout(resolve));
    const name = me?.name ?? GUEST_NAME;
    const entered = await (busy ? enterGivenRoom('pairings', name, { game, language }) : enter(theirs, 'player', name));
    if (!entered.ok) toast(entered.message);
    return OK;
  }

  // Two rooms for one game come about when someone was offline for long. Only one of them moves.
  const twin = match ? undefined : others.find((each) => isSame(each) && each.code < code);
  useEffect(() => {
    if (twin) void attempt(() => goTo(twin));
  }, [twin?.code]);

  const shown = match ? others.filter(isSame).slice(0, 1) : others.filter((each) => !isSame(each)).slice(0, MOST_SHOWN);
  if (!me || shown.length === 0) return null;
  return (
    <aside class="stack others-waiting" aria-label={t.alsoWaiting} aria-live="polite">
      {!match && <p class="hint">{t.alsoWaiting}</p>}
      {shown.map((waiter) => (
        <WaiterButton key={waiter.code} waiter={waiter} onClick={() => attempt(() => goTo(waiter))} />
      ))}
    </aside>
  );
}
