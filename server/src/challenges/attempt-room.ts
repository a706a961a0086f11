// One room for each try, whichever nodes are asked. The room is made first and then claimed in the records, so a crash
// between the two leaves only a room that nobody knows of.

import { type Answer, OK, type Refusal } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/challenges';
import { holderOf } from '../room/kinds/attempt.ts';
import type { Directory } from '../runtime/room-directory.ts';
import type { Challenges } from './challenges.ts';
import { endLostTry, type LostTryParts } from './lost-try.ts';

/** `charge` may refuse a new room. */
export async function attemptRoom(
  parts: LostTryParts & { challenges: Challenges; rooms: Directory },
  challenge: string,
  player: string,
  charge: () => Refusal | null,
): Promise<Answer<{ code: string }>> {
  const { challenges, rooms } = parts;
  for (;;) {
    const turn = await challenges.nextTry(challenge, player);
    if (!turn.ok) return turn;
    const { code, refusal, number, name } = turn;
    // A room that has expired may have left its code to another.
    const held = code === null ? null : await rooms.attemptIn(code);
    const isTheirs = held?.challenge === challenge && turn.players.includes(held.player);
    if (code !== null && isTheirs && (held.number === number || refusal?.code === 'already-played')) {
      if (refusal?.code === 'challenge-closed' && !held.begun) return refusal;
      const handed = holderOf(held) === player ? OK : await rooms.handOverAttempt(code, player);
      return handed.ok ? { ok: true, code } : handed;
    }
    if (turn.isOpen && refusal?.code !== 'challenge-closed') {
      await endLostTry(parts, challenge, player, code);
      continue;
    }
    const stopped = refusal ?? charge();
    if (stopped) return stopped;

    const dealt = await challenges.dealt(challenge);
    if (!dealt) return refusals.unknownChallenge;
    const created = await rooms.createAttempt({ ...dealt, challenge, player, number, ...(name && { name }) });
    if (!created.ok) return created;
    if (await challenges.claimRoom(challenge, player, { number, replaces: code, code: created.code })) return created;
    await rooms.close(created.code);
  }
}
