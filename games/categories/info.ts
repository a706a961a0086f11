import type { ClockSetting, GameInfo, Seat } from 'parlor/game';
import * as t from './generated/messages.ts';

export interface CategoriesSettings {
  /** `mix` draws on all the others and more. `classic` is the same columns in every round, whatever `count` is. */
  set: 'mix' | 'classic' | 'children' | 'party';
  rounds: number;
  /** Categories in a round. */
  count: number;
  /** The host's own, which come before any that is built in. */
  own: string[];
  /** For writing. */
  clock: ClockSetting;
}

export type CategoriesMove =
  /** Replaces the seat's answer in that category. */
  | { type: 'write'; category: number; text: string }
  | { type: 'object'; item: number; objects: boolean }
  /** One in each category. Null takes the mark back. */
  | { type: 'favourite'; item: number | null }
  | { type: 'done'; stage: number };

/** One answer, and everyone who gave it. */
export interface Entry {
  /** Counts through the whole round. */
  item: number;
  /** Null if the host has struck it. */
  text: string | null;
  seats: Seat[];
  objections: number;
  /** The objections that put it out. */
  needed: number;
  /** For each of its seats. */
  points: number;
  /** How many made it their favourite, if any did. */
  stars?: number;
}

export interface CategoriesView {
  /** A capital. */
  letter: string;
  categories: string[];
  /** 0 while people write. In stage n the room goes through category n - 1. */
  stage: number;
  /** Of the category that the room is going through. */
  entries: Entry[];
  /** `filled` is null where a private room does not tell. */
  players: { seat: Seat; filled: number | null; done: boolean }[];
}

export interface CategoriesOwn {
  answers: string[];
  /** The items in view that this seat objects to. */
  objections: number[];
  favourite?: number;
}

export interface CategoriesReview {
  letter: string;
  categories: { name: string; entries: Entry[] }[];
}

export interface CategoriesTypes {
  settings: CategoriesSettings;
  move: CategoriesMove;
  reply: null;
  view: CategoriesView;
  own: CategoriesOwn;
  review: CategoriesReview;
}

export const info: GameInfo<CategoriesSettings> = {
  id: 'categories',
  order: 6,
  name: t.name,
  tagline: t.tagline,
  defaults: { set: 'mix', rounds: 3, count: 5, own: [], clock: 'auto' },
  bests: {
    originals: { label: t.originals, better: 'higher', unit: 'count' },
    favourite: { label: t.favourite, better: 'higher', unit: 'count' },
  },
  usesWords: true,
  mood: 'loud',
  nights: [
    { night: 'party', mood: 'quiet', settings: { set: 'classic', rounds: 2 } },
    { night: 'words', settings: { set: 'party', rounds: 2 } },
  ],
};
