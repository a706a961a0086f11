// Renaming, merging and removing people, and deleting a group. Each step can be run again after a crash.

import { type Answer, OK } from '@parlor/shared/answer';
import type { GroupMember } from '@parlor/shared/group';
import { distinctName, nameKey, readName } from '@parlor/shared/name';
import * as refusals from '@parlor/shared/refusals/groups';
import { noteIdentityChange } from '../accounts/identity-changes.ts';
import { newPlayer, removePlayer } from '../accounts/name-owners.ts';
import { eraseOwnAttempts, withdrawHomework } from '../challenges/erase.ts';
import { roomUnderWay } from '../challenges/homework.ts';
import { attemptKey } from '../challenges/tries.ts';
import type { LedgerContext } from '../documents/context.ts';
import type { Renaming } from '../documents/declaration.ts';
import { deleteDocument, erase } from '../documents/deletion.ts';
import type { Transaction } from '../documents/ledger.ts';
import { handOver, keysUnder, renameEverywhere } from '../documents/ties.ts';
import type { FeatureParts } from '../feature.ts';
import { GROUP_MATCHES } from '../records/documents.ts';
import { anonymous, withoutHost, withSeatOf } from '../records/stored.ts';
import { isMember, isOwner, ownedGroup } from './access.ts';
import { type GroupResult, PUPILS_IN, RESULTS_OF, type Score } from './documents.ts';
import { resultKey, resultsOf } from './results.ts';

/** An owner renames anyone, and a circle's member themselves. */
export async function renameMember(
  context: LedgerContext,
  groupId: string,
  { by, id, typed }: { by: string; id: string; typed: string },
): Promise<Answer> {
  const read = readName(typed);
  if (!read.ok) return read;
  const renamed = await context.ledger.transact(async (transaction): Promise<Answer<{ from?: string }>> => {
    const group = await transaction.get('group', groupId);
    if (!group) return refusals.unknownGroup;
    if (!isOwner(group, by) && (group.kind === 'class' || by !== id)) return refusals.notOwnerGroup;
    if (!isMember(group, id) && !isOwner(group, id)) return refusals.unknownMember;
    const isTaken = group.members.some((other) => other.id !== id && nameKey(other.name) === nameKey(read.name));
    if (isTaken) return refusals.nameTakenMember({ name: read.name });
    return { ok: true, from: await setName(transaction, groupId, id, read.name) };
  });
  if (!renamed.ok) return renamed;
  if (renamed.from) await renameInClass(context, groupId, { player: id, from: renamed.from, to: read.name });
  return OK;
}

/** Elsewhere a pupil goes by a name of their own choosing, and their real one must not take its place. */
async function renameInClass(context: LedgerContext, groupId: string, renaming: Renaming): Promise<void> {
  const within = new Set<string>();
  for await (const { id } of resultsOf(context.ledger, groupId)) within.add(id);
  await renameEverywhere(context, { ...renaming, within });
}

/** Gives a pupil's former name. */
export async function setName(
  transaction: Transaction,
  groupId: string,
  id: string,
  wanted: string,
): Promise<string | undefined> {
  const [group, pupil] = [await transaction.get('group', groupId), await transaction.get('pupil', id)];
  if (!group) return undefined;
  const name = distinctName(
    group.members.filter((other) => other.id !== id),
    wanted,
  );
  for (const person of [...group.members, ...group.owners]) if (person.id === id) person.name = name;
  await transaction.put('group', groupId, group);
  if (pupil) await transaction.put('pupil', id, { ...pupil, name });
  return pupil?.name;
}

/** An owner removes anyone, and anyone but a pupil can leave. */
export async function removeMember(context: LedgerContext, groupId: string, by: string, id: string): Promise<Answer> {
  const group = await context.ledger.get('group', groupId);
  if (!group) return refusals.unknownGroup;
  if (!isOwner(group, by) && (group.kind === 'class' || by !== id)) return refusals.notOwnerGroup;
  if (!isMember(group, id) && !isOwner(group, id)) return refusals.unknownMember;
  if (group.kind === 'class' && isMember(group, id)) await erasePupil(context, id);
  else if (group.owners.every((owner) => owner.id === id)) return refusals.lastOwner;
  else {
    if (group.kind === 'class') await disownLessons(context, groupId, id);
    await replaceMember(context, groupId, id, null);
  }
  return OK;
}

/** A match opens for its host and its onlookers, and a former teacher is neither. */
async function disownLessons({ ledger }: LedgerContext, groupId: string, teacher: string): Promise<void> {
  for await (const keys of keysUnder(ledger, GROUP_MATCHES, groupId)) {
    await ledger.update('match', keys, (match) => ({
      ...(match.hostId === teacher ? withoutHost(match) : match),
      onlookers: match.onlookers?.filter((id) => id !== teacher),
    }));
  }
}

