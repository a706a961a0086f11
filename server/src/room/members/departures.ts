// Leaving for good, by choice or not.

import { type Answer, OK } from '@parlor/shared/answer';
import type { Seat } from '@parlor/shared/game';
import * as refusals from '@parlor/shared/refusals/room';
import type { Game } from '../../game/game.ts';
import { removeFromNight, strikeOut } from '../match/corrections.ts';
import { finishMatch, finishRound, resumeClock } from '../match/match.ts';
import { addForfeit, rankSeats } from '../match/standings.ts';
import { teamSeatOf } from '../match/team-play.ts';
import { type Match, type Member, type Room, runningMatch, walkedOut } from '../state.ts';
import { contextOf, gameOf, plain, type World } from '../world.ts';
import { banAndAskFirst, type Departure, noteLeaver } from './door.ts';
import { passOnHost } from './host.ts';
import { seatOf } from './roster.ts';

export function dismiss(room: Room, id: string, how: Departure, world: World): Answer {
  noteLeaver(room, id, how);
  // Copies: what is put into a draft is not drafted, so a tally counted below would change the room before this one.
  room.members = structuredClone(plain(room.members).filter((member) => member.id !== id));
  delete room.receipts[id];
  if (room.hostId === id) passOnHost(room);
  if (room.standInId === id) room.standInId = null;
  const match = runningMatch(room);
  if (match) vacateSeat(room, match, id, how === 'removed' ? how : 'left', world);
  return OK;
}

export function remove(room: Room, { id, name, bot }: Member, world: World): Answer {
  if (id === room.hostId) return refusals.isHost;
  if (!bot) {
    banAndAskFirst(room, { id, name });
    strikeOut(room, id, world);
  }
  removeFromNight(room, id, world);
  return dismiss(room, id, 'removed', world);
}

export function standUp(room: Room, member: Member): Answer {
  if (room.match?.phase === 'playing' && seatOf(room.match, member.id) !== null) {
    return refusals.roundRunning;
  }
  member.playing = false;
  delete member.team;
  return OK;
}

function vacateSeat(room: Room, match: Match, id: string, how: 'left' | 'removed', world: World): void {
  const own = plain(match.seats).findIndex((each) => each.id === id);
  const held = match.seats[own];
  // Someone who left with their part done, and came back, still has that part in the round.
  if (how === 'removed' && held?.excused) {
    held.left = false;
    delete held.excused;
  }
  if (!held || held.left) return;
  const seat = match.phase === 'playing' ? seatOf(match, id) : null;
  const game = gameOf(world.games, match.game);
  const excused = how === 'left' && (seat === null ? match.phase !== 'playing' : excuse(game, match.round, seat));
  Object.assign(held, { left: true }, excused && { excused });
  const team = match.seats[teamSeatOf(match, held.team)];
  const teammates = plain(match.seats).filter((each) => !each.isTeam && each.team === held.team);
  if (team && teammates.every(({ left }) => left)) {
    Object.assign(team, { left: true }, !teammates.every(walkedOut) && { excused: true });
  }
  if (how === 'removed' && !held.bot) match.bent = true;
  if (seat !== null && how === 'left' && !excused) addForfeit(room, match, own);
  if (seat !== null && !excused && (seat === own || (team && walkedOut(team)))) {
    const successor = game.progress?.leave(match.round, seat, contextOf(room, match, world));
    match.bots = plain(match.bots).filter((bot) => bot.seat !== seat);
    if (successor === 'bot') match.bots.push({ seat, level: 'medium', at: null });
  }

  if (held.removed && match.played > 0) rankSeats(match);

  if (held.bot || match.seats.some((each) => !each.bot && !each.isTeam && !each.left)) return;
  // Bots do not play on for nobody.
  resumeClock(match, world);
  const hasScores = seat !== null || (match.phase === 'playing' && match.seats.some((each) => each.excused));
  if (hasScores) finishRound(room, match, world);
  if (!match.finished) finishMatch(room, match, world);
}

/** Whether the seat has done its part of the round in play. */
function excuse({ stages, progress }: Game, round: unknown, seat: Seat): boolean {
  return (stages ? stages.excuse?.(round, seat) : progress?.isFinished(plain(round), seat)) ?? false;
}
