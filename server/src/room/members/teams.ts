// Who is in which of the room's teams.

import { type Answer, OK } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/teams';
import type { TeamView } from '@parlor/shared/room';
import { TEAMS } from '@parlor/shared/teams';
import type { Member, Room } from '../state.ts';
import { plain, type World } from '../world.ts';

export function setTeams(room: Room, count: number, world: World): Answer {
  const { night } = room;
  const isMidNight = night !== null && night.played > 0 && night.played < night.games.length;
  if (isMidNight && count !== room.teamCount) return refusals.nightRunning;
  room.teamCount = count;
  for (const member of room.members) delete member.team;
  if (count === 0) return OK;

  const playing = world.random.shuffled(room.members.filter((member) => member.playing));
  const ratings = playing.flatMap(({ rating }) => rating ?? []);
  const usual = ratings.reduce((sum, rating) => sum + rating, 0) / Math.max(1, ratings.length);
  // People before bots, so that no team is left without one. Then there and back again, as captains pick.
  playing.sort((a, b) => Number(a.bot !== null) - Number(b.bot !== null) || (b.rating ?? usual) - (a.rating ?? usual));
  for (const [pick, member] of playing.entries()) {
    const place = pick % (2 * count);
    member.team = place < count ? place : 2 * count - 1 - place;
  }
  return OK;
}

export function moveToTeam(room: Room, member: Member, team: number): Answer {
  if (team >= room.teamCount || !member.playing) return refusals.noSuchTeam;
  member.team = team;
  return OK;
}

/** For someone who has just come in or sat down. */
export function joinSmallestTeam(room: Room, member: Member): void {
  if (room.teamCount === 0 || member.team !== undefined) return;
  const sizes = teamViews(plain(room)).map(({ members }) => members.length);
  member.team = sizes.indexOf(Math.min(...sizes));
}

export function teamViews({ teamCount, members }: Room): TeamView[] {
  return TEAMS.slice(0, teamCount).map((team, number) => ({
    ...team,
    members: members.filter((member) => member.team === number).map(({ id }) => id),
  }));
}
