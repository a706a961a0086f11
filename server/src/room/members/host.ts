// Who is in charge, and what only the host may do.

import { type Answer, OK, type Refusal } from '@parlor/shared/answer';
import type { Handicap } from '@parlor/shared/game';
import { attemptFixed } from '@parlor/shared/refusals/challenges';
import { groupRoomHost } from '@parlor/shared/refusals/groups';
import * as refusals from '@parlor/shared/refusals/room';
import { badRequestEvent } from '@parlor/shared/refusals/server';
import { newTally } from '@parlor/shared/tally';
import type { ListInPlay } from '@parlor/shared/word-list';
import { mayLead } from '../kinds/group.ts';
import { policyOf } from '../kinds/policy.ts';
import { reportRename } from '../match/corrections.ts';
import { type Member, type Room, runningMatch } from '../state.ts';
import { entriesOfList, type NewList } from '../word-list.ts';
import { plain, type World } from '../world.ts';
import { checkName, chooseName, showName } from './names.ts';
import { memberOf } from './roster.ts';

export const STAND_IN_MS = 30_000;

export const NOT_HOST: Refusal = refusals.notHost;
export const NO_SUCH_MEMBER: Refusal = refusals.noSuchMember;
export const MATCH_RUNNING: Refusal = refusals.matchRunning;

export function isInCharge({ hostId, standInId }: Room, id: string): boolean {
  return id === hostId || id === standInId;
}

/** When someone should stand in, if everyone in charge is away and there is someone to do it. */
export function standInTime(room: Room): number | null {
  const hostAway = memberOf(room, room.hostId)?.awaySince ?? null;
  if (hostAway === null) return null;
  const standIn = memberOf(room, room.standInId);
  if (standIn?.link || !firstPresent(room)) return null;
  return Math.max(hostAway, standIn?.awaySince ?? 0) + STAND_IN_MS;
}

export function appointStandIn(room: Room): void {
  room.standInId = firstPresent(room)?.id ?? null;
  // Among strangers someone must be able to remove people, and the host may never be back.
  if (policyOf(room).hasStrangers) passOnHost(room);
}

/** After the host has left for good. */
export function passOnHost(room: Room): void {
  const heir =
    memberOf(room, room.standInId) ??
    firstPresent(room) ??
    room.members.find(({ id, bot }) => !bot && mayLead(room, id));
  room.hostId = heir?.id ?? null;
  // The heir is a pupil, and a host is sent everyone's.
  if (room.options.private) for (const member of room.members) member.tally = newTally();
  room.standInId = null;
}

function firstPresent(room: Room): Member | undefined {
  return plain(room.members).find(({ id, link }) => link !== null && mayLead(room, id));
}

export function handOver(room: Room, heir: Member): Answer {
  if (heir.bot) return refusals.notAPerson;
  if (!mayLead(room, heir.id)) return groupRoomHost;
  // Otherwise nobody could start a game until the heir is back.
  room.standInId = heir.link === null ? room.hostId : null;
  room.hostId = heir.id;
  return OK;
}

export function rename(room: Room, member: Member, typed: string, world: World): Answer {
  if (member.id === room.hostId) return chooseName(room, member, typed, world);
  const read = checkName(room, typed, world);
  if (!read.ok) return read;
  member.namedByHost = true;
  showName(room, member, read.name);
  reportRename(room, member.id);
  return OK;
}

export function setHandicap(member: Member, handicap: Handicap, { games }: World): Answer {
  for (const [key, amount] of Object.entries(handicap)) {
    const most = games.find(({ info }) => info.handicap?.key === key)?.info.handicap?.steps.length;
    if (most === undefined) return badRequestEvent({ cause: `handicap: No game has "${key}"` });
    if (amount > most) return badRequestEvent({ cause: `handicap.${key}: At most ${most}` });
  }
  member.handicap = { ...member.handicap, ...handicap };
  return OK;
}

export function setWordList(room: Room, playerId: string, list: NewList): Answer {
  if (playerId !== room.hostId) return NOT_HOST;
  if (policyOf(room).isFixed) return attemptFixed;
  if (runningMatch(room)) return MATCH_RUNNING;
  room.list = list.words.length > 0 ? { ...list, owner: playerId } : null;
  return OK;
}

/** A later host can play with the list or replace it, but not read it. */
export function wordListOf(room: Room, playerId: string): Answer<ListInPlay> {
  if (playerId !== room.hostId) return NOT_HOST;
  const list = room.list?.owner === playerId ? room.list : null;
  return {
    ok: true,
    entries: list ? entriesOfList(list) : [],
    reversed: list?.reversed ?? false,
    listId: list?.listId ?? null,
  };
}
