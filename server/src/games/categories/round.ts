// A round as it is stored, and what its answers are worth.

import type { Seat } from '@parlor/shared/game';
import type { Entry } from '@parlor/shared/games/categories/index';
import { POINTS } from '@parlor/shared/games/categories/rules';
import type { Language } from '@parlor/shared/language';
import type { Player } from '../game.ts';
import { plainWords, writingKey } from '../writing.ts';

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
  struck: boolean;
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

/** With its article or without: The Hague will do for T and for H, and the room can object. */
export function beginsWith(text: string, letter: string, language: Language): boolean {
  return [plainWords(text), writingKey(text, language)].some((form) => form.startsWith(plainWords(letter)));
}

/** In the order of the alphabet, so that near misses stand side by side. */
export function groupsIn(sheets: readonly Sheet[], category: number, language: Language): Group[] {
  const groups = new Map<string, Group>();
  for (const { seat, answers } of sheets) {
    const text = answers[category];
    if (!text) continue;
    const key = writingKey(text, language);
    const group = groups.get(key) ?? { category, text, seats: [], objectors: [], struck: false };
    groups.set(key, group);
    group.seats.push(seat);
  }
  return [...groups.keys()].sort().map((key) => groups.get(key) as Group);
}

export function entriesIn({ sheets, groups }: Round, category: number): Entry[] {
  const people = new Set(sheets.filter(({ bot, gone }) => !bot && !gone).map(({ seat }) => seat));
  const entries = groups.flatMap(({ category: own, text, seats, objectors, struck }, item) => {
    if (own !== category || seats.length === 0) return [];
    const judges = people.size - seats.filter((seat) => people.has(seat)).length;
    const needed = Math.floor(judges / 2) + 1;
    return { item, text: struck ? null : text, seats, objections: objectors.length, needed };
  });
  const stands = ({ text, objections, needed }: Omit<Entry, 'points'>): boolean => text !== null && objections < needed;
  const unique = entries.filter(stands).length === 1 ? POINTS.alone : POINTS.unique;
  return entries.map((entry) => ({
    ...entry,
    points: stands(entry) ? (entry.seats.length > 1 ? POINTS.shared : unique) : 0,
  }));
}
