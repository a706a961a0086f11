// A round gets back the time for which no node could take its moves.
//
// While its clock runs and someone is here, a node that holds the room stores a pulse whenever nothing else has been
// stored. So a long silence in the log is an outage, whether of the store or of the nodes.

import { OK } from '@parlor/shared/answer';
import { matchTime } from '@parlor/shared/room';
import type { Game } from '../../game/game.ts';
import type { Room } from '../state.ts';
import { gameOf, type World, withDraft } from '../world.ts';

export const PULSE_MS = 1000;
export const OUTAGE_MS = 5000;

export function isClockRunning({ match }: Room, games: readonly Game[]): boolean {
  if (match?.phase !== 'playing' || match.clock.pausedAt !== null) return false;
  return (match.until ?? match.lastCall ?? gameOf(games, match.game).turns?.deadline(match.round) ?? null) !== null;
}

export function giveBackTime(before: Room, world: World): Room {
  const lost = world.now - before.changedAt;
  if (lost <= OUTAGE_MS || !isClockRunning(before, world.games)) return before;
  // A room from format 1 does not say when it last changed.
  if (before.match && matchTime(before.match.clock, before.changedAt) < before.match.since) return before;
  return withDraft(before, ({ match, members }) => {
    if (match) match.clock.offset += lost;
    // Nobody could have come back in that time.
    for (const member of members) if (member.awaySince !== null) member.awaySince += lost;
    return OK;
  }).room;
}
