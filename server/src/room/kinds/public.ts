// Rooms that strangers can find. Nobody there owes the others anything, so such a room needs no host to go on.

import { type Answer, OK } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/open';
import type { RoomOptions } from '@parlor/shared/room';
import { startMatch } from '../match/match.ts';
import { remove } from '../members/departures.ts';
import { type Room, runningMatch } from '../state.ts';
import { plain, type World, withDraft } from '../world.ts';
import { kindOf, policyOf } from './policy.ts';

/** How long a host who is here, but does nothing, keeps the others waiting. */
export const AUTO_START_MS = 60_000;

export function checkPublicOptions(room: Room, options: RoomOptions): Answer {
  if (!policyOf({ ...plain(room), options }).hasStrangers) return OK;
  if (!options.filter) return refusals.publicRoomFilter;
  return options.private ? refusals.publicRoomPrivate : OK;
}

/** When the next match should start by itself, as of now. Null if it should not. */
export function autoStartTime(room: Room, now: number): number | null {
  if (!policyOf(room).hasStrangers || runningMatch(room)) return null;
  if (room.members.filter(({ playing, link }) => playing && link !== null).length < 2) return null;
  if (kindOf(room) === 'waiting') return now;
  // Windows that were left open must not play on for ever, and a finished night keeps its table.
  const isAbandoned = room.match?.seats.every(({ bot, points }) => bot || points === 0) ?? false;
  const isNightOver = room.night !== null && room.night.played >= room.night.games.length;
  return isAbandoned || isNightOver ? null : now + AUTO_START_MS;
}

export function autoStart(room: Room, world: World): void {
  // Those were only company for the wait.
  if (kindOf(room) === 'waiting') for (const bot of room.members.filter(({ bot }) => bot)) remove(room, bot, world);
  // A start that is refused has changed its draft by then, so it is tried on another first.
  const tried = withDraft(plain(room), (draft) => startMatch(draft, false, world));
  if (tried.answer.ok) startMatch(room, false, world);
  if (room.pairing) room.pairing = 'paired';
  room.startsAt = null;
}
