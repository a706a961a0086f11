// A round as it is stored, and what its answers are worth.

import type { Language, Player, Seat } from 'parlor/game';
import type { Entry } from '../info.ts';
import { POINTS } from '../rules.ts';
import { isSame, wordingOf } from './answers.ts';

export interface Sheet {
  seat: Seat;
  bot: boolean;
  /** By category, and empty for none. */
  answers: string[];
  /** With the stage in play. */
  done: boolean;
  gone: boolean;
}

/** Answers that count as the same. */
export interface Group {
  category: number;
  text: string;
  seats: Seat[];
  objectors: Seat[];
  /** Those whose favourite it is. */
  fans?: Seat[];
  struck: boolean;
  /** The objections that it took to vote it out, once its category is closed. People may leave later. */
  needed?: number;
}

export interface Round {
  letter: string;
  categories: string[];
  stage: number;
  sheets: Sheet[];
  /** Those of the categories that the room has come to. An `item` is a place in this. */
  groups: Group[];
}

export function newSheet({ seat, bot }: Player, categories: readonly string[]): Sheet {
  return { seat, bot, answers: categories.map(() => ''), done: false, gone: false };
}

export function sheetOf({ sheets }: Round, seat: Seat): Sheet {
  return sheets.find((sheet) => sheet.seat === seat) as Sheet;
}

/** In the order of the alphabet, so that near misses stand side by side. */
export function groupsIn({ sheets, letter }: Round, category: number, language: Language): Group[] {
  const given = sheets.flatMap(({ seat, answers }) => {
    const text = answers[category];
    return text ? { seat, text, wording: wordingOf(text, letter, language) } : [];
  });
  type Given = (typeof given)[number];
  // A singular joins up two plurals that would not match each other, whichever came first.
  let sets: Given[][] = [];
  for (const answer of given) {
    const alike = sets.filter((set) => set.some(({ wording }) => isSame(wording, answer.wording)));
    sets = [...sets.filter((set) => !alike.includes(set)), [...alike.flat(), answer].sort((a, b) => a.seat - b.seat)];
  }
  return (sets as [Given, ...Given[]][])
    .sort(([a], [b]) => (a.wording.whole[0] < b.wording.whole[0] ? -1 : 1))
    .map((set) => ({ category, text: set[0].text, seats: set.map(({ seat }) => seat), objectors: [], struck: false }));
}

export function entriesIn({ sheets, groups }: Round, category: number): Entry[] {
  const people = new Set(sheets.filter(({ bot, gone }) => !bot && !gone).map(({ seat }) => seat));
  const entries = groups.flatMap(({ category: own, text, seats, objectors, fans, struck, needed: settled }, item) => {
    if (own !== category || seats.length === 0) return [];
    const judges = people.size - seats.filter((seat) => people.has(seat)).length;
    const needed = settled ?? Math.floor(judges / 2) + 1;
    return {
      item,
      text: struck ? null : text,
      seats,
      objections: objectors.length,
      needed,
      ...(fans?.length && !struck ? { stars: fans.length } : {}),
    };
  });
  const stands = ({ text, objections, needed }: Omit<Entry, 'points'>): boolean => text !== null && objections < needed;
  const unique = entries.filter(stands).length === 1 ? POINTS.alone : POINTS.unique;
  return entries.map((entry) => ({
    ...entry,
    points: stands(entry) ? (entry.seats.length > 1 ? POINTS.shared : unique) : 0,
  }));
}
