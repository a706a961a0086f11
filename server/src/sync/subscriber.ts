// What a room needs of the transport.

import type { Refusal } from '@parlor/shared/answer';
import type { Patch } from '@parlor/shared/patch';
import type { Reaction, Role } from '@parlor/shared/protocol';
import type { Audience } from '@parlor/shared/room';

/** One connection's stay in one room. */
export interface Subscriber {
  connection: string;
  channel: Channel;
  playerId: string;
  role: Role;
  /** Null for a TV, and for a spectator who is neither listed nor heard. */
  name: string | null;
  /** The room has let go of this subscriber. */
  close(reason: Refusal): void;
}

/** From the views that a subscriber has to the present ones. */
export interface ViewPatch {
  room: Patch;
  you: Patch;
}

export type RoomEvent = ['audience', Audience] | ['reaction', Reaction];

/** The way to one connection. A message can go to a `group` that this one is part of, and is then encoded once. */
export interface Channel {
  /** Equal for channels on which a patch would go as the same bytes. A patch's group must share it. */
  readonly encoding: string;
  sendPatch(patch: ViewPatch, group: readonly Channel[]): void;
  sendEvent(event: RoomEvent, group: readonly Channel[]): void;
}
