// A finished night is retold game by game before its champion is crowned, in step on every screen.

import * as figures from '@parlor/shared/messages/figures';
import * as t from '@parlor/shared/messages/night';
import { type MatchView, matchTime, type NightView } from '@parlor/shared/room';
import { useMemo } from 'preact/hooks';
import { infoOf, isOver } from '../../member/viewer.ts';
import { client } from '../../page/session.ts';
import { listNames } from '../../ui/format.ts';
import { prefersStillness } from '../../ui/motion.ts';
import { useTicks } from '../../ui/use-ticks.ts';
import { type Leg, legsOf } from './leads.ts';

const LEG_MS = 2500;
/** A long night is retold faster. */
const MAX_RECAP_MS = 12_000;

/** `leg` is the one being told, until the champion is due. */
export function useRetelling(match: MatchView, night: NightView | null): { legs: Leg[]; step: number; leg?: Leg } {
  const ended = night && isOver(night) && match.phase === 'over' ? night : null;
  const legs = useMemo(() => (ended ? legsOf(ended) : []), [ended]);
  const retold = ended && legs.length > 1 && ended.standings.length > 1 && !prefersStillness();
  const elapsed = Math.max(0, matchTime(match.clock, client().now()) - match.since);
  const step = useTicks(retold ? Math.min(LEG_MS, MAX_RECAP_MS / legs.length) : Infinity, elapsed);
  return { legs, step, leg: retold ? legs[step] : undefined };
}

export function legTitle({ number, game }: Leg): string {
  return t.afterGame({ number, game: infoOf(game).name });
}

export function leadNews({ leaders, changed }: Leg): string {
  const names =
    leaders.length > 2 ? figures.players({ count: leaders.length }) : listNames(leaders.map(({ name }) => name));
  if (leaders.length === 0) return t.nobodyLeads;
  if (leaders.length > 1) return t.shareLead({ names });
  return changed ? t.takesLead({ names }) : t.keepsLead({ names });
}
