// What both sides know about any game. The rules' interface is in server/src/game/game.ts.

import type { Language } from './language.ts';

/** A player's place in a match: an index into its `seats`. It never changes during the match. */
export type Seat = number;

export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** The JSON shapes that one game puts on the wire. */
export interface GameTypes {
  settings: object;
  move: unknown;
  /** Told to the sender of an accepted move, and to nobody else. */
  reply: unknown;
  /** The round as everyone sees it, spectators included. */
  view: unknown;
  /** What one seat sees besides. */
  own: unknown;
  /** The whole round, secrets and moves included. Sent once it has ended for everyone, and kept for replays. */
  review: unknown;
}

export interface GameInfo<Settings extends object = object> {
  id: string;
  /** Of a built-in game, in the picker. Added games follow in the order given. */
  order?: number;
  name: string;
  /** One line for the game picker. */
  tagline: string;
  defaults: Settings;
  /** The personal bests that the game keeps, by the keys of `Score.bests`. */
  bests: Record<string, BestInfo>;
  /** Names the share that the game gives its players, if it gives one. Their records chart it. */
  shareLabel?: string;
  /** Whether the room's language makes a difference to it. */
  usesWords?: boolean;
  /** With `Game.challenge`. A `position` is played against a bot, so a match of it makes no challenge. */
  challenges?: 'match' | 'position';
  /** It has a second daily, with no clock. */
  allDay?: true;
  /** The one that the game honours, if any. */
  handicap?: HandicapInfo;
  /** What it does to a room, which decides its place in a preset night. `quiet` if it does not say. */
  mood?: Mood;
  /** The preset nights that it is part of. Each must suit two people, and a full room. */
  nights?: NightSlot<Settings>[];
  /** Whether imported figures count towards this game when no other is named. */
  takesImports?: boolean;
  /** The clock that the home page offers against the computer. The choices include the setting's default. */
  soloClock?: { setting: string; label: string; choices: ClockSetting[] };
}

export type NightId = 'quick' | 'party' | 'words' | 'kids';

/** A night opens with a `laugh`, which is loud too, and then alternates quiet and loud games. */
export type Mood = 'laugh' | 'loud' | 'quiet';

export interface NightSlot<Settings> {
  night: NightId;
  /** Where these settings change the game's. */
  mood?: Mood;
  settings?: Partial<Settings>;
  /** Where the game has content for only some. */
  languages?: Language[];
}

export interface BestInfo {
  /** Such as "Longest word". Also the title of the award for the best of a match. */
  label: string;
  better: 'higher' | 'lower';
  unit: 'points' | 'letters' | 'ms' | 'count';
}

export interface Best {
  value: number;
  /** Such as the word itself. */
  text?: string;
  /** Of the match that set it, on a player's record of a game with words. Absent for English. */
  language?: Language;
}

export type Outcome = 'won' | 'lost' | 'drawn';

/** Something that a player wrote, as the game's view numbers it. */
export interface Written {
  item: number;
  /** Null once it is struck. */
  text: string | null;
}

/** Something from a round that is worth showing on the night's page. */
export interface Highlight {
  /** What was asked. `{name}` in it stands for the player in the seat `about`. */
  caption: string;
  about?: Seat;
  text?: string;
  /** For the game's `Picture` to draw. */
  picture?: unknown;
  /** Whose it is. */
  seats: Seat[];
  /** Higher is better. Compared only within a match. */
  merit: number;
}

/** Names are put in only to be shown, so that no stored round holds one. */
export function withName(text: string, name: string): string {
  return text.replaceAll('{name}', () => `\u2068${name}\u2069`);
}

/** How one seat did in one round. */
export interface Score {
  seat: Seat;
  outcome: Outcome;
  points: number;
  /** Summed over the match to part equal points; lower is better. */
  tiebreak?: number;
  bests?: Record<string, Best>;
}

/** In a private room: the players whom a view or a review leaves out. */
export interface Rest {
  count: number;
  solved: number;
  playing: number;
}

export interface Tally {
  rounds: number;
  won: number;
  lost: number;
  drawn: number;
}

/** Rounds won, by who was on the other side: at least one person, bots alone, or nobody. */
export interface Wins {
  people: number;
  bots: number;
  nobody: number;
}

/** How much a player got of what there was to get. `whole` is never 0. */
export interface Share {
  part: number;
  whole: number;
}

/** A player's amounts, by the keys that games have declared. */
export type Handicap = Record<string, number>;

/** Games that declare the same key share one control. */
export interface HandicapInfo {
  key: string;
  label: string;
  /** With `{games}` for their names. */
  hint: string;
  /** What the lobby shows beside a name for an amount of 1, 2 and so on, up to the most that can be given. */
  steps: string[];
}

export function noHandicap(games: readonly { info: GameInfo }[]): Handicap {
  return Object.fromEntries(games.flatMap(({ info }) => (info.handicap ? [[info.handicap.key, 0]] : [])));
}

/** The same keys, with nothing given. */
export function withoutAmounts(handicap: Handicap): Handicap {
  return Object.fromEntries(Object.keys(handicap).map((key) => [key, 0]));
}

/** The seconds that a clock may be set to, and what `auto` stands for. */
export interface ClockRange {
  min: number;
  max: number;
  usual: number;
}

/** Seconds, or `auto`: off when one person plays, the game's usual length otherwise. */
export type ClockSetting = number | 'auto' | 'off';
