// Revising alone. A sitting takes a few words from choosing to writing from memory, and FSRS says when each comes back.

import { type Answer, OK } from '@parlor/shared/answer';
import { markAnswer } from '@parlor/shared/games/marking';
import type { StudyQuestion, StudyState, StudyVerdict } from '@parlor/shared/group';
import * as refusals from '@parlor/shared/refusals/groups';
import { wordKey } from '@parlor/shared/word-list';
import { createEmptyCard, fsrs, Rating, State } from 'ts-fsrs';
import { DAY_MS, type LedgerContext } from '../documents/context.ts';
import { roundClue } from '../game/clues.ts';
import type { Random } from '../game/random.ts';
import type { Deck, DeckWord } from './decks.ts';
import type { Asking, Card, Study } from './documents.ts';
import { questionKey } from './results.ts';

const SITTING_WORDS = 8;
const CHOICES = 4;
const MAX_SYNONYMS = 10;
const RECALL = 2;
/** A missed word comes back after this many others. */
const GAP = 3;

// Within a sitting, the queue does the repeating.
const scheduler = fsrs({ enable_short_term: false });
const graphemes = new Intl.Segmenter();

function studyKey(player: string, deck: string): string {
  return `${player}:${deck}`;
}

export function learntIn({ cards }: Study): number {
  return Object.values(cards).filter(({ learnt }) => learnt).length;
}

/** Goes on with today's sitting, or begins one. `early` takes words that are not due yet. */
export function beginStudy(
  { ledger, clock }: LedgerContext,
  player: string,
  { deck, title, group, words: all }: Deck,
  { early, random }: { early: boolean; random: Random },
): Promise<Answer<StudyState>> {
  return ledger.transact(async (transaction) => {
    if (group && !(await transaction.get('pupil', player))) return refusals.pupilsOnly;
    const now = clock.now();
    const before = await transaction.get('study', studyKey(player, deck));
    const words = all.filter(({ key, isSecret }) => !isSecret || before?.cards[key]);
    const known = new Set(words.map(({ key }) => key));
    const cards = Object.fromEntries(Object.entries(before?.cards ?? {}).filter(([key]) => known.has(key)));
    let queue =
      before && before.usedAt > now - DAY_MS ? before.queue.filter((word) => known.has(questionKey(word))) : [];
    if (queue.length === 0) {
      const picked = pick(words, cards, early ? Infinity : now);
      queue = random.shuffled(picked).map((word) => ask(word, words, cards[word.key], random));
    }
    const number = (before?.number ?? 0) + 1;
    const study = { player, deck, title, group, words: known.size, cards, queue, number, usedAt: now };
    await transaction.put('study', studyKey(player, deck), study);
    return { ok: true, ...stateOf(study, now) };
  });
}

/** An answer to any question but the current one changes nothing, and has no verdict. */
export function answerStudy(
  { ledger, clock }: LedgerContext,
  player: string,
  { deck, number, answer }: { deck: string; number: number; answer: string },
): Promise<Answer<StudyState & { verdict: StudyVerdict | null }>> {
  return ledger.transact(async (transaction) => {
    const now = clock.now();
    const study = await transaction.get('study', studyKey(player, deck));
    if (!study) return refusals.unknownDeck;
    const asking = number === study.number ? study.queue.shift() : undefined;
    if (!asking) return { ok: true, ...stateOf(study, now), verdict: null };
    const { word, written = word, note, step } = asking;
    const { is, slip } = markAnswer(answer, asking, asking.language);
    const right = step === 0 ? answer === word : is === 'right';
    const key = questionKey(asking);
    // A word is rated once in a sitting: at its first miss, or when it has been written from memory without one.
    if (!asking.missed && (!right || step === RECALL)) study.cards[key] = review(study.cards[key], right, now);
    if (!right) study.queue.splice(GAP, 0, { ...asking, step: Math.max(0, step - 1), missed: true });
    else if (step < RECALL) study.queue.push({ ...asking, step: step + 1 });
    Object.assign(study, { number: number + 1, usedAt: now });
    await transaction.put('study', studyKey(player, deck), study);
    return { ok: true, ...stateOf(study, now), verdict: { right, word: written, note, ...(step > 0 && { slip }) } };
  });
}

