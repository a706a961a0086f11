// Taking challenges and attempts out before their time. Each step can be run again after a crash.

import { FORMER_NAME } from '@parlor/shared/name';
import type { PlayedRound } from '@parlor/shared/report';
import type { LedgerContext } from '../documents/context.ts';
import { deleteDocument } from '../documents/deletion.ts';
import type { Ledger } from '../documents/ledger.ts';
import { keysUnder } from '../documents/ties.ts';
import { PUPILS_IN } from '../groups/documents.ts';
import { resultKey } from '../groups/results.ts';
import type { StoredMatch } from '../records/documents.ts';
import { roundKeys } from '../records/rounds.ts';
import { markAgain } from '../reports/accepted.ts';
import { putPlayed, readPlayed, saveAttempt } from './attempts.ts';
import type { Attempt, StoredChallenge } from './documents.ts';
import { ATTEMPTS_AT } from './documents.ts';
import { attemptKey, pagesOf, playedKey, recordedId } from './tries.ts';

export async function eraseChallenge({ ledger }: LedgerContext, id: string): Promise<void> {
  const columns = (await ledger.get('challenge', id))?.groupIds?.map((group) => resultKey(group, id));
  if (columns?.length) await ledger.erase('groupResult', columns);
  // Before its attempts, so that none begins or finishes meanwhile.
  await ledger.erase('challenge', [id]);
  for await (const keys of keysUnder(ledger, ATTEMPTS_AT, id)) await eraseAttempts(ledger, keys);
}

/** Takes a class out of homework, with all that its pupils did there. It goes with its last class. */
export async function withdrawHomework(context: LedgerContext, id: string, group: string): Promise<void> {
  const { ledger } = context;
  await ledger.update('challenge', [id], (each) => ({
    ...each,
    groupIds: each.groupIds?.filter((one) => one !== group),
  }));
  if (!(await ledger.get('challenge', id))?.groupIds?.length) await deleteDocument(context, 'challenge', id);
  for await (const pupils of keysUnder(ledger, PUPILS_IN, group)) {
    const keys = pupils.map((pupil) => attemptKey(id, pupil));
    // Its removal is what closes the room of a try that is under way.
    for (const { open } of await ledger.getAll('attempt', keys))
      if (open) await deleteDocument(context, 'match', open.matchId);
    await eraseAttempts(ledger, keys);
  }
  await ledger.erase('groupResult', [resultKey(group, id)]);
}

/** Outside a class, a teacher keeps the row of a pupil who deletes their account, without the name or what they typed. */
export async function eraseOwnAttempts({ ledger }: LedgerContext, keys: string[]): Promise<void> {
  for (const attempt of await ledger.getAll('attempt', keys)) {
    const challenge = await ledger.get('challenge', attempt.challenge);
    if (challenge?.kind === 'homework' && !challenge.groupIds) await anonymise(ledger, challenge, attempt);
    else await eraseAttempts(ledger, [attemptKey(attempt.challenge, attempt.player)]);
  }
}

/** The copies of a match's results in the challenges that were made from it. */
export async function eraseForerunners(context: LedgerContext, match: StoredMatch): Promise<void> {
  const { ledger } = context;
  if (await ledger.get('challenge', recordedId(match.id)))
    await deleteDocument(context, 'challenge', recordedId(match.id));
  for (const id of match.challenges ?? []) {
    for await (const keys of keysUnder(ledger, ATTEMPTS_AT, id)) {
      const forerunners = (await ledger.getAll('attempt', keys)).filter((each) => pagesOf(each).includes(match.id));
      await eraseAttempts(
        ledger,
        forerunners.map(({ player }) => attemptKey(id, player)),
      );
    }
    await ledger.update('challenge', [id], (challenge) => ({ ...challenge, forerunners: 0 }));
  }
}

async function eraseAttempts(ledger: Ledger, keys: string[]): Promise<void> {
  for (;;) {
    const attempts = await ledger.getAll('attempt', keys);
    if (attempts.length === 0) return;
    const pages = await erasePages(ledger, attempts);
    // One that has finished a try meanwhile goes round again.
    const isBare = (attempt: Attempt): boolean => pagesOf(attempt).every((page) => pages.includes(page));
    await ledger.erase('attempt', keys, isBare, (transaction, key) => saveAttempt(transaction, key, null));
  }
}

/** Before their attempts, since nothing else leads to them. */
async function erasePages(ledger: Ledger, attempts: Attempt[]): Promise<string[]> {
  const pages = attempts.flatMap(pagesOf);
  // The match that a challenge was made from is not the attempt's to take.
  await ledger.erase('match', pages, (match) => match.attemptAt !== undefined);
  return pages;
}

async function anonymise(ledger: Ledger, challenge: StoredChallenge, { player }: Attempt): Promise<void> {
  const key = attemptKey(challenge.id, player);
  // With no room, nothing more is recorded in it.
  await ledger.update('attempt', [key], (attempt) => ({ ...attempt, code: null }));
  const attempt = await ledger.get('attempt', key);
  if (!attempt) return;
  const { open, expiresAt } = attempt;
  await erasePages(ledger, [attempt]);
  if (open) await ledger.store.expireBlobs(roundKeys(open.matchId, open.played.length), 0);
  for (const done of attempt.tries) {
    await putPlayed(
      ledger,
      playedKey(attempt, done),
      withoutGuesses(await readPlayed(ledger, attempt, done), challenge),
      expiresAt,
    );
  }
  await ledger.update('attempt', [key], (each) => ({
    ...each,
    name: FORMER_NAME,
    look: null,
    registered: false,
    erased: true as const,
    tries: each.tries.map((done) => ({ ...done, noPage: true as const })),
    open: open && { ...open, played: withoutGuesses(open.played, challenge) },
  }));
}

/** Marked again first, since an accepted answer cannot be found once it is blank. */
function withoutGuesses(rounds: PlayedRound[], challenge: StoredChallenge): PlayedRound[] {
  return rounds.map(({ run, mark }) => ({
    run: { ...run, words: [] },
    mark: mark && {
      ...mark,
      answers: markAgain(mark, challenge).answers.map((each) => ({ ...each, wrong: each.wrong.map(() => '') })),
    },
  }));
}