/** One pupil was two rows. Where both did the same lesson or homework, the better result stands. */
export async function mergePupils(
  { context, rooms }: Pick<FeatureParts, 'context' | 'rooms'>,
  groupId: string,
  { by, id, into }: { by: string; id: string; into: string },
): Promise<Answer> {
  const found = await ownedGroup(context.ledger, groupId, by, 'class');
  if (!found.ok) return found;
  const [from, to] = [id, into].map((each) => found.group.members.find((member) => member.id === each));
  if (!from || !to || from === to) return refusals.unknownMember;
  const attempts: string[] = [];
  for await (const { id: assignment, kind, scores } of resultsOf(context.ledger, groupId)) {
    if (kind === 'homework') attempts.push(attemptKey(assignment, into));
    if (!scores[id] || better(scores[into], scores[id]) !== scores[id]) continue;
    if (kind === 'homework') await eraseOwnAttempts(context, [attemptKey(assignment, into)]);
    else await context.ledger.update('match', [assignment], (match) => withSeatOf(match, into, anonymous));
  }
  const moved = await handOver(context, id, into);
  if (!moved.ok) return moved;
  // Erasing a pupil closes the rooms that they hold.
  for (const attempt of await context.ledger.getAll('attempt', attempts)) {
    const code = await roomUnderWay(rooms, attempt);
    if (code) await rooms.handOverAttempt(code, into);
  }
  await erasePupil(context, id);
  await renameInClass(context, groupId, { player: into, from: from.name, to: to.name });
  return OK;
}

/** Gives someone's place and results to `heir`, or erases them. A class goes with its last teacher. */
export async function replaceMember(
  context: LedgerContext,
  groupId: string,
  id: string,
  heir: string | null,
): Promise<void> {
  const { ledger } = context;
  const pass = (result: GroupResult): GroupResult => {
    const { [id]: own, ...scores } = result.scores;
    return { ...result, scores: own && heir ? { ...scores, [heir]: better(scores[heir], own) } : scores };
  };
  const replace = (people: GroupMember[]): GroupMember[] =>
    heir && !people.some((person) => person.id === heir)
      ? people.map((person) => (person.id === id ? { ...person, id: heir } : person))
      : people.filter((person) => person.id !== id);
  // The results first, since after a crash only the member leads to them.
  for await (const keys of keysUnder(ledger, RESULTS_OF, groupId)) await ledger.update('groupResult', keys, pass);
  const isOwnerless = await ledger.transact(async (transaction) => {
    const group = await transaction.get('group', groupId);
    if (!group) return false;
    const [members, owners] = [replace(group.members), replace(group.owners)];
    const eldest = group.kind === 'circle' && members.find(({ expected }) => !expected);
    if (owners.length === 0 && eldest) owners.push(eldest);
    if (owners.length === 0) return true;
    // An owner who is put out may have made the open invitation, and could come back by it.
    const invitation = heir || !isOwner(group, id) ? group.invitation : undefined;
    await transaction.put('group', groupId, { ...group, members, owners, invitation });
    return false;
  });
  if (isOwnerless) await deleteDocument(context, 'group', groupId);
}

function better(kept: Score | undefined, other: Score): Score {
  if (!kept) return other;
  const lead =
    Number(!other.begun) - Number(!kept.begun) ||
    (other.solved ?? 0) - (kept.solved ?? 0) ||
    other.points - kept.points;
  return lead > 0 ? other : kept;
}

/** As any player is erased, with whatever they did outside the class. */
async function erasePupil(context: LedgerContext, id: string): Promise<void> {
  const at = context.clock.now();
  await context.ledger.transact((transaction) => removePlayer(transaction, newPlayer(id, '', 'guest', at), at));
  await erase(context, id);
}

export function dropPupil({ ledger }: LedgerContext, id: string): Promise<void> {
  return ledger.transact(async (transaction) => {
    if ((await transaction.get('pupil', id))?.sessions.length) await noteIdentityChange(transaction, id);
    await transaction.remove('pupil', id);
  });
}

/** A lesson's match goes with it, and so does the class's part in homework. */
export async function eraseResult(context: LedgerContext, { group, id, kind }: GroupResult): Promise<void> {
  if (kind === 'homework') await withdrawHomework(context, id, group);
  if (kind === 'lesson') await deleteDocument(context, 'match', id);
  await context.ledger.erase('groupResult', [resultKey(group, id)]);
}

export async function eraseGroup(context: LedgerContext, id: string): Promise<void> {
  const { ledger } = context;
  // First, so that nothing is added meanwhile. Indexes lead to the rest.
  await ledger.erase('group', [id]);
  await ledger.erase('groupMemory', [id]);
  for await (const result of resultsOf(ledger, id)) await eraseResult(context, result);
  for await (const matches of keysUnder(ledger, GROUP_MATCHES, id))
    for (const match of matches) await deleteDocument(context, 'match', match);
  for await (const pupils of keysUnder(ledger, PUPILS_IN, id))
    for (const pupil of pupils) await erasePupil(context, pupil);
}
