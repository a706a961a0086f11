// A seat goes with its device: to the account when a guest signs in, and back again when they sign out.

import { GUEST_NAME } from '@parlor/shared/name';
import { type Member, type Room, runningMatch } from '../state.ts';
import { plain, type World } from '../world.ts';
import { dismiss } from './departures.ts';
import { appearancesOf, showName } from './names.ts';

/** The seat that this player's device held before it signed in from `guestId`, or before it signed out. */
export function formerSeat(room: Room, id: string, guestId: string | undefined): Member | undefined {
  return room.members[plain(room.members).findIndex((each) => each.id === guestId || each.signedInFrom?.id === id)];
}

/** Gives `id` all that the member has in the room. Matches that have been reported stay whose they were. */
export function takeOverSeat(room: Room, member: Member, id: string, world: World): void {
  const from = member.id;
  const guest = member.signedInFrom?.id === id ? member.signedInFrom : null;
  if (room.hostId === from) room.hostId = id;
  if (room.match?.hostId === from) room.match.hostId = id;
  if (room.night?.privateTo === from) room.night.privateTo = id;
  if (room.standInId === from) room.standInId = id;
  if (room.list?.owner === from) room.list.owner = id;
  // Two sets of scores cannot be made one, and signing out must not be a way to keep a loss off an account.
  const mustFinish = guest && runningMatch(room)?.seats.some((seat) => seat.id === from);
  if (mustFinish || appearancesOf(room, id).length > 0) {
    dismiss(room, from, 'left', world);
    return;
  }

  // Otherwise a guest could wait to see how a match goes, and stake their account's rating only on a win.
  const match = runningMatch(room);
  const seat = match?.seats.find((each) => each.id === from);
  if (match && seat && (match.played > 0 || match.phase !== 'countdown')) seat.unrated = true;
  if (room.match?.onlookers?.includes(from)) room.match.onlookers.push(id);

  member.signedInFrom = guest ? null : { id: from, name: member.chosen.name };
  // What one chose must not reach the other's record.
  const chosen = { name: guest?.name ?? null, look: null };
  for (const person of appearancesOf(room, from)) Object.assign(person, 'chosen' in person ? { id, chosen } : { id });
  for (const byId of [room.receipts, ...(room.night?.history ?? [])]) {
    if (Object.hasOwn(byId, from)) Object.assign(byId, { [id]: plain(byId[from]) });
    delete byId[from];
  }
  if (guest && !member.namedByHost) showName(room, member, guest.name ?? GUEST_NAME);
}
