// Who may come in: those who knock, those who are banned, and the spectators and TVs that have been let in.

import { type Answer, OK, type Refusal, retryAfter } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/room';
import { type Knock, MAX_PLAYERS, MAX_SPECTATORS, MAX_TVS, type Spectator } from '@parlor/shared/room';
import type { Leaver, Room } from '../state.ts';
import { plain, type World } from '../world.ts';
import { NO_SUCH_MEMBER } from './host.ts';
import { checkName } from './names.ts';

export const KNOCK_MS = 60_000;
const MAX_ADMITTED = 2 * MAX_PLAYERS;
const MAX_BANNED = 500;
const MAX_LEAVERS = 500;

export const REMOVED: Refusal = refusals.removed;

export function isBanned(room: Room, id: string): boolean {
  return plain(room.banned).some((each) => each.id === id);
}

/** For someone who has not been let in before. Null if the door is open. */
export function askToEnter(room: Room, asker: Knock, now: number): Answer<{ knocking: Refusal | true }> | null {
  const { locked, approval } = room.options;
  if (room.hostId === null || !(locked || approval)) return null;
  if (locked) return refusals.roomLocked;
  const known = room.knocks.find((each) => each.id === asker.id);
  if (known?.turnedAway) {
    dropKnock(room, asker.id);
    return { ok: true, knocking: refusals.turnedAway };
  }
  if (!known && room.knocks.length >= MAX_PLAYERS) {
    return retryAfter(KNOCK_MS, refusals.roomFullDoor);
  }
  if (!known) room.knocks.push({ ...asker, at: now });
  else if (known.name !== asker.name || now - known.at > KNOCK_MS / 2) Object.assign(known, asker, { at: now });
  return { ok: true, knocking: true };
}

export function admit(room: Room, id: string, allow: boolean): Answer {
  const knock = plain(room.knocks).find((each) => each.id === id);
  if (!knock) return NO_SUCH_MEMBER;
  dropKnock(room, id);
  if (!allow) ban(room, knock);
  else if (knock.tv) noteSpectator(room, id, { name: '', tv: true });
  else room.admitted = [...plain(room.admitted), id].slice(-MAX_ADMITTED);
  return OK;
}

/** They are told when they next ask, and may then knock again. */
export function turnAway(room: Room, id: string): Answer {
  const knock = room.knocks.find((each) => each.id === id);
  if (!knock) return NO_SUCH_MEMBER;
  knock.turnedAway = true;
  return OK;
}

export function dropKnock(room: Room, id: string): void {
  const index = plain(room.knocks).findIndex((each) => each.id === id);
  if (index >= 0) room.knocks.splice(index, 1);
}

export function dropOldKnocks(room: Room, world: World): void {
  room.knocks = room.knocks.filter((knock) => knock.at + KNOCK_MS > world.now);
}

export type Departure = 'left' | 'removed' | 'deleted';

/** Call it while they are still a member or a spectator. Leaving must undo neither a welcome nor the host's rulings. */
export function noteLeaver(room: Room, id: string, how: Departure): Answer {
  const member = plain(room.members).find((each) => each.id === id && !each.bot);
  const spectator = plain(spectatorOf(room, id));
  const person = member ?? spectator;
  const known = plain(leaverOf(room, id));
  forgetVisitor(room, id);
  if (how === 'deleted') delete room.leavers[id];
  if (how === 'deleted' || !person) return OK;
  const role = member || known?.role === 'player' ? 'player' : spectator?.tv ? 'tv' : 'watcher';
  const ids = Object.keys(plain(room.leavers));
  if (!known && ids.length >= MAX_LEAVERS) delete room.leavers[ids[0] as string];
  room.leavers[id] = {
    ...known,
    role: how === 'removed' ? null : role,
    ...(person.namedByHost && role !== 'tv' && { name: person.name }),
    ...(member && { handicap: member.handicap }),
  };
  return OK;
}

export function leaverOf(room: Room, id: string): Leaver | undefined {
  return Object.hasOwn(room.leavers, id) ? room.leavers[id] : undefined;
}

function forgetVisitor(room: Room, id: string): void {
  dropKnock(room, id);
  delete room.spectators[id];
  const index = plain(room.admitted).indexOf(id);
  if (index >= 0) room.admitted.splice(index, 1);
}

function ban(room: Room, { id, name }: Knock): void {
  forgetVisitor(room, id);
  room.banned = [...plain(room.banned), { id, name }].slice(-MAX_BANNED);
}

/** A private window is a new guest and a class shares its address, so only the host can tell who is who. */
export function banAndAskFirst(room: Room, person: Knock): void {
  ban(room, person);
  room.options.approval = true;
}

export function unban(room: Room, id: string): Answer {
  if (!isBanned(room, id)) return NO_SUCH_MEMBER;
  room.banned = plain(room.banned).filter((each) => each.id !== id);
  return OK;
}

export function spectatorOf(room: Room, id: string): Spectator | undefined {
  return Object.hasOwn(room.spectators, id) ? room.spectators[id] : undefined;
}

/** Only the first visit is logged: coming and going is too fleeting for that. */
export function noteSpectator(room: Room, id: string, spectator: Spectator): void {
  const known = spectatorOf(room, id);
  if (known) {
    if (!known.namedByHost && !spectator.tv) Object.assign(known, spectator);
    return;
  }
  const ids = Object.keys(plain(room.spectators));
  if (ids.length >= MAX_SPECTATORS + MAX_TVS) delete room.spectators[ids[0] as string];
  room.spectators[id] = spectator;
}

export function renameSpectator(room: Room, spectator: Spectator, typed: string, world: World): Answer {
  const read = checkName(room, typed, world);
  if (!read.ok) return read;
  Object.assign(spectator, { name: read.name, namedByHost: true });
  return OK;
}
