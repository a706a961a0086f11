import type { Answer } from '@parlor/shared/answer';
import { savedName } from '../page/session.ts';
import { enterGivenRoom } from './entry.ts';

/** Takes this tab into the player's attempt. Its clock starts on arrival. */
export function beginAttempt(id: string, name = savedName()): Promise<Answer> {
  return enterGivenRoom(`challenges/${id}/attempt`, name);
}
