import type { Attempt, Try } from '../documents.ts';

export function attemptKey(challenge: string, player: string): string {
  return `${challenge}:${player}`;
}

/** Of the blob with what was played in one try. */
export function playedKey({ challenge, player }: Pick<Attempt, 'challenge' | 'player'>, matchId: string): string {
  return `played:${challenge}:${player}:${matchId}`;
}

/** Any try that was in time beats any that was late. */
export function bestTry({ tries }: Attempt): Try | undefined {
  return tries.toSorted((a, b) => Number(a.late) - Number(b.late) || b.points - a.points || a.ms - b.ms)[0];
}

export function rankedTry(attempt: Attempt | null): Try | undefined {
  const best = attempt ? bestTry(attempt) : undefined;
  return best?.late ? undefined : best;
}
