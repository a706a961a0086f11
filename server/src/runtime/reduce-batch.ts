// Reduces the inputs that have waited for one commit. It has no effects but the log, so it can run again on a conflict.

import type { Answer } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/server';
import { TimeSlice } from '../clock.ts';
import { receiptOf } from '../room/receipts.ts';
import { type Input, reduce } from '../room/reduce.ts';
import type { Room } from '../room/state.ts';
import type { Reduced, World } from '../room/world.ts';
import { INTERNAL } from './refusals.ts';
import { type RuntimeServices, worldAt } from './services.ts';

const MAX_BATCH = 200;
/** Moves that only came at a bad time. They are no sign of guessing. */
const MISTIMED = new Set(['stale-round', 'round-over', 'round-not-started', 'game-over', 'paused', 'displaced']);

export interface TimedInput {
  input: Input;
  /** Server time. A move that arrived before the buzzer counts, however long it has waited since. */
  receivedAt: number;
}

export interface ReducedBatch {
  room: Room;
  /** For as many inputs as one time slice took. */
  answers: Answer[];
  /** A player's id for each wrong move, to be held against them once the batch is stored. */
  wrongMoves: string[];
}

export function reduceBatch(start: Room, waiting: readonly TimedInput[], services: RuntimeServices): ReducedBatch {
  const { clock, localClock, limits } = services;
  const batch: ReducedBatch = { room: start, answers: [], wrongMoves: [] };
  const slice = new TimeSlice(localClock);
  for (const { input, receivedAt } of waiting) {
    const { room, answers, wrongMoves } = batch;
    if (answers.length === MAX_BATCH || (answers.length > 0 && slice.isOver)) break;
    const move = input.type === 'command' && input.command.type === 'move' ? input : null;
    // A hundred guesses sent at once fare no better than one by one.
    const pause = move && limits.entryPause(move.member, wrongMoves.filter((id) => id === move.member).length);
    if (pause && !receiptOf(room, move.member, move.command.id)) {
      answers.push(pause);
      continue;
    }
    // Another node may have stored something that arrived later. The machine's clock may have been set back.
    const now = receivedAt >= room.changedAt ? receivedAt : Math.min(room.changedAt, clock.now());
    const { room: next, answer } = reduceOrVoid(room, input, worldAt(now, services, receivedAt), services);
    batch.room = next;
    answers.push(answer);
    if (move && !answer.ok && !MISTIMED.has(answer.code)) wrongMoves.push(move.member);
  }
  return batch;
}

/** If an input throws with the match and passes without it, the game is at fault, and the match is void. */
function reduceOrVoid(room: Room, input: Input, world: World, { log }: RuntimeServices): Reduced {
  try {
    return reduce(room, input, world);
  } catch (err) {
    log.error({ err, room: room.code, game: room.match?.game, input: input.type }, 'A bug: an input threw');
  }
  if (!room.match) return { room, answer: INTERNAL };
  try {
    const voided = reduce(reduce(room, { type: 'void', matchId: room.match.id }, world).room, input, world);
    return voided.answer.ok ? voided : { room: voided.room, answer: refusals.matchVoid };
  } catch {
    return { room, answer: INTERNAL };
  }
}
