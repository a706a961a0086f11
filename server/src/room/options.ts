import { type Answer, OK } from '@parlor/shared/answer';
import { groupRoom } from '@parlor/shared/refusals/groups';
import * as openRefusals from '@parlor/shared/refusals/open';
import * as refusals from '@parlor/shared/refusals/privacy';
import type { RoomOptions } from '@parlor/shared/room';
import { newTally } from '@parlor/shared/tally';
import { policyOf } from './kinds/policy.ts';
import { checkPublicOptions } from './kinds/public.ts';
import { generateName } from './members/generated-names.ts';
import { showName } from './members/names.ts';
import { type Room, runningMatch } from './state.ts';
import type { World } from './world.ts';

export function setOptions(room: Room, options: Partial<RoomOptions>, world: World): Answer {
  if (options.listed && world.listingOff) return openRefusals.listingOff;
  if ((options.listed && room.group) || (options.private === false && policyOf(room).pupilsOnly)) return groupRoom;
  const allowed = checkPublicOptions(room, { ...room.options, ...options });
  if (!allowed.ok) return allowed;
  if (options.private === false && world.privateRooms) return refusals.alwaysPrivate;
  const hadGeneratedNames = room.options.generatedNames;
  const wasPrivate = room.options.private;
  if (options.private && !wasPrivate && room.round > 0) room.options.approval = true;
  // They count rounds that were played in private.
  if (options.private === false && wasPrivate) for (const member of room.members) member.tally = newTally();
  Object.assign(room.options, options);
  if (!room.options.approval || room.options.locked) room.knocks = [];
  // Never the other way: people have played in the belief that it was private.
  const match = runningMatch(room);
  if (match && room.options.private) match.private = true;
  if (room.options.generatedNames !== hadGeneratedNames) switchGeneratedNames(room, world);
  return OK;
}

/** Switched off, everyone keeps their name until they change it. */
function switchGeneratedNames(room: Room, world: World): void {
  for (const leaver of Object.values(room.leavers)) delete leaver.name;
  for (const member of room.members) {
    if (member.bot || member.id === room.hostId) continue;
    member.namedByHost = room.options.generatedNames;
    if (member.namedByHost) showName(room, member, generateName(room, world));
  }
}
