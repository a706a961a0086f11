import { type Refusal, retryAfter } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/server';
import type { Missing } from '../store/rooms.ts';

/** The command may or may not have been stored. Sending it again with the same id is safe. */
export const UNAVAILABLE: Refusal = retryAfter(1000, refusals.unavailableStorage);
export const INTERNAL: Refusal = refusals.internal;
export const REJOIN: Refusal = refusals.rejoin;

export const MISSING: Record<Missing, Refusal> = {
  unknown: refusals.roomUnknownCode,
  expired: refusals.roomExpired,
};