/** Of two cards for one word, the one that was reviewed later stands. */
export async function handOverStudy({ ledger }: LedgerContext, keys: string[], player: string): Promise<Answer> {
  await ledger.transactEach('study', keys, async (transaction, key) => {
    const brought = await transaction.get('study', key);
    if (!brought) return;
    const { cards = {} } = (await transaction.get('study', studyKey(player, brought.deck))) ?? {};
    for (const [word, card] of Object.entries(brought.cards)) {
      if (card.reviewedAt > (cards[word]?.reviewedAt ?? 0)) cards[word] = card;
    }
    await transaction.put('study', studyKey(player, brought.deck), { ...brought, player, cards });
    await transaction.remove('study', key);
  });
  return OK;
}

/** What was missed in class since its last review, then what is due, then what is new. */
function pick(words: DeckWord[], cards: Study['cards'], until: number): DeckWord[] {
  const isMissed = ({ key, missedAt = 0 }: DeckWord): boolean => missedAt > (cards[key]?.reviewedAt ?? 0);
  const dueAt = ({ key }: DeckWord): number => cards[key]?.dueAt ?? Number.NaN;
  const due = words.filter((word) => dueAt(word) <= until).sort((a, b) => dueAt(a) - dueAt(b));
  const fresh = words.filter(({ key }) => !cards[key]);
  return [...new Set([...words.filter(isMissed), ...due, ...fresh])].slice(0, SITTING_WORDS);
}

function ask(
  { word, clue, written, note, language }: DeckWord,
  deck: DeckWord[],
  card: Card | undefined,
  random: Random,
): Asking {
  const alike = deck.filter((other) => clue && other.clue === clue && other.word !== word).slice(0, MAX_SYNONYMS);
  const question = { word, clue, written, note, synonyms: alike.map((other) => other.written ?? other.word) };
  const letters = Array.from(graphemes.segment(word), ({ segment }) => segment);
  // With no clue to go by, or no other word, the choice is between spellings.
  const others = roundClue(question, 'start', language)
    ? deck.filter((other) => other.clue !== clue && other.language === language)
    : [];
  const swapped = (letter: string, at: number): string => letters.toSpliced(at, 2, letter, letters[at] ?? '').join('');
  const decoys =
    others.length > 0
      ? Array.from({ length: 5 * CHOICES }, () => random.pick(others).word)
      : random.shuffled(letters.slice(1).map(swapped));
  const wrong = [...new Set(decoys)]
    .slice(0, CHOICES + 1)
    .filter((decoy) => markAnswer(decoy, question, language).is !== 'right');
  const choices = random.shuffled([word, ...wrong.slice(0, CHOICES - 1)]);
  const tiles = letters.filter((letter) => letter.trim());
  const tries = Array.from({ length: 5 }, () => random.shuffled(tiles));
  const mixed = tries.find((each) => wordKey(each.join('')) !== wordKey(tiles.join(''))) ?? tiles;
  return { ...question, language, choices, letters: mixed, step: !card ? 0 : card.learnt ? RECALL : 1 };
}

function review(card: Card | undefined, right: boolean, now: number): Card {
  const empty = createEmptyCard(now);
  const last = card && { state: State.Review, last_review: new Date(Math.min(now, card.reviewedAt)) };
  const before = card ? { ...empty, ...last, stability: card.stability, difficulty: card.difficulty } : empty;
  const { stability, difficulty, due } = scheduler.next(before, now, right ? Rating.Good : Rating.Again).card;
  return { stability, difficulty, reviewedAt: now, dueAt: due.getTime(), learnt: right };
}

function stateOf(study: Study, now: number): StudyState {
  const { deck, title, words, queue, number } = study;
  const soonest = Object.values(study.cards).reduce((least, card) => Math.min(least, card.dueAt), Infinity);
  const hasNew = Object.keys(study.cards).length < words;
  return {
    deck,
    title,
    words,
    learnt: learntIn(study),
    left: queue.reduce((sum, { step }) => sum + RECALL + 1 - step, 0),
    question: queue[0] ? questionOf(queue[0], number) : null,
    dueAt: hasNew || soonest <= now || soonest === Infinity ? null : soonest,
  };
}

function questionOf({ word, clue, language, step, choices, letters }: Asking, number: number): StudyQuestion {
  const asked = { number, clue: roundClue({ word, clue }, 'start', language)?.text ?? '' };
  if (step === 0) return { ...asked, step: 'choose', choices };
  return step === RECALL
    ? { ...asked, step: 'recall', ...(!asked.clue && { shown: word }) }
    : { ...asked, step: 'unscramble', letters };
}
