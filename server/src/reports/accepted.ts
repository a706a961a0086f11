// Wrong answers that a teacher has accepted. They are kept beside the match or the homework, and every reader of its
// marks applies them, so nothing that a pupil did is rewritten and an answer can be taken back.

import type { Answer } from '@parlor/shared/answer';
import { type AcceptedAnswer, canAccept, type MarkedRound } from '@parlor/shared/class-report';
import { plainForm, withAlternative, withoutAlternative } from '@parlor/shared/games/entry';
import { compose } from '@parlor/shared/games/letters';
import { markAnswer } from '@parlor/shared/games/marking';
import type { Language } from '@parlor/shared/language';
import { visibleText } from '@parlor/shared/name';
import * as refusals from '@parlor/shared/refusals/marking';
import { type ListEntry, MAX_CLUE_LENGTH, MAX_ENTRY_LENGTH } from '@parlor/shared/word-list';
import { z } from 'zod';
import type { LedgerContext } from '../documents/context.ts';
import { SavedLists } from '../lists/saved-lists.ts';
import type { Marking } from '../records/documents.ts';

type Asked = Pick<MarkedRound, 'word' | 'clue' | 'written' | 'picked'>;

export interface Ruling extends AcceptedAnswer {
  /** False takes it back. */
  accepted: boolean;
}

export const ruling: z.ZodType<Ruling & { id: string }> = z.object({
  id: z.string().max(64),
  word: z.string().max(MAX_CLUE_LENGTH),
  clue: z.string().max(MAX_CLUE_LENGTH).nullable().default(null),
  text: z.string().max(MAX_ENTRY_LENGTH).transform(visibleText),
  accepted: z.boolean().default(true),
});

export function acceptedFor({ word, clue }: Asked, accepted: readonly AcceptedAnswer[] = []): string[] {
  return accepted.filter((each) => each.word === word && each.clue === (clue || null)).map(({ text }) => text);
}

/** With the accepted answers among its alternatives. */
export function withAccepted<T extends Asked>(asked: T, accepted?: readonly AcceptedAnswer[]): T {
  const texts = acceptedFor(asked, accepted);
  return texts.length > 0 ? { ...asked, written: texts.reduce(withAlternative, asked.written ?? asked.word) } : asked;
}

/** Whoever gave an accepted answer has solved the word, and what they tried after it no longer counts. */
export function markAgain(
  round: MarkedRound,
  { accepted, language, settings }: Marking & { language: Language; settings: object },
): MarkedRound {
  const question = withAccepted(round, accepted);
  if (question === round) return round;
  const isRight = (text: string) => canAccept(text) && markAnswer(text, question, language, settings).is === 'right';
  const answers = round.answers.map((answer) => {
    const at = answer.wrong.findIndex(isRight);
    return at < 0 ? answer : { ...answer, solved: true, wrong: answer.wrong.slice(0, at) };
  });
  return { ...question, answers };
}

/** Those of a match, or of the homework at which it is a try. */
export async function acceptedIn({ ledger }: LedgerContext, matchId: string): Promise<AcceptedAnswer[]> {
  const match = await ledger.get('match', matchId);
  return (match?.attemptAt ? await ledger.get('challenge', match.attemptAt) : match)?.accepted ?? [];
}

/** The caller has checked that `owner` is its teacher. `listId` names the saved list, if that has learnt it too. */
export async function rule(
  context: LedgerContext,
  { kind, id, owner, asked }: { kind: 'match' | 'challenge'; id: string; owner: string; asked: readonly Asked[] },
  { word, clue, text, accepted: isAccepted }: Ruling,
): Promise<Answer<{ listId: string | null }>> {
  const answer = { word, clue, text };
  const question = asked.find((each) => !each.picked && acceptedFor(each, [answer]).length > 0);
  if (!question || !canAccept(text)) return refusals.cannotAccept;
  const stored = await context.ledger.transact(async (transaction): Promise<Answer<Marking>> => {
    const document = await transaction.get(kind, id);
    if (!document) return refusals.cannotAccept;
    const others = (document.accepted ?? []).filter((each) => !acceptedFor(answer, [each]).includes(text));
    const accepted = isAccepted ? [...others, answer] : others;
    const isFull = (withAccepted(question, accepted).written?.length ?? 0) > MAX_CLUE_LENGTH;
    if (isAccepted && isFull) return refusals.cannotAcceptMore;
    await transaction.put(kind, id, { ...document, accepted });
    return { ok: true, list: document.list };
  });
  if (!stored.ok) return stored;
  for (const rules of context.matchRules) await rules.marked?.(context, kind, id);
  const { list } = stored;
  const change = (entry: ListEntry) => teach(entry, answer, list?.reversed ?? false, isAccepted);
  const isLearnt = list && (await new SavedLists(context).edit(owner, list.id, change));
  return { ok: true, listId: isLearnt ? list.id : null };
}

/** Null for any entry but the one that was asked, and for one that has no room left. */
function teach(entry: ListEntry, answer: AcceptedAnswer, reversed: boolean, isAccepted: boolean): ListEntry | null {
  const [asked, shown] = reversed ? [entry.clue ?? '', entry.word] : [entry.word, entry.clue ?? ''];
  if (compose(plainForm(asked)) !== compose(plainForm(answer.word))) return null;
  // The other way round, words that share a clue are shown together.
  const clue = answer.clue ?? '';
  if (reversed ? !clue.includes(plainForm(shown)) : plainForm(clue) !== plainForm(shown)) return null;
  const side = (isAccepted ? withAlternative : withoutAlternative)(asked, answer.text);
  return side.length > MAX_CLUE_LENGTH ? null : { ...entry, [reversed ? 'clue' : 'word']: side };
}
