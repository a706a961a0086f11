import type { Answer } from '@parlor/shared/answer';
import { GUEST_NAME } from '@parlor/shared/name';
import { disconnect, request, savedName } from '../../session.ts';
import { enter } from '../room/entry.ts';

/** Takes this tab into the player's attempt. Its clock starts on arrival. */
export async function beginAttempt(id: string, name = savedName()): Promise<Answer> {
  const room = await request<{ code: string }>(`challenges/${id}/attempt`, { method: 'POST' });
  if (!room.ok) return room;
  disconnect();
  return enter(room.code, 'player', name.trim() || GUEST_NAME);
}
