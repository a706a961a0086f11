// Tries at homework, as they stand after the teacher's last word.

import type { PlayedRound } from '@parlor/shared/report';
import type { Ledger } from '../documents/ledger.ts';
import { markAgain } from '../reports/accepted.ts';
import { readPlayed } from './attempts.ts';
import type { Attempt, StoredChallenge, Try } from './documents.ts';

export interface MarkedTry extends Try {
  played: PlayedRound[];
  /** Words right, in homework that asks for words. */
  solved?: number;
}

export function asksWords({ kind, settings }: StoredChallenge): boolean {
  return kind === 'homework' && 'source' in settings;
}

function markRounds(played: PlayedRound[], challenge: StoredChallenge): PlayedRound[] {
  return played.map((round) => {
    const mark = round.mark && markAgain(round.mark, challenge);
    if (isSolved({ mark }) === isSolved(round)) return { ...round, mark };
    return {
      mark,
      run: { ...round.run, words: round.run.words.map((word) => ({ ...word, accepted: true as const })) },
    };
  });
}

export function markTries(ledger: Ledger, challenge: StoredChallenge, attempt: Attempt): Promise<MarkedTry[]> {
  const tries = attempt.tries.map(async (done) => {
    const played = markRounds(await readPlayed(ledger, attempt, done), challenge);
    return { ...done, played, ...(asksWords(challenge) && { solved: played.filter(isSolved).length }) };
  });
  return Promise.all(tries);
}

function isSolved({ mark }: Pick<PlayedRound, 'mark'>): boolean {
  return mark?.answers.some(({ solved }) => solved) ?? false;
}
