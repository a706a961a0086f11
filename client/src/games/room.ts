// What a game's screens may ask of the page beyond their own round.

import type { Answer } from '@parlor/shared/answer';
import type { GameRequest } from '@parlor/shared/protocol';
import type { MatchView } from '@parlor/shared/room';
import { beginAttempt } from '../member/begin-attempt.ts';
import { stepAway } from '../member/step-away.ts';
import { request, state } from '../page/session.ts';

/** As it is now, for code that runs later than the render that set it up. */
export function currentMatch(): MatchView | null {
  return state.peek().room?.match ?? null;
}

/** Takes this tab into a room of its own, to play these settings once and for no record. */
export async function practise(choice: GameRequest): Promise<Answer> {
  const made = await request<{ id: string }>('challenges', { body: { ...choice, kind: 'practice' } });
  return made.ok ? stepAway().then(() => beginAttempt(made.id)) : made;
}

export function fetchDefinition(word: string): Promise<Answer<{ definition: string | null }>> {
  return request(`definitions/${word}`);
}
