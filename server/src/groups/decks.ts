// Where the words to study come from.

import type { Answer } from '@parlor/shared/answer';
import type { AcceptedAnswer } from '@parlor/shared/class-report';
import { withAlternative } from '@parlor/shared/games/entry';
import type { Question } from '@parlor/shared/games/marking';
import { DEFAULT_LANGUAGE, isLanguage, type Language } from '@parlor/shared/language';
import * as refusals from '@parlor/shared/refusals/groups';
import { idFrom } from '../challenges/tries.ts';
import { inSlices } from '../clock.ts';
import type { LedgerContext } from '../documents/context.ts';
import { questionOf } from '../game/clues.ts';
import { SavedLists } from '../lists/saved-lists.ts';
import { readList, toNewList } from '../room/word-list.ts';
import { mapInSteps } from '../steps.ts';
import { isMember, touch } from './access.ts';
import { MARKS } from './documents.ts';
import { questionKey, resultsOf } from './results.ts';

export interface DeckWord extends Question {
  key: string;
  language: Language;
  /** When it was last missed in a lesson or in homework. */
  missedAt?: number;
  /** It is in open homework, and the pupil has not been asked it, there or elsewhere. */
  isSecret?: boolean;
}

export interface Deck {
  deck: string;
  title: string;
  group?: string;
  /** In the order in which new ones are taken up. */
  words: DeckWord[];
}

export type DeckSource = { groupId: string } | (({ listId: string } | { share: string }) & { reversed: boolean });

export async function deckOf(context: LedgerContext, player: string, source: DeckSource): Promise<Answer<Deck>> {
  if ('groupId' in source) return classDeck(context, player, source.groupId);
  const lists = new SavedLists(context);
  const found = await ('share' in source ? lists.shared(source.share) : lists.get(player, source.listId));
  if (!found.ok) return found;
  const { name, entries, language: tag } = found.list;
  const language = !source.reversed && isLanguage(tag) ? tag : DEFAULT_LANGUAGE;
  const played = await inSlices(readList(toNewList({ entries, reversed: source.reversed, listId: null })));
  const words = await inSlices(
    mapInSteps(played.list, (_, at) => {
      const question = questionOf(at, played);
      return { ...question, key: questionKey(question), language };
    }),
  );
  const deck = idFrom(`${'share' in source ? source.share : source.listId} ${source.reversed}`);
  return { ok: true, deck, title: name, words };
}

/** The latest words first. */
async function classDeck(context: LedgerContext, pupil: string, id: string): Promise<Answer<Deck>> {
  const group = await context.ledger.get('group', id);
  if (!group) return refusals.unknownGroup;
  if (group.kind !== 'class' || !isMember(group, pupil)) return refusals.pupilsOnly;
  await touch(context, group);
  const words = new Map<string, DeckWord & { at: number }>();
  const [secret, seen] = [new Set<string>(), new Set<string>()];
  const accepted: AcceptedAnswer[] = [];
  for await (const result of resultsOf(context.ledger, id)) {
    accepted.push(...(result.accepted ?? []));
    const { marks = '', at = result.at } = result.scores[pupil] ?? {};
    const isOpen = (result.closesAt ?? 0) > context.clock.now();
    for (const [place, question] of result.words.entries()) {
      const key = questionKey(question);
      const known = words.get(key);
      // The latest copy has the teacher's latest wording.
      const word =
        known && known.at >= result.at
          ? known
          : { ...question, key, language: result.language, at: result.at, missedAt: known?.missedAt };
      const mark = marks[place] ?? MARKS.unasked;
      words.set(key, word);
      if (mark !== MARKS.unasked) seen.add(key);
      else if (isOpen && (place < result.asked || !marks)) secret.add(key);
      if (mark === MARKS.wrong || mark === MARKS.mended) word.missedAt = Math.max(at, word.missedAt ?? 0);
    }
  }
  for (const answer of accepted) {
    const key = questionKey(answer);
    const word = words.get(key);
    if (word) word.written = withAlternative(word.written ?? word.word, answer.text);
  }
  for (const word of words.values()) word.isSecret = secret.has(word.key) && !seen.has(word.key);
  return { ok: true, deck: id, title: group.name, group: id, words: [...words.values()].sort((a, b) => b.at - a.at) };
}
