// The one part that those without a seat have in a round.

import type { Answer } from '@parlor/shared/answer';
import type { Action } from '@parlor/shared/protocol';
import * as roomRefusals from '@parlor/shared/refusals/room';
import * as refusals from '@parlor/shared/refusals/writing';
import { spectatorOf } from '../members/door.ts';
import { memberOf, seatOf } from '../members/roster.ts';
import { type Room, shownMatch } from '../state.ts';
import { gameOf, type World } from '../world.ts';
import { NO_MATCH, notInPlay, STALE_ROUND } from './controls.ts';

export function castVote(room: Room, id: string, action: Extract<Action, { type: 'vote' }>, world: World): Answer {
  const match = shownMatch(room);
  if (!match) return NO_MATCH;
  const refusal = action.round === room.round ? notInPlay(match) : STALE_ROUND;
  if (refusal) return refusal;
  if (match.clock.pausedAt !== null) return roomRefusals.paused;
  const isWatching = memberOf(room, id) ? seatOf(match, id) === null : spectatorOf(room, id)?.tv === false;
  if (!isWatching) return refusals.notWatching;
  return gameOf(world.games, match.game).vote?.(match.round, id, action.item) ?? refusals.noSuchAnswer;
}
