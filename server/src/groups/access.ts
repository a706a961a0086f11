// Who is what in a group. Challenges and reports ask here too.

import type { Answer } from '@parlor/shared/answer';
import type { GroupKind } from '@parlor/shared/group';
import * as refusals from '@parlor/shared/refusals/groups';
import { DAY_MS, type LedgerContext } from '../documents/context.ts';
import { keyOf, startingWith } from '../documents/indexes.ts';
import type { Ledger, Reader } from '../documents/ledger.ts';
import { GROUPS_OF, type Group } from './documents.ts';

/** Signing in can bring an account more than its limit. */
const MOST_LISTED = 1000;

export function isOwner({ owners }: Group, id: string | null): boolean {
  return owners.some((owner) => owner.id === id);
}

export function isMember({ members }: Group, id: string | null): boolean {
  return members.some((member) => member.id === id);
}

export async function ownedGroup(
  reader: Reader,
  id: string,
  owner: string | null,
  kind?: GroupKind,
): Promise<Answer<{ group: Group }>> {
  const group = await reader.get('group', id);
  if (!group) return refusals.unknownGroup;
  if (!isOwner(group, owner)) return refusals.notOwnerGroup;
  return kind && group.kind !== kind ? refusals.wrongGroup({ kind }) : { ok: true, group };
}

/** Those of these groups that the reader owns. */
export async function ownedAmong(ledger: Ledger, ids: string[], reader: string | null): Promise<Group[]> {
  return (await ledger.getAll('group', ids)).filter((group) => isOwner(group, reader));
}

export async function groupIdsOf(ledger: Ledger, player: string, role?: 'owner' | 'member'): Promise<string[]> {
  const prefix = role ? `${player}\t${role}\t` : `${player}\t`;
  return (await ledger.store.range(GROUPS_OF, startingWith(prefix, MOST_LISTED))).map(keyOf);
}

/** Any use puts off its expiry. */
export async function touch({ ledger, clock }: LedgerContext, group: Group): Promise<void> {
  const activeAt = clock.now();
  if (group.activeAt < activeAt - DAY_MS) await ledger.update('group', [group.id], (each) => ({ ...each, activeAt }));
}
