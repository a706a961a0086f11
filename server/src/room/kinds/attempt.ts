// A room in which one person plays a challenge. It is an ordinary room, less whatever could give them a second look.

import { type Answer, OK, type Refusal } from '@parlor/shared/answer';
import type { RoomAction as Action, JoinRequest } from '@parlor/shared/protocol';
import * as refusals from '@parlor/shared/refusals/challenges';
import type { GameChoice, RoomOptions } from '@parlor/shared/room';
import type { Game } from '../../game/game.ts';
import { finishMatch, startMatch } from '../match/match.ts';
import type { Visitor } from '../members/arrivals.ts';
import { takeOverSeat } from '../members/sign-in.ts';
import { type Room, type RoomAttempt, runningMatch } from '../state.ts';
import { gameOf, type World } from '../world.ts';
import { policyOf } from './policy.ts';

export type AttemptPlan = GameChoice &
  Pick<RoomOptions, 'language'> &
  Omit<RoomAttempt, 'played' | 'list' | 'waitsUntil'> & { waitsMs?: number };

const ALLOWED = new Set<Action['type']>(['draft', 'endRound', 'endMatch', 'skip', 'leave', 'setName', 'setLook']);

export function withAttempt(
  room: Room,
  { game, settings, language, waitsMs, ...plan }: AttemptPlan,
  games: readonly Game[],
): Room {
  const attempt = { ...plan, ...(waitsMs && { waitsUntil: room.createdAt + waitsMs }) };
  const entries = attempt.deals.flatMap((deal) => gameOf(games, game).challenge?.entryOf?.(deal) ?? []);
  const list = {
    owner: '',
    words: entries.map(({ word, written = word }) => written),
    clues: entries.map(({ clue }) => clue),
  };
  const options = { ...room.options, language, reactions: false };
  return { ...room, game, settings: { [game]: settings }, options, attempt: { ...attempt, list, played: [] } };
}

export function holderOf(attempt: RoomAttempt): string {
  return attempt.holder ?? attempt.player;
}

/** A guest who has signed in takes their try along. */
export function enterAttempt(room: Room, { id, guestId }: Visitor, request: JoinRequest, world: World): Refusal | null {
  const { attempt } = room;
  if (!attempt) return null;
  if (request.as !== 'player' || ![id, guestId].includes(holderOf(attempt))) return refusals.attemptPrivate;
  if (runningMatch(room) && world.now >= (attempt.waitsUntil ?? Infinity)) return refusals.challengeClosed;
  handOverAttempt(room, id, world);
  return null;
}

export function handOverAttempt(room: Room, id: string, world: World): Answer {
  if (!room.attempt || holderOf(room.attempt) === id) return OK;
  room.attempt.holder = id;
  const member = room.members[0];
  if (!member) return OK;
  // Signing out does not give it back.
  member.signedInFrom = null;
  takeOverSeat(room, member, id, world);
  return OK;
}

export function waitForPupil({ attempt }: Room, ms: number, world: World): Answer {
  if (attempt?.waitsUntil !== undefined) attempt.waitsUntil = world.now + ms;
  return OK;
}

/** Whether it is homework in which nothing will happen until the pupil is back. */
export function waitsForPupil(room: Room): boolean {
  const isAway = room.members.every(({ link }) => link === null);
  return policyOf(room).outlastsAbsence && isAway && room.match?.until === null;
}

/** On arrival. The room has no match only while nothing has been dealt, or after a fault of the server's. */
export function beginAttempt(room: Room, world: World): void {
  if (!room.attempt || room.match) return;
  room.attempt.played = [];
  startMatch(room, false, world);
}

/** The answer to an order that an attempt treats in its own way. Null leaves it to the room. */
export function orderInAttempt(room: Room, type: Action['type'], world: World): Answer | null {
  if (!policyOf(room).isFixed) return null;
  if (type === 'start' && !room.match?.finished) {
    beginAttempt(room, world);
    return OK;
  }
  const match = runningMatch(room);
  // Before the seat is given up, so that what has been found still counts.
  if (type === 'leave' && match) finishMatch(room, match, world);
  return ALLOWED.has(type) ? null : refusals.attemptFixed;
}
