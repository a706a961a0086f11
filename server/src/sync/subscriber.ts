// What a room needs of the transport.

import type { Refusal } from '@parlor/shared/answer';
import type { Patch } from '@parlor/shared/patch';
import type { Reaction, Role } from '@parlor/shared/protocol';
import type { Audience } from '@parlor/shared/room';

/** One connection's stay in one room. */
export interface Subscriber {
  connection: string;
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

/** Each call encodes its message once, however many it goes to. */
export interface MessageWriter {
  /** Equal for connections to which a patch would go as the same bytes. */
  encodingOf(connection: string): string;
  /** The connections must share an encoding. */
  sendPatch(connections: string[], patch: ViewPatch): void;
  sendEvent(connections: string[], event: RoomEvent): void;
}
