// Commands of a game's own, beside its moves: `{ type, round, ...fields }` on the wire.

import type { Answer } from '@parlor/shared/answer';
import type { Seat } from '@parlor/shared/game';
import type { ZodObject, z } from 'zod';

export interface GameAction<Round = unknown, Review = unknown, Fields extends ZodObject = ZodObject> {
  /** The host's is also the stand-in's, and makes the match unrated. Spectators have no seat in the round. */
  by: 'host' | 'spectator';
  fields: Fields;
  /** A spectator's may arrive twice. */
  inPlay(round: Round, fields: z.output<Fields>, sender: string): Answer;
  /** Changes the review of a round that has been scored, wherever that is shown or kept. */
  afterwards?(review: Review, fields: z.output<Fields>): Answer;
  /** Takes out of a review, in the same way, what came only from players whom the host has removed. */
  withdraw?(review: Review, isRemoved: (seat: Seat) => boolean): void;
}

export function withdrawRemoved(
  review: unknown,
  actions: Record<string, GameAction> = {},
  seats: readonly { removed?: true }[],
): void {
  for (const action of Object.values(actions)) action.withdraw?.(review, (seat) => seats[seat]?.removed === true);
}
