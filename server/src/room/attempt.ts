// A room in which one person plays a challenge. It is an ordinary room, less whatever could give them a second look.

import { type Answer, OK, type Refusal } from '@parlor/shared/answer';
import type { Action, JoinRequest } from '@parlor/shared/protocol';
import * as refusals from '@parlor/shared/refusals/challenges';
import type { GameChoice, RoomOptions } from '@parlor/shared/room';
import type { Game } from '../games/game.ts';
import { finishMatch, startMatch } from './match.ts';
import { type Room, type RoomAttempt, runningMatch } from './state.ts';
import { gameOf, type World } from './world.ts';

export type AttemptPlan = GameChoice & Pick<RoomOptions, 'language'> & Omit<RoomAttempt, 'played' | 'list'>;

const ALLOWED = new Set<Action['type']>(['draft', 'endRound', 'endMatch', 'skip', 'leave', 'setName', 'setLook']);

export function withAttempt(
  room: Room,
  { game, settings, language, ...attempt }: AttemptPlan,
  games: readonly Game[],
): Room {
  const entries = attempt.deals.flatMap((deal) => gameOf(games, game).challenge?.entryOf?.(deal) ?? []);
  const list = { owner: '', words: entries.map(({ word }) => word), clues: entries.map(({ clue }) => clue) };
  const options = { ...room.options, language, reactions: false };
  return { ...room, game, settings: { [game]: settings }, options, attempt: { ...attempt, list, played: [] } };
}

export function attemptBars({ attempt }: Room, id: string, request: JoinRequest): Refusal | null {
  return attempt && (id !== attempt.player || request.as !== 'player') ? refusals.attemptPrivate : null;
}

/** On arrival. The room has no match only while nothing has been dealt, or after a fault of the server's. */
export function beginAttempt(room: Room, world: World): void {
  if (!room.attempt || room.match) return;
  room.attempt.played = [];
  startMatch(room, false, world);
}

/** The answer to an order that an attempt treats in its own way. Null leaves it to the room. */
export function orderInAttempt(room: Room, type: Action['type'], world: World): Answer | null {
  if (!room.attempt) return null;
  if (type === 'start' && !room.match?.finished) {
    beginAttempt(room, world);
    return OK;
  }
  const match = runningMatch(room);
  // Before the seat is given up, so that what has been found still counts.
  if (type === 'leave' && match) finishMatch(room, match, world);
  return ALLOWED.has(type) ? null : refusals.attemptFixed;
}
