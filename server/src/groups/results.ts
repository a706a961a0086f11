// Storing and finding what a group keeps of its matches and challenges.

import { setImmediate as breathe } from 'node:timers/promises';
import { type Answer, OK } from '@parlor/shared/answer';
import type { Question } from '@parlor/shared/games/marking';
import { MAX_ASSIGNMENTS } from '@parlor/shared/group';
import * as refusals from '@parlor/shared/refusals/groups';
import { wordKey } from '@parlor/shared/word-list';
import type { LedgerContext } from '../documents/context.ts';
import { startingWith } from '../documents/indexes.ts';
import type { Ledger } from '../documents/ledger.ts';
import { keysUnder } from '../documents/ties.ts';
import { touch } from './access.ts';
import { type Group, type GroupResult, RESULTS_OF } from './documents.ts';

/** Of the list that an assignment was drawn from. */
export const MAX_WORDS_KEPT = 500;
const SLICE_MS = 5;

export function resultKey(group: string, id: string): string {
  return `${group}:${id}`;
}

/** Without a clue's later alternatives, since accepting an answer in the other direction adds one. */
export function questionKey({ word, clue }: { word: string; clue: string | null }): string {
  return wordKey(`${word}\t${clue?.split(' / ', 1)[0] ?? ''}`);
}

/** Each once, and those that were asked first. */
export function wordsOf(asked: Question[], list: Question[]): Pick<GroupResult, 'words' | 'asked'> {
  const keyed = (questions: Question[]) =>
    questions.map(
      ({ word, clue, written, note }) => [questionKey({ word, clue }), { word, clue, written, note }] as const,
    );
  const words = new Map(keyed(asked));
  const count = words.size;
  for (const [key, word] of keyed(list)) if (!words.has(key)) words.set(key, word);
  return { words: [...words.values()], asked: count };
}

/** The latest first. Rooms get a turn every few milliseconds, counting the caller's work. */
export async function* resultsOf(
  ledger: Ledger,
  group: string,
  kind?: GroupResult['kind'],
): AsyncIterable<GroupResult> {
  let sliceEndsAt = performance.now() + SLICE_MS;
  for await (const keys of keysUnder(ledger, RESULTS_OF, kind ? `${group}\t${kind}` : group)) {
    for (const text of await ledger.store.read('groupResult', keys)) {
      if (performance.now() > sliceEndsAt) {
        await breathe();
        sliceEndsAt = performance.now() + SLICE_MS;
      }
      if (text !== null) yield ledger.decode('groupResult', text);
    }
  }
}

export async function checkRoomForAssignment({ store }: Ledger, group: Group): Promise<Answer> {
  const listed = await store.range(RESULTS_OF, startingWith(`${group.id}\t`, MAX_ASSIGNMENTS));
  return listed.length < MAX_ASSIGNMENTS
    ? OK
    : refusals.groupFullAssignments({ name: group.name, max: MAX_ASSIGNMENTS });
}

/** Keeps only the scores of those who are members at that moment, so that nothing brings back who has been removed. */
export async function saveResult(
  context: LedgerContext,
  { group: groupId, id }: Pick<GroupResult, 'group' | 'id'>,
  change: (before: GroupResult | null) => GroupResult | null | Promise<GroupResult | null>,
): Promise<void> {
  const key = resultKey(groupId, id);
  const group = await context.ledger.transact(async (transaction) => {
    const group = await transaction.get('group', groupId);
    const result = group && (await change(await transaction.get('groupResult', key)));
    if (!result) return null;
    const members = new Set(group.members.map((member) => member.id));
    const scores = Object.fromEntries(Object.entries(result.scores).filter(([member]) => members.has(member)));
    await transaction.put('groupResult', key, { ...result, scores });
    return group;
  });
  if (group) await touch(context, group);
}
