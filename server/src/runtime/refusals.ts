import { type Refusal, refuse } from '@parlor/shared/answer';
import type { Missing } from '../store/rooms.ts';

/** The command may or may not have been stored. Sending it again with the same id is safe. */
export const UNAVAILABLE: Refusal = refuse('unavailable', 'The server cannot reach its storage. Reconnecting…', 1000);
export const INTERNAL: Refusal = refuse('internal', 'Something went wrong on the server. Nothing was changed.');
export const REJOIN: Refusal = refuse('rejoin', 'The connection to the room was lost. Reconnecting…');

export const MISSING: Record<Missing, Refusal> = {
  unknown: refuse('room-unknown', 'There is no room with that code. Check it with your host.'),
  expired: refuse('room-expired', 'That room has expired or been closed.'),
};
