import { createHash } from 'node:crypto';
import { roundKeys } from '../records/rounds.ts';
import type { Attempt, Try } from './documents.ts';

/** For an attempt that was under way at the deadline. */
export const OVERTIME_MS: number = 15 * 60_000;

export function idFrom(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 20);
}

/** Of the challenge that plays this match back to strangers. */
export function recordedId(matchId: string): string {
  return idFrom(`recorded ${matchId}`);
}

export function attemptKey(challenge: string, player: string): string {
  return `${challenge}:${player}`;
}

/** Of the blob with what was played in one try. */
export function playedKey(
  attempt: Pick<Attempt, 'challenge' | 'player'>,
  done: Pick<Try, 'matchId' | 'playedBy'>,
): string {
  return `played:${attempt.challenge}:${done.playedBy ?? attempt.player}:${done.matchId}`;
}

/** The rounds of a finished try belong to its page. */
export function blobsOfAttempt(attempt: Attempt): string[] {
  const { tries, open } = attempt;
  return [
    ...tries.map((done) => playedKey(attempt, done)),
    ...(open ? roundKeys(open.matchId, open.played.length) : []),
  ];
}

export function pagesOf({ tries }: Attempt): string[] {
  return tries.map(({ matchId }) => matchId);
}

/** Any try that was in time beats any that was late. Once they are marked, words right come before points. */
export function bestTry<T extends Try & { solved?: number }>({ tries }: { tries: T[] }): T | undefined {
  return tries.toSorted(
    (a, b) =>
      Number(a.late) - Number(b.late) || (b.solved ?? 0) - (a.solved ?? 0) || b.points - a.points || a.ms - b.ms,
  )[0];
}

export function rankedTry(attempt: Attempt | null): Try | undefined {
  const best = attempt ? bestTry(attempt) : undefined;
  return best?.late ? undefined : best;
}
