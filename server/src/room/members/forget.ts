// Taking out of a room a player or a match that has been deleted.

import { type Answer, OK } from '@parlor/shared/answer';
import { FORMER_NAME } from '@parlor/shared/name';
import { NOTHING_CHOSEN, type Room, runningMatch } from '../state.ts';
import { plain, type World } from '../world.ts';
import { dismiss } from './departures.ts';
import { appearancesOf } from './names.ts';
import { memberOf } from './roster.ts';

export function forget(room: Room, ids: string[], world: World): Answer {
  for (const id of ids) forgetPlayer(room, id, world);
  if (room.group && ids.includes(room.group.id)) delete room.group;
  if (room.match?.finished && ids.includes(room.match.id)) room.match = null;
  // The answer to a move can hold its word. Outside a match nobody is waiting for one.
  for (const { slots } of runningMatch(room) ? [] : Object.values(room.receipts)) {
    for (const slot of slots) slot.length = 1;
  }
  room.erasures = (room.erasures ?? 0) + 1;
  return OK;
}

function forgetPlayer(room: Room, id: string, world: World): void {
  const member = memberOf(room, id);
  // A guest whose record was removed may play on.
  if (member?.link) return;
  dismiss(room, id, 'deleted', world);
  const nameless = { name: FORMER_NAME, registered: false };
  for (const person of appearancesOf(room, id)) {
    Object.assign(person, nameless, 'chosen' in person && { chosen: NOTHING_CHOSEN });
  }
  delete room.leavers[id];
  for (const banned of room.banned) if (banned.id === id) banned.name = FORMER_NAME;
  for (const each of room.members) if (each.signedInFrom?.id === id) each.signedInFrom = null;
  if (plain(room.list)?.owner === id && !runningMatch(room)) room.list = null;
}
