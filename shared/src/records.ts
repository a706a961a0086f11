// Records, accounts and administration as the HTTP API gives them. docs/http.md lists the routes.

import type { Best, BotLevel, GameInfo, Share, Tally, Wins } from './game.ts';
import type { Language } from './language.ts';
import type { Award, Phase, SeatView } from './room.ts';

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 200;
export const MAX_IMPORT_BYTES: number = 64 * 1024 * 1024;

/** Imported figures count towards this game unless another is named. */
export function importGame(games: readonly GameInfo[]): string {
  return (games.find((info) => info.takesImports) ?? (games[0] as GameInfo)).id;
}

/** In place of a game's id: all games together. */
export const OVERALL = 'overall';

/** An `imported` player, or one added by an administrator, owns their name but has no password yet. */
export type PlayerStatus = 'guest' | 'imported' | 'registered';

export interface PlayerSummary {
  id: string;
  name: string;
  /** Null unless the player has picked one. */
  look: number | null;
  status: PlayerStatus;
}

export interface Streaks {
  /** Rounds won in a row, up to the latest. */
  streak: number;
  bestStreak: number;
}

export interface DatedShare extends Share {
  at: number;
}

export interface RecordDetails {
  /** The bots that they have beaten with nobody else in the match, the easiest first. */
  beaten?: BotLevel[];
  /** May add up to less than `won`: nothing is known of wins that were imported, or stored by an earlier release. */
  wins?: Wins;
  /** Of the latest matches, oldest first. */
  shares?: DatedShare[];
}

export interface GameRecord extends Tally, Streaks, RecordDetails {
  bests: Record<string, Best>;
  /** Null until a rated match. */
  rating: number | null;
}

export interface RecentMatch extends Tally {
  id: string;
  game: string;
  at: number;
  rank: number;
  players: number;
  points: number;
  /** After a rated match. */
  rating?: { value: number; change: number };
}

export interface Profile extends PlayerSummary {
  since: number;
  overall: Tally & Streaks;
  games: Record<string, GameRecord>;
  /** Newest first. `kept` is false once the match's page has expired. */
  recent: (RecentMatch & { kept: boolean })[];
}

export interface Page<Row> {
  rows: Row[];
  /** Pass as `after` for the next page; null on the last. */
  next: string | null;
}

export type Ranking = 'rating' | 'won';

export interface LeaderboardRow extends PlayerSummary, Tally {
  place: number;
  rating: number | null;
}

export interface Totals extends Tally {
  players: number;
  /** To one decimal place. */
  percentWon: number;
}

export interface MatchPage {
  id: string;
  game: string;
  /** Of its words. */
  language: Language;
  settings: object;
  startedAt: number;
  finishedAt: number;
  rounds: number;
  rated: boolean;
  /** A removed player's seat has an empty id and a stand-in name. */
  seats: SeatView[];
  awards: Award[];
  /** Only those who were there can open it. */
  private?: true;
  /** The reader was its host, and may read its report or delete it. */
  hosted?: true;
  /** The challenge at which it was an attempt. */
  attemptAt?: string;
  /** Its rounds are the deal of a challenge that the reader has not finished. Homework is not named. */
  secret?: { until: number; challenge: string | null };
}

/** Who a token belongs to. */
export interface Me {
  id: string;
  /** The registered name; null for a guest. */
  account: string | null;
  admin: boolean;
  /** They sign in by single sign-on, or through the app that Parlor is inside. */
  noPassword?: true;
}

export interface SignedIn extends Me {
  /** Use this from now on. */
  token: string;
  /** Keep this after signing out. Sent with a later sign-in, it is not slowed by other people's failures. */
  device: string;
}

export interface AdminRow extends PlayerSummary, Tally {
  admin: boolean;
  suspended?: true;
  /** The latest finished match, or when the player was added. */
  activeAt: number;
}

export interface RoomSummary {
  code: string;
  createdAt: number;
  host: string | null;
  game: string;
  phase: Phase | 'lobby';
  /** People, of whom `here` are connected. */
  players: number;
  here: number;
  bots: number;
}

export interface ImportProgress {
  done: number;
  total: number;
}

/** An import's answer counts every line, but names at most this many of each sort. */
export const MAX_IMPORT_NAMES = 10_000;

export interface ImportResult {
  added: number;
  changed: number;
  unchanged: number;
  /** The names of the unchanged. */
  leftAlone: string[];
}

/** What an import would do. */
export interface ImportPreview extends ImportResult {
  /** The game's figures of each player whom it would change, and then of the first few whom it would add. */
  examples: { name: string; before: Tally | null; after: Tally }[];
}
