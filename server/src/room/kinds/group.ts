// Rooms that belong to a group: a class's lesson, and a circle's night.

import { type Answer, OK, type Refusal } from '@parlor/shared/answer';
import type { JoinRequest } from '@parlor/shared/protocol';
import * as refusals from '@parlor/shared/refusals/groups';
import { matchRunning } from '@parlor/shared/refusals/room';
import type { GroupMemory, NightReport } from '@parlor/shared/report';
import { teamPerson } from '@parlor/shared/teams';
import type { ListInPlay } from '@parlor/shared/word-list';
import type { Game } from '../../game/game.ts';
import type { Visitor } from '../members/arrivals.ts';
import { type Match, type Room, type RoomGroup, runningMatch } from '../state.ts';
import { toNewList, withWordList } from '../word-list.ts';
import { plain } from '../world.ts';

export interface GroupPlan {
  group: RoomGroup;
  list?: (ListInPlay & { owner: string }) | null;
  /** Of the circle's earlier rooms. */
  memory?: GroupMemory | null;
}

export function withGroup(empty: Room, { group, list, memory }: GroupPlan, games: readonly Game[]): Room {
  const room = list ? withWordList(empty, { ...toNewList(list), owner: list.owner }, games) : empty;
  const options = { ...room.options, ...(group.teachers && { private: true, approval: true, waitForHost: true }) };
  return { ...room, group, options, ...(memory && { drawn: memory.drawn, memory: migrated(memory, games) }) };
}

function migrated({ memory, gameMigrations }: GroupMemory, games: readonly Game[]): Room['memory'] {
  const known = games.filter(({ info }) => Object.hasOwn(memory, info.id));
  return Object.fromEntries(
    known.map(({ info: { id }, migrations = [] }) => [
      id,
      migrations.slice(gameMigrations?.[id] ?? 0).reduce((old, step) => step.memory?.(old as never) ?? old, memory[id]),
    ]),
  );
}

export function keepForCircle(room: Room, id: string): Answer {
  if (room.group) return refusals.cannotKeep;
  if (runningMatch(room)) return matchRunning;
  room.group = { id };
  return OK;
}

/** Whether they may be host, or stand in. A pupil who did would be sent everyone's results. */
export function mayLead({ group }: Room, id: string): boolean {
  return group?.teachers?.includes(id) ?? true;
}

export function isPupilOf({ group }: Room, { pupil }: Visitor): boolean {
  return group?.teachers !== undefined && pupil?.group === group.id;
}

/** A classroom's screen is nobody's, so a TV may ask the teacher. */
export function enterLesson(room: Room, visitor: Visitor, request: JoinRequest): Refusal | null {
  const { group } = room;
  if (!group?.teachers) return null;
  if (visitor.guestId && mayLead(room, visitor.guestId) && !mayLead(room, visitor.id)) group.teachers.push(visitor.id);
  const isTv = request.as === 'tv' && room.hostId !== null && room.options.approval;
  return mayLead(room, visitor.id) || isPupilOf(room, visitor) || isTv
    ? null
    : { ...refusals.pupilsOnly, params: { group: group.id } };
}

/** The night so far. A match outside one is a night of one game. */
export function nightReport(room: Room, match: Match, at: number): NightReport {
  const night = room.night?.played ? plain(room.night) : null;
  const seats = plain(match.seats).filter(({ removed }) => !removed);
  const places = night?.standings ?? seats;
  // People take their team's place.
  const people = new Map(
    [...places, ...seats].filter(({ bot, isTeam }) => !bot && !isTeam).map((each) => [each.id, each]),
  );
  const standings = [...people.values()].flatMap(({ id, team }) => {
    const side = team === undefined ? id : teamPerson(team).id;
    const place = places.find((each) => each.id === side) ?? places.find((each) => each.id === id);
    return place && match.played + (night?.played ?? 0) > 0 ? { id, rank: place.rank, points: place.points } : [];
  });
  return {
    id: night?.id ?? match.id,
    at,
    games: night ? night.games.slice(0, night.played).map(({ game }) => game) : [match.game],
    language: match.language,
    standings: standings.some(({ points }) => points > 0) ? standings : [],
    memory: structuredClone({
      drawn: plain(room.drawn),
      memory: plain(room.memory),
      gameMigrations: plain(room.gameMigrations),
    }),
  };
}
