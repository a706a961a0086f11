// Nobody in a room shares a name or a look.

import { type Answer, OK } from '@parlor/shared/answer';
import type { BotLevel } from '@parlor/shared/game';
import { distinctName, GUEST_NAME, readName } from '@parlor/shared/name';
import * as refusals from '@parlor/shared/refusals/room';
import type { Chosen } from '@parlor/shared/report';
import type { Person } from '@parlor/shared/room';
import type { Random } from '../../game/random.ts';
import { type Member, type Room, runningMatch } from '../state.ts';
import { plain, type World } from '../world.ts';

const BOT_NAMES = ['Sprocket', 'Widget', 'Gizmo', 'Rivet', 'Pixel', 'Dynamo', 'Cog', 'Tinker', 'Bolt', 'Ratchet'];

export function checkName(room: Room, typed: string, world: World): Answer<{ name: string }> {
  const read = readName(typed);
  if (read.ok && room.options.filter && world.lexicons.get(room.options.language).isRude(read.name)) {
    return refusals.rudeName;
  }
  return read;
}

/** Those to be told apart from: the members, and whoever else is on the scoreboard of the match in play or the night. */
export function othersThan(room: Room, id: string): Person[] {
  const scoreboards = [...plain(runningMatch(room)?.seats ?? []), ...plain(room.night?.standings ?? [])];
  return [...plain(room.members), ...scoreboards].filter((other) => other.id !== id);
}

/** Every place that shows a person: the members, the match and the night's table. */
function everyone(room: Room): Person[] {
  return [...room.members, ...(room.match?.seats ?? []), ...(room.night?.standings ?? [])];
}

export function appearancesOf(room: Room, id: string): Person[] {
  return everyone(room).filter((person) => person.id === id);
}

/** Everywhere at once: a name that the host objects to must not linger on the scoreboards. */
export function showName(room: Room, member: Member, wanted: string): void {
  const named = { name: distinctName(othersThan(room, member.id), wanted), registered: member.account === wanted };
  for (const person of appearancesOf(room, member.id)) Object.assign(person, named);
}

export function chosenName(name: string): string | null {
  return name === GUEST_NAME ? null : name;
}

export function chooseName(room: Room, member: Member, typed: string, world: World): Answer {
  if (member.namedByHost && member.id !== room.hostId) return refusals.namedByHost;
  const read = checkName(room, typed, world);
  if (!read.ok) return read;
  member.namedByHost = false;
  noteChosen(room, member, { name: chosenName(read.name) });
  showName(room, member, read.name);
  return OK;
}

/** Between matches, someone who was only dealt this look gives way. */
export function chooseLook(room: Room, member: Member, look: number): Answer {
  noteChosen(room, member, { look });
  const wearers = everyone(room).filter((person) => person.look === look && person.id !== member.id);
  const keepsIt = ({ id }: Person) => room.members.some((other) => other.id === id && other.chosen.look === look);
  if (wearers.some((wearer) => runningMatch(room) || keepsIt(wearer))) return refusals.lookTaken;
  showLook(room, member.id, look);
  for (const id of new Set(wearers.map((wearer) => wearer.id))) showLook(room, id, freeLook(everyone(room)));
  return OK;
}

function showLook(room: Room, id: string, look: number): void {
  for (const person of appearancesOf(room, id)) person.look = look;
}

function noteChosen(room: Room, member: Member, change: Partial<Chosen>): void {
  const chosen = { ...member.chosen, ...change };
  for (const person of appearancesOf(room, member.id)) if ('chosen' in person) person.chosen = chosen;
}

export function freeLook(others: readonly Person[]): number {
  const taken = new Set(others.map((other) => other.look));
  let look = 0;
  while (taken.has(look)) look++;
  return look;
}

export function newBot(others: readonly Person[], level: BotLevel, random: Random): Person {
  const unused = BOT_NAMES.filter((name) => others.every((other) => other.name !== name));
  return {
    id: `bot-${random.id(8)}`,
    name: distinctName(others, random.pick(unused.length > 0 ? unused : BOT_NAMES)),
    look: freeLook(others),
    bot: level,
    registered: false,
  };
}
