import { BOT_LEVELS } from '@parlor/shared/game';
import * as t from '@parlor/shared/messages/results';
import { botsBeaten } from '@parlor/shared/tally';
import type { VNode } from 'preact';
import { act } from '../../member/act.ts';
import type { MatchProps } from '../../member/viewer.ts';
import { Button } from '../../ui/button.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';

/** For someone who has just beaten the bots alone. */
export function NextBot({ viewer: { room, inCharge }, match }: MatchProps): VNode | null {
  const { busy, attempt } = useAttempt();
  const beaten = botsBeaten(match.seats).at(-1);
  const level = beaten && BOT_LEVELS[BOT_LEVELS.indexOf(beaten) + 1];
  const bots = room.members.filter(({ bot }) => bot);
  if (!level || !inCharge || room.night || room.members.length > bots.length + 1) return null;
  async function play() {
    // Commands keep their order, so they go together.
    for (const { id } of bots) void act({ type: 'removeBot', member: id });
    void act({ type: 'addBot', level });
    return act({ type: 'start' });
  }
  return (
    <Button kind="primary" icon="up" aria-busy={busy} onClick={() => attempt(play)}>
      {t.nextBot({ level })}
    </Button>
  );
}
