// Commands of a game's own, beside its moves: `{ type, round, ...fields }` on the wire.

import type { Answer } from '@parlor/shared/answer';
import type { ZodObject, z } from 'zod';

export interface GameAction<Round = unknown, Review = unknown, Fields extends ZodObject = ZodObject> {
  /** The host's is also the stand-in's, and makes the match unrated. Spectators have no seat in the round. */
  by: 'host' | 'spectator';
  fields: Fields;
  /** A spectator's may arrive twice. */
  inPlay(round: Round, fields: z.output<Fields>, sender: string): Answer;
  /** Changes the review of a round that has been scored, wherever that is shown or kept. */
  afterwards?(review: Review, fields: z.output<Fields>): Answer;
}
