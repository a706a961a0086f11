// A night's page. It is there from the end of the first game, since many nights are never played to their end.

import type { Highlight } from './game.ts';
import type { Language } from './language.ts';
import type { NightStanding, Person } from './room.ts';

/** Rides with the report of each of its matches. */
export interface NightSoFar {
  id: string;
  /** Their ids, in the order of play. */
  matches: string[];
  /** Null once the night is private. */
  standings: NightStanding[] | null;
  /** The ids of players whom the host has removed. */
  removed?: string[];
}

export interface NightHighlight extends Pick<Highlight, 'caption' | 'text' | 'picture'> {
  by: Person[];
}

export interface NightGame {
  /** Of its match's page. */
  id: string;
  game: string;
  language: Language;
  /** None if nobody scored. */
  winners: Person[];
  /** Best first. */
  highlights: NightHighlight[];
}

export interface NightPage {
  id: string;
  /** Of its latest game. */
  finishedAt: number;
  standings: NightStanding[];
  games: NightGame[];
}
