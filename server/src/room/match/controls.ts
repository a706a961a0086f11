// What whoever is in charge can do to a match in progress.

import { type Answer, OK, type Refusal } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/room';
import { matchTime } from '@parlor/shared/room';
import { seatOf } from '../members/roster.ts';
import type { Match, Room } from '../state.ts';
import { gameOf, plain, type World } from '../world.ts';
import { handInDrafts } from './drafts.ts';
import { beginCountdown, finishMatch, finishRound, finishStage, resumeClock } from './match.ts';
import { addForfeit, isRated } from './standings.ts';

/** However much is added, a round never has longer than this to run. */
const MAX_LEFT_MS = 3_600_000;

export const NO_MATCH: Refusal = refusals.noMatch;
export const STALE_ROUND: Refusal = refusals.staleRound;

export function notInPlay(match: Match): Refusal | null {
  if (match.phase === 'playing') return null;
  if (match.phase === 'countdown') return refusals.roundNotStarted;
  return match.finished ? refusals.gameOver : refusals.roundOver;
}

export function pause(match: Match, world: World): Answer {
  if (match.finished) return refusals.gameOver;
  match.clock.pausedAt = matchTime(match.clock, world.now);
  return OK;
}

export function resume(match: Match, world: World): Answer {
  resumeClock(match, world);
  return OK;
}

/** Goes on from a reveal or a ready check. */
export function skip(match: Match, world: World): Answer {
  if (match.phase === 'over') return OK;
  if (match.phase !== 'reveal' && !match.held) return refusals.nothingToSkip;
  resumeClock(match, world);
  // After a wait, a match without a deadline goes on with a countdown.
  if (!match.held || match.until !== null || match.finished) match.until = matchTime(match.clock, world.now);
  match.held = false;
  return OK;
}

export function addTime(match: Match, seconds: number, world: World): Answer {
  const refusal = notInPlay(match);
  if (refusal) return refusal;
  const { turns } = gameOf(world.games, match.game);
  const end = match.until ?? turns?.deadline(plain(match.round)) ?? null;
  if (end === null) return refusals.noClock;
  const ms = seconds * 1000;
  if (end + ms - matchTime(match.clock, world.now) > MAX_LEFT_MS) {
    return refusals.tooMuchTime;
  }
  if (match.until !== null) match.until += ms;
  turns?.extend(match.round, ms);
  match.addedSeconds += seconds;
  match.bent = true;
  return OK;
}

/** Scores the round as it stands. */
export function endRound(room: Room, match: Match, world: World): Answer {
  const refusal = notInPlay(match);
  if (refusal) return refusal;
  match.bent = true;
  resumeClock(match, world);
  handInDrafts(room, match, match.until, world);
  finishRound(room, match, world);
  return OK;
}

/** Stops waiting for the slowest. It names the stage, so that a late tap does not skip the next one too. */
export function endStage(room: Room, match: Match, stage: number, world: World): Answer {
  const refusal = notInPlay(match);
  if (refusal) return refusal;
  if ((gameOf(world.games, match.game).stages?.current(plain(match.round)) ?? 0) !== stage) return STALE_ROUND;
  match.bent = true;
  resumeClock(match, world);
  finishStage(room, match, world);
  return OK;
}

/** Throws the round away for a fresh one. */
export function abandonRound(room: Room, match: Match, id: string, world: World): Answer {
  const refusal = notInPlay(match);
  if (refusal) return refusal;
  forfeit(room, match, id);
  resumeClock(match, world);
  beginCountdown(room, match, world);
  return OK;
}

export function endMatch(room: Room, match: Match, id: string, world: World): Answer {
  if (match.finished) return refusals.gameOver;
  if (match.phase === 'playing') forfeit(room, match, id);
  finishMatch(room, match, world);
  return OK;
}

// Otherwise a host could wave away every round that was going badly.
function forfeit(room: Room, match: Match, id: string): void {
  const seat = seatOf(match, id);
  if (seat !== null && isRated(plain(match))) addForfeit(room, match, seat);
}
