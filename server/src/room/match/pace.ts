// Where a match waits for people rather than for its clock, and where it stops waiting for them.

import { type Answer, OK } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/room';
import type { Match, Member, Room } from '../state.ts';
import { gameOf, plain, type World } from '../world.ts';
import { playingFrom } from './team-play.ts';

/** How long a race that everyone else has finished waits for those who are away. */
export const LAST_CALL_MS = 20_000;

/** Turns the countdown into a how-to and a ready check, if the room has never played this game. */
export function beginBriefing(room: Room, match: Match): void {
  const members = plain(room.members);
  if (Object.hasOwn(room.memory, match.game) || !members.some(isPresentPlayer)) return;
  for (const member of room.members) member.ready = false;
  Object.assign(match, { held: true, until: null });
}

export function markReady({ match }: Room, member: Member): Answer {
  if (match?.phase !== 'countdown' || !match.held) return refusals.noReadyCheck;
  member.ready = true;
  return OK;
}

export function isBriefingOver(room: Room, match: Match): boolean {
  if (match.phase !== 'countdown' || !match.held) return false;
  const present = room.members.filter(isPresentPlayer);
  return present.length > 0 && present.every((member) => member.ready);
}

function isPresentPlayer({ playing, link }: Member): boolean {
  return playing && link !== null;
}

/** Whether someone is here who has finished the race, and all who have not are away. */
export function waitsOnlyForAbsent(room: Room, match: Match, world: World): boolean {
  const allHere = room.members.every(({ awaySince }) => awaySince === null);
  if (allHere && !match.seats.some(({ excused }) => excused)) return false;
  const { progress, race } = gameOf(world.games, match.game);
  if (!progress || !race?.isOn(match.round)) return false;
  const unfinished = match.players.flatMap(({ seat }) => (progress.isFinished(match.round, seat) ? [] : seat));
  const away = new Set(room.members.flatMap(({ id, awaySince }) => (awaySince === null ? [] : id)));
  for (const { id, excused } of match.seats) if (excused) away.add(id);
  const isAway = (seat: number): boolean =>
    playingFrom(match, seat).every((each) => away.has(match.seats[each]?.id ?? ''));
  if (unfinished.length === 0 || !unfinished.every(isAway)) return false;
  return match.players.some(({ seat, bot }) => !bot && !isAway(seat) && match.seats[seat]?.left === false);
}
