// Whose homework is, whom it is for, and changing its terms. That of a class has no owner but the class's teachers.

import { type Answer, OK } from '@parlor/shared/answer';
import type { Question } from '@parlor/shared/games/marking';
import * as refusals from '@parlor/shared/refusals/challenges';
import { DAY_MS, type LedgerContext } from '../documents/context.ts';
import type { Ledger } from '../documents/ledger.ts';
import { keysUnder } from '../documents/ties.ts';
import { ownedAmong, ownedGroup } from '../groups/access.ts';
import type { Group, Pupil } from '../groups/documents.ts';
import { checkRoomForAssignment, saveResult, wordsOf } from '../groups/results.ts';
import type { Directory } from '../runtime/room-directory.ts';
import { saveAttempt } from './attempts.ts';
import { ATTEMPTS_AT, type Attempt, type StoredChallenge } from './documents.ts';
import { attemptKey, OVERTIME_MS } from './tries.ts';

const MAX_DAYS = 366;

export function isFitDeadline(closesAt: number, now: number): boolean {
  return closesAt > now && closesAt <= now + MAX_DAYS * DAY_MS;
}

/** Gives those of its classes that the reader teaches. What changes it for every class needs a teacher of `all`. */
export async function asTeacher(
  ledger: Ledger,
  { kind, ownerId, groupIds }: StoredChallenge,
  reader: string | null,
  of: 'any' | 'all' = 'any',
): Promise<Answer<{ classes: Group[] }>> {
  const classes = groupIds ? await ownedAmong(ledger, groupIds, reader) : [];
  const teaches = groupIds ? classes.length > 0 : kind === 'homework' && reader === ownerId;
  if (!teaches) return refusals.notOwner;
  return of === 'all' && classes.length < (groupIds?.length ?? 0) ? refusals.notOwnerClasses : { ok: true, classes };
}

/** The player, if they are a pupil of a class that it is set for. */
export async function pupilAt(
  ledger: Ledger,
  { groupIds }: StoredChallenge,
  player: string | null,
): Promise<Pupil | null> {
  const pupil = groupIds && player ? await ledger.get('pupil', player) : null;
  return pupil && groupIds?.includes(pupil.group) ? pupil : null;
}

export async function checkClasses(ledger: Ledger, ids: string[], teacher: string): Promise<Answer> {
  for (const id of ids) {
    const found = await ownedGroup(ledger, id, teacher, 'class');
    const checked = found.ok ? await checkRoomForAssignment(ledger, found.group) : found;
    if (!checked.ok) return checked;
  }
  return OK;
}

/** Gives it a column in each class's term. Call it before the challenge is stored: only that column leads to it. */
export async function assign(
  context: LedgerContext,
  { id, title, game, language, createdAt: at, closesAt, groupIds = [] }: StoredChallenge,
  asked: Question[],
  list: Question[],
): Promise<void> {
  const column = {
    id,
    kind: 'homework' as const,
    title,
    games: [game],
    language,
    at,
    closesAt,
    ...wordsOf(asked, list),
  };
  for (const group of groupIds) await saveResult(context, { group, id }, () => ({ ...column, group, scores: {} }));
}

/** It can be run again after a crash. */
export async function changeHomework(
  { context, rooms }: { context: LedgerContext; rooms: Directory },
  challenge: StoredChallenge,
  teacher: string,
  terms: { deadline?: number; retries?: number },
): Promise<Answer> {
  const { ledger, clock } = context;
  const allowed = await asTeacher(ledger, challenge, teacher, 'all');
  if (!allowed.ok) return allowed;
  const { id, groupIds = [] } = challenge;
  const { deadline: closesAt = challenge.closesAt, retries = challenge.retries } = terms;
  if (closesAt !== challenge.closesAt && !isFitDeadline(closesAt, clock.now())) return refusals.badDeadline;
  await ledger.update('challenge', [id], (each) => ({ ...each, closesAt, retries }));
  if (terms.deadline === undefined) return OK;
  await ledger.stored.challenge.expiry?.retime?.(context, { ...challenge, closesAt }, id);
  for (const group of groupIds) await saveResult(context, { group, id }, (result) => result && { ...result, closesAt });
  for await (const keys of keysUnder(ledger, ATTEMPTS_AT, id)) {
    for (const attempt of await ledger.getAll('attempt', keys)) {
      await ledger.stored.attempt.expiry?.retime?.(context, attempt, attemptKey(id, attempt.player));
      if (attempt.tries.some(({ late }) => late)) await excuseLateness(context, attempt, closesAt + OVERTIME_MS);
      const code = await roomUnderWay(rooms, attempt);
      if (code) await rooms.waitForPupil(code, Math.round(closesAt + OVERTIME_MS - clock.now()));
    }
  }
  return OK;
}

/** The code of the room in which a try has been begun and not finished. */
export async function roomUnderWay(
  rooms: Directory,
  { challenge, code, begun, tries }: Attempt,
): Promise<string | null> {
  return code !== null && begun > tries.length && (await rooms.attemptIn(code))?.challenge === challenge ? code : null;
}

async function excuseLateness(context: LedgerContext, { challenge, player }: Attempt, until: number): Promise<void> {
  const key = attemptKey(challenge, player);
  await context.ledger.transact(async (transaction) => {
    const attempt = await transaction.get('attempt', key);
    if (!attempt) return;
    const tries = attempt.tries.map((done) => ({ ...done, late: done.late && done.finishedAt > until }));
    await saveAttempt(transaction, key, { ...attempt, tries });
  });
  for (const rules of context.matchRules) await rules.tried?.(context, challenge, player);
}
