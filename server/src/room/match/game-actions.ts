// The commands that a game has declared for its host and its spectators.

import type { Answer, Refusal } from '@parlor/shared/answer';
import type { GameCommand } from '@parlor/shared/protocol';
import * as refusals from '@parlor/shared/refusals/room';
import { badRequestEvent } from '@parlor/shared/refusals/server';
import * as writingRefusals from '@parlor/shared/refusals/writing';
import type { GameAction } from '../../game/actions.ts';
import type { Game } from '../../game/game.ts';
import { spectatorOf } from '../members/door.ts';
import { isInCharge, NOT_HOST } from '../members/host.ts';
import { memberOf } from '../members/roster.ts';
import { type Match, type Room, shownMatch } from '../state.ts';
import { gameOf, plain, type World } from '../world.ts';
import { NO_MATCH, notInPlay, STALE_ROUND } from './controls.ts';
import { nextRevision } from './round-reports.ts';

export function runGameAction(room: Room, id: string, command: GameCommand, world: World): Answer {
  const match = shownMatch(room);
  const own = match ? actionOf(gameOf(world.games, match.game), command.type) : undefined;
  // One that only another game has is still no malformed request.
  const action = own ?? world.games.map((game) => actionOf(game, command.type)).find(Boolean);
  const read = action?.fields.safeParse(command);
  const [issue] = read?.error?.issues ?? [];
  if (!action || !read?.success) {
    return badRequestEvent({
      cause: issue ? `${issue.path.join('.')}: ${issue.message}` : 'type: There is no such command',
    });
  }
  if (action.by === 'host' && !isInCharge(room, id)) return memberOf(room, id) ? NOT_HOST : refusals.notAPlayer;
  if (!match) return NO_MATCH;
  if (command.round !== room.round) return STALE_ROUND;
  const refusal = action.by === 'spectator' ? whyNoSpectator(room, match, id) : null;
  if (refusal || !own) return refusal ?? writingRefusals.noSuchAnswer;
  if (match.phase !== 'playing') return amendReview(room, match, own, read.data);
  if (own.by === 'host') match.bent = true;
  return own.inPlay(match.round, read.data, id);
}

function actionOf({ actions = {} }: Game, type: string): GameAction | undefined {
  return Object.hasOwn(actions, type) ? actions[type] : undefined;
}

function whyNoSpectator(room: Room, match: Match, id: string): Refusal | null {
  // Not by `seatOf`: someone who has left and come back would vote on their own answer.
  const own = plain(match.seats).findIndex((seat) => seat.id === id);
  const wasDealtIn = plain(match.teammates).includes(own) || plain(match.players).some(({ seat }) => seat === own);
  const isWatching = !wasDealtIn && (memberOf(room, id) !== undefined || spectatorOf(room, id)?.tv === false);
  return (
    notInPlay(match) ??
    (match.clock.pausedAt !== null ? refusals.paused : isWatching ? null : writingRefusals.notWatching)
  );
}

function amendReview(room: Room, match: Match, action: GameAction, fields: Record<string, unknown>): Answer {
  if (match.phase === 'countdown' || !match.result || !action.afterwards) return notInPlay(match) as Refusal;
  const before = plain(match.result);
  const result = structuredClone(before);
  const answer = action.afterwards(result.review, fields);
  if (!answer.ok || JSON.stringify(result) === JSON.stringify(before)) return answer;
  result.revision = nextRevision(room);
  match.result = result;
  room.reports.push({ kind: 'round', matchId: match.id, number: match.played, result });
  return answer;
}
