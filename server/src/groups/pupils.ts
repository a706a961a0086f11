// Pupils' codes, and signing in with one.

import { randomInt } from 'node:crypto';
import { type Answer, OK, retryAfter } from '@parlor/shared/answer';
import type { GroupMember } from '@parlor/shared/group';
import * as refusals from '@parlor/shared/refusals/groups';
import { sortKey } from '../accounts/documents.ts';
import { noteIdentityChange } from '../accounts/identity-changes.ts';
import { charge, refund } from '../accounts/throttle.ts';
import { hashOf, holderOf, issueToken } from '../accounts/tokens.ts';
import type { LedgerContext } from '../documents/context.ts';
import type { Transaction } from '../documents/ledger.ts';
import type { Pupil } from './documents.ts';

/** No vowels, so no words, and none that a child takes for another. */
const CODE_CHARACTERS = 'BCDFGHJKMNPQRTVWXZ34679';
const CODE_LENGTH = 6;
const MAX_SESSIONS = 20;

export interface PupilSignIn {
  name: string;
  code: string;
  address: string;
  /** Whatever token the browser had. */
  browser: string;
}

function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]).join('');
}

export function newPupil(group: string, { id, name }: GroupMember): Pupil {
  return { id, group, name, code: newCode(), sessions: [] };
}

/** Whoever knew the old code is out. */
export async function resetCode(
  transaction: Transaction,
  group: string,
  id: string,
): Promise<Answer<{ code: string }>> {
  const pupil = await transaction.get('pupil', id);
  if (pupil?.group !== group) return refusals.unknownMember;
  const renewed = newPupil(group, pupil);
  await transaction.put('pupil', id, renewed);
  await noteIdentityChange(transaction, id);
  return { ok: true, code: renewed.code };
}

/**
 * A class shares an address and knows each other's names, so a wait on either would let one pupil lock out another.
 * Waits fall on the browser, and on guesses that begin with the same two characters. The second slows a program that
 * poses as many browsers, and reaches a pupil only through thousands of guesses, or from someone who knows those two.
 */
export async function signInPupil(
  context: LedgerContext,
  groupId: string,
  { name, code: typed, address, browser }: PupilSignIn,
): Promise<Answer<{ id: string; name: string; token: string }>> {
  const group = await context.ledger.get('group', groupId);
  if (!group) return refusals.unknownGroup;
  if (group.kind !== 'class') return refusals.wrongGroup({ kind: 'class' });
  const code = typed.normalize('NFKC').toUpperCase().replace(/[\s-]/g, '');
  const given = [...new Set(wordsIn(name))];
  const sources = [`${browser || address}\n${given.join(' ')}`, `${address}\n${code.slice(0, 2)}`];
  const attempts = sources
    .map((source) => `${groupId}\n${source}`)
    .map((key) => ({ name: key, address: key, known: key }));
  for (const attempt of attempts) {
    const waitMs = (await charge(context, attempt))?.retryAfterMs;
    if (waitMs) return retryAfter(waitMs, refusals.slowDownCodes({ seconds: Math.ceil(waitMs / 1000) }));
  }

  // A first name is enough: the code tells namesakes apart.
  const isNamed = (member: GroupMember): boolean => given.every((word) => wordsIn(member.name).includes(word));
  const named = given.length > 0 ? group.members.filter(isNamed).map(({ id }) => id) : [];
  const session = await context.ledger.transact(async (transaction) => {
    await transaction.load('pupil', named);
    for (const id of named) {
      const pupil = await transaction.get('pupil', id);
      if (pupil?.code !== code) continue;
      const token = issueToken(id);
      await transaction.put('pupil', id, {
        ...pupil,
        sessions: [hashOf(token), ...pupil.sessions].slice(0, MAX_SESSIONS),
      });
      return { id, name: pupil.name, token };
    }
    return null;
  });
  if (!session) return refusals.wrongCode;
  for (const attempt of attempts) await refund(context, attempt, true);
  return { ok: true, ...session };
}

export function signOutPupil({ ledger }: LedgerContext, token: string): Promise<Answer> {
  return ledger.transact(async (transaction) => {
    const pupil = await transaction.get('pupil', holderOf(token).id);
    if (!pupil?.sessions.includes(hashOf(token))) return OK;
    await transaction.put('pupil', pupil.id, {
      ...pupil,
      sessions: pupil.sessions.filter((each) => each !== hashOf(token)),
    });
    await noteIdentityChange(transaction, pupil.id);
    return OK;
  });
}

function wordsIn(name: string): string[] {
  return sortKey(name)
    .split(/[\s,.'’-]+/)
    .filter(Boolean);
}
