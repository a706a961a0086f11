// What a game's screens may ask of the page beyond their own round.

import type { Answer } from '@parlor/shared/answer';
import type { GameRequest } from '@parlor/shared/protocol';
import type { MatchView } from '@parlor/shared/room';
import { beginAttempt } from '../screens/challenge/begin.ts';
import { stepAway } from '../screens/room/step-away.ts';
import { request, state } from '../session.ts';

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
