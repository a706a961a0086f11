// Making a group, and changing its name, its owners and a circle's members.

import { type Answer, OK } from '@parlor/shared/answer';
import { type GroupKind, type GroupMember, MAX_GROUPS, MAX_MEMBERS, MAX_OWNERS } from '@parlor/shared/group';
import { distinctName, GUEST_NAME, nameKey, readName } from '@parlor/shared/name';
import * as refusals from '@parlor/shared/refusals/groups';
import { hashOf, newId, newSecret } from '../accounts/tokens.ts';
import { DAY_MS, type LedgerContext } from '../documents/context.ts';
import type { Transaction } from '../documents/ledger.ts';
import { seededRandom } from '../game/random.ts';
import { groupIdsOf, isMember, isOwner, ownedGroup } from './access.ts';
import type { Group } from './documents.ts';
import { newPupil } from './pupils.ts';

const INVITATION_MS = 7 * DAY_MS;

/** Someone with the name that they have typed, if any. */
export interface Newcomer {
  id: string;
  name?: string;
}

/** Changes a group for one of its owners. */
export function changeGroup<T extends object>(
  { ledger, clock }: LedgerContext,
  id: string,
  owner: string,
  change: (group: Group, transaction: Transaction) => Promise<Answer<T>> | Answer<T>,
): Promise<Answer<T>> {
  return ledger.transact(async (transaction) => {
    const found = await ownedGroup(transaction, id, owner);
    if (!found.ok) return found;
    const answer = await change(found.group, transaction);
    if (answer.ok) await transaction.put('group', id, { ...found.group, activeAt: clock.now() });
    return answer;
  });
}

export async function createGroup(
  context: LedgerContext,
  founder: Newcomer,
  { kind, name, members }: { kind: GroupKind; name: string; members: string[] },
): Promise<Answer<{ id: string }>> {
  const owner = await admit(context, founder, 'owner');
  if (!owner.ok) return owner;
  // A child may have to type it from a card.
  const id = seededRandom(newSecret()).id(12);
  return context.ledger.transact(async (transaction) => {
    const group: Group = {
      id,
      kind,
      name,
      owners: [owner.person],
      members: kind === 'circle' ? [owner.person] : [],
      activeAt: context.clock.now(),
    };
    const added = await addMembers(context, transaction, group, members);
    if (!added.ok) return added;
    await transaction.put('group', id, group);
    return { ok: true, id };
  });
}

/** Names that are there already are left out, so a list can be sent again. Namesakes within it are numbered. */
export async function addMembers(
  { clock }: LedgerContext,
  transaction: Transaction,
  group: Group,
  names: string[],
): Promise<Answer<{ added: GroupMember[]; known: string[] }>> {
  const tooMany = refusals.groupFullMembers({ max: MAX_MEMBERS });
  if (names.length > MAX_MEMBERS) return tooMany;
  const sent: { name: string }[] = [];
  for (const typed of names) {
    const read = readName(typed);
    if (!read.ok) return refusals.badNameMember({ name: typed.slice(0, 60), why: read });
    sent.push({ name: distinctName(sent, read.name) });
  }
  const taken = new Set(group.members.map(({ name }) => nameKey(name)));
  const known = sent.map(({ name }) => name).filter((name) => taken.has(nameKey(name)));
  const added = sent
    .filter(({ name }) => !known.includes(name))
    .map(
      ({ name }): GroupMember => ({
        id: newId(clock.now()),
        name,
        ...(group.kind === 'circle' ? { expected: true } : { since: clock.now() }),
      }),
    );
  if (group.members.length + added.length > MAX_MEMBERS) return tooMany;
  group.members.push(...added);
  const pupils = group.kind === 'class' ? added.map((member) => newPupil(group.id, member)) : [];
  await transaction.load(
    'pupil',
    pupils.map(({ id }) => id),
  );
  for (const pupil of pupils) await transaction.put('pupil', pupil.id, pupil);
  return { ok: true, added, known };
}

export async function joinCircle(context: LedgerContext, id: string, newcomer: Newcomer): Promise<Answer> {
  const admitted = await admit(context, newcomer, 'member');
  return context.ledger.transact(async (transaction) => {
    const group = await transaction.get('group', id);
    if (!group) return refusals.unknownGroup;
    if (group.kind !== 'circle') return refusals.wrongGroup({ kind: 'circle' });
    if (isMember(group, newcomer.id)) return OK;
    const joined = admitted.ok ? takePlace(group, admitted.person) : admitted;
    if (joined.ok) await transaction.put('group', id, { ...group, activeAt: context.clock.now() });
    return joined;
  });
}

/** Replaces any earlier link. */
export function inviteOwner(context: LedgerContext, id: string, owner: string): Promise<Answer<{ secret: string }>> {
  const secret = newSecret();
  return changeGroup(context, id, owner, (group) => {
    if (group.owners.length >= MAX_OWNERS) return refusals.groupFullOwners({ max: MAX_OWNERS });
    group.invitation = { hash: hashOf(secret), expiresAt: context.clock.now() + INVITATION_MS };
    return { ok: true, secret };
  });
}

export async function becomeOwner(
  context: LedgerContext,
  id: string,
  newcomer: Newcomer,
  secret: string,
): Promise<Answer> {
  const admitted = await admit(context, newcomer, 'owner');
  return context.ledger.transact(async (transaction) => {
    const found = await transaction.get('group', id);
    if (!found) return refusals.unknownGroup;
    // An owner who tries their own link must not use it up.
    if (isOwner(found, newcomer.id)) return OK;
    const { invitation, ...group } = found;
    if (invitation?.hash !== hashOf(secret) || invitation.expiresAt <= context.clock.now())
      return refusals.badLinkOwner;
    if (!admitted.ok) return admitted;
    const joined = group.kind === 'circle' && !isMember(group, newcomer.id) ? takePlace(group, admitted.person) : OK;
    if (!joined.ok) return joined;
    group.owners.push(group.members.find((member) => member.id === newcomer.id) ?? admitted.person);
    await transaction.put('group', id, group);
    return OK;
  });
}

function takePlace(group: Group, { id, name }: GroupMember): Answer {
  const others = group.members.filter((member) => !member.expected || nameKey(member.name) !== nameKey(name));
  if (others.length >= MAX_MEMBERS) return refusals.groupFullMembers({ max: MAX_MEMBERS });
  group.members = [...others, { id, name: distinctName(others, name) }];
  return OK;
}

/** Whether they may have one more group, and under which name. */
async function admit(
  { ledger }: LedgerContext,
  { id, name }: Newcomer,
  role: 'owner' | 'member',
): Promise<Answer<{ person: GroupMember }>> {
  // Their teacher knows their code, and could come in as them.
  if (await ledger.get('pupil', id)) return refusals.isPupil;
  if ((await groupIdsOf(ledger, id, role)).length >= MAX_GROUPS) return refusals.groupsFull({ role, max: MAX_GROUPS });
  const read = readName(name ?? (await ledger.get('player', id))?.name ?? GUEST_NAME);
  return read.ok ? { ok: true, person: { id, name: read.name } } : read;
}
