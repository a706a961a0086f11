// What a game provides to be played as a challenge. A game without this has none.

import type { Run } from '@parlor/shared/challenge';
import type { BotLevel, ClockSetting, GameTypes, Seat } from '@parlor/shared/game';
import type { Question } from '@parlor/shared/games/marking';
import type { Lexicon } from '../words/lexicon.ts';
import type { Context } from './game.ts';
import type { Random } from './random.ts';

/** A deal is plain JSON: all that is needed to set a round up again. */
export interface ChallengeRules<T extends GameTypes = GameTypes, Round = unknown, Deal = unknown> {
  /** The settings under which one person plays `rounds` deals. `raced` if they were first played in company. */
  alone(settings: T['settings'], rounds: number, raced: boolean): T['settings'];
  /** The daily's settings, where they differ from the defaults. */
  daily(random: Random): Partial<T['settings']>;
  /** Null if the round ended before it had one. */
  dealOf(review: T['review']): Deal | null;
  /**
   * For a game that plays from lists. An attempt's list is the entries of its deals. Where the deal is itself a
   * `Question`, its `written` gains the answers that a teacher accepts.
   */
  entryOf?(deal: Deal): Question;
  replay(deal: Deal, context: Context<T['settings']>): Round;
  /** Null for a seat that had no part in solving the round. */
  runOf(review: T['review'], seat: Seat, settings: T['settings']): Run | null;
  /** A daily with no clock, for a game whose info has `allDay` and whose screens have `AllDay`. */
  allDay?(lexicon: Lexicon, random: Random): AllDayDeal;
  /** For a game that takes two: the bot that everyone meets. */
  opponent?: BotLevel;
}

/** Words to find. Only `puzzle` reaches a device. */
export interface AllDayDeal {
  puzzle: unknown;
  /** In the order in which hints come to them. `clues` say ever more of a word, and after the last it is given away. */
  words: { word: string; spelling: string; points: number; bonus: boolean; clues: unknown[] }[];
}

/** `auto` is off for one person, who would then have longer than those whom they play against. */
export function clockAsRaced(clock: ClockSetting, usual: number, raced: boolean): ClockSetting {
  return clock === 'auto' && raced ? usual : clock;
}

/** A share of the letters, too coarse to count them by. */
export function roughly(part: number): number {
  return Math.floor(part * 10) / 10;
}
