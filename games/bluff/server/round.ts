// A round as it is stored, and the step from writing to choosing.

import { type Language, type Random, type Seat, writingKey } from 'parlor/game';
import { SAMPLE } from '../rules.ts';
import type { Card } from './deck.ts';

/** With few players, decoys make up this many. */
export const MIN_MEANINGS = 5;

/** Any two samples share at least this many false meanings, or comparing two phones would give the truth away. */
const IN_COMMON = 2;

export interface Hand {
  seat: Seat;
  text: string | null;
  /** The word whose meaning it borrowed. */
  source: string | null;
  /** The item that its bluff became. */
  item: number | null;
  sample: number[];
  pick: number | null;
  favourite?: number | null;
  gone: boolean;
  /** Left after picking. Their points stand, and nobody waits for them if that pick is struck. */
  excused?: true;
}

export interface Item {
  text: string;
  source: string | null;
  struck: boolean;
}

export interface Round {
  word: string;
  truth: string;
  afresh: boolean;
  /** Other words' meanings, kept since the list may be edited. */
  spares: Card[];
  hands: Hand[];
  /** Null while people write. */
  items: Item[] | null;
  truthItem: number | null;
  /** The item that each spectator likes best, by their id. */
  votes: Record<string, number>;
}

export function newHand({ seat }: { seat: Seat }): Hand {
  return { seat, text: null, source: null, item: null, sample: [], pick: null, gone: false };
}

export function handOf({ hands }: Round, seat: Seat): Hand {
  return hands.find((hand) => hand.seat === seat) as Hand;
}

export function choicesOf({ items }: Round, { sample }: Hand): number[] {
  return sample.filter((item) => !items?.[item]?.struck);
}

export function isDone(round: Round, hand: Hand): boolean {
  if (hand.gone || hand.excused) return true;
  return round.items ? hand.pick !== null || choicesOf(round, hand).length === 0 : hand.text !== null;
}

/** Merges, pads and shuffles the meanings, and gives each player theirs to choose from. */
export function layOut(round: Round, language: Language, random: Random): Pick<Round, 'items' | 'truthItem' | 'hands'> {
  const keyOf = (text: string): string => writingKey(text, language);
  const byKey = new Map<string, Item>();
  const add = (text: string, source: string | null): void => {
    if (!byKey.has(keyOf(text))) byKey.set(keyOf(text), { text, source, struck: false });
  };
  add(round.truth, null);
  const written = round.hands.flatMap(({ text, source }) => (text === null ? [] : { text, source }));
  for (const { text, source } of written) add(text, source);
  // A decoy stands in for each bluff that merged, or the count would tell that someone wrote the truth.
  const bluffs = Math.max(MIN_MEANINGS - 1, written.length);
  // In a small room samples overlap by themselves. In a large one all get the same decoys, which favours no writer.
  const common = 2 * (SAMPLE - 1) - bluffs < IN_COMMON ? IN_COMMON : 0;
  const wanted = 1 + bluffs + common;
  for (const { text, word } of round.spares) if (byKey.size < wanted) add(text, word);

  const keys = random.shuffled([...byKey.keys()]);
  const truthItem = keys.indexOf(keyOf(round.truth));
  const forAll = [truthItem, ...[...byKey.keys()].slice(byKey.size - common).map((key) => keys.indexOf(key))];
  const shown = keys.map(() => 0);
  const hands = round.hands.map((hand) => {
    const item = hand.text === null ? null : keys.indexOf(keyOf(hand.text));
    const others = random.shuffled([...keys.keys()].filter((each) => each !== item));
    // Those for all, and then the bluffs that have been offered least, so that each has the same chance to fool.
    const rank = (each: number): number => (forAll.includes(each) ? -1 : (shown[each] as number));
    const size = round.hands.length > SAMPLE ? SAMPLE : others.length;
    const sample = hand.gone ? [] : others.sort((a, b) => rank(a) - rank(b)).slice(0, size);
    for (const each of sample) shown[each] = (shown[each] as number) + 1;
    return { ...hand, item, sample: sample.sort((a, b) => a - b) };
  });
  return { items: keys.map((key) => byKey.get(key) as Item), truthItem, hands };
}
