import type { ClockSetting, GameInfo, Seat } from 'parlor/game';
import * as t from './generated/messages.ts';

export interface NimRules {
  /** The most sticks that one move may take; null for any number. */
  limit: number | null;
  lastStick: 'loses' | 'wins';
}

export interface NimSettings extends NimRules {
  /** Sticks in each row. */
  rows: number[] | 'random';
  bestOf: 1 | 3 | 5;
  turnClock: ClockSetting;
}

export interface Take {
  /** From 1. */
  row: number;
  take: number;
}

export interface NimMove extends Take {
  /** The table's `turn` as the sender saw it. */
  turn?: number;
}

export interface Played extends Take {
  /** Made by the server, because the player's clock ran out. */
  late: boolean;
}

export interface Departure {
  seat: Seat;
  /** The table's `turn` from which a bot moved for them. Null if the table had its winner already. */
  turn: number | null;
}

export interface NimTable {
  /** The first moves first. */
  seats: [Seat, Seat];
  rows: number[];
  /** Moves made so far. */
  turn: number;
  last: Played | null;
  /** When the turn's clock runs out, in match time. */
  deadline: number | null;
  /** With sticks left, the other player forfeited by letting the clock run out. */
  winner: Seat | null;
  /** Who has walked out, if anyone. They lose, even as the table's `winner`. */
  departures?: Departure[];
}

export interface NimView {
  /** The rows as they were dealt. */
  layout: number[];
  tables: NimTable[];
}

export interface ReviewedMove extends Played {
  /** What would have won, if this move threw away a won position. */
  better: Take | null;
}

export interface ReviewedTable {
  seats: [Seat, Seat];
  /** Null if the host ended the round first. */
  winner: Seat | null;
  departures?: Departure[];
  moves: ReviewedMove[];
}

export interface NimReview {
  layout: number[];
  tables: ReviewedTable[];
}

export interface NimTypes {
  settings: NimSettings;
  move: NimMove;
  reply: { rows: number[] };
  view: NimView;
  /** An index into the view's `tables`. */
  own: { table: number };
  review: NimReview;
}

export const info: GameInfo<NimSettings> = {
  id: 'nim',
  order: 4,
  name: t.name,
  tagline: t.tagline,
  defaults: { rows: [3, 5, 7], limit: 3, lastStick: 'loses', bestOf: 1, turnClock: 'auto' },
  bests: { perfectRun: { label: t.perfectRun, better: 'higher', unit: 'count' } },
  challenges: 'position',
  soloClock: { setting: 'turnClock', label: t.turnTime, choices: ['auto', 5, 10, 30, 60] },
};
