// What a room hands over for keeping. Each is delivered at least once, rounds before their match. A slow node can deliver
// one again after a later one, so whatever changes an earlier report has a `revision`, and the highest stands.

import type { Run } from './challenge.ts';
import type { MarkedRound } from './class-report.ts';
import type { Best, Outcome, Seat, Share, Wins } from './game.ts';
import type { Language } from './language.ts';
import type { NightSoFar } from './night.ts';
import type { Award, RoundResult, SeatView } from './room.ts';
import type { ListSource } from './word-list.ts';

export interface RoundReport {
  kind: 'round';
  matchId: string;
  /** From 1. */
  number: number;
  result: RoundResult;
  /** Unlike the review, it holds what was typed, however rude. */
  mark?: MarkedRound;
}

/** What a player picked for themselves, whatever the room shows. Null where they picked nothing. */
export interface Chosen {
  name: string | null;
  look: number | null;
}

export interface SeatReport extends SeatView {
  chosen: Chosen;
  /** In order, for streaks. Includes losses by walking out or abandoning. */
  outcomes: Outcome[];
  bests: Record<string, Best>;
  /** Rounds that an earlier release played are not in these. */
  wins?: Wins;
  share?: Share;
}

export interface PlayedRound {
  run: Run;
  mark: MarkedRound | null;
}

export interface AttemptReport {
  challenge: string;
  player: string;
  /** Which of their tries, from 1. */
  number: number;
  /** Of its room. Format 2 did not say. */
  code?: string;
  played: PlayedRound[];
}

/** From an attempt, in place of a `RoundReport`, and once more when its first round is dealt. */
export interface ProgressReport {
  kind: 'progress';
  matchId: string;
  /** Server time. */
  startedAt: number;
  at: number;
  seat: Pick<SeatReport, 'name' | 'registered' | 'chosen'>;
  attempt: AttemptReport;
  /** Of the last of the rounds played. */
  result: RoundResult | null;
}

/** What a room has dealt: the words that it has drawn, and each game's own memory. A circle hands it from room to room. */
export interface GroupMemory {
  drawn: { used: string; earlier: string };
  memory: Record<string, unknown>;
  gameMigrations?: Record<string, number>;
}

export interface NightReport {
  id: string;
  /** Server time. */
  at: number;
  /** Those played so far. */
  games: string[];
  language: Language;
  /** Of the people. Empty if nobody has scored. */
  standings: { id: string; rank: number; points: number }[];
  memory: GroupMemory;
}

export interface MatchReport {
  night?: NightSoFar;
  kind: 'match';
  matchId: string;
  game: string;
  settings: object;
  language: Language;
  /** Server time. */
  startedAt: number;
  finishedAt: number;
  /** Rounds reported. None when the match was ended with only a forfeit to record. */
  rounds: number;
  /** Two or more people played, and the host did not bend the match. */
  rated: boolean;
  seats: SeatReport[];
  awards: Award[];
  /** When the match began. An earlier release did not say. */
  hostId?: string;
  private?: true;
  /** Of a private match: those who were there without a seat. */
  onlookers?: string[];
  /** The saved list of which the room had a copy. */
  list?: ListSource;
  /** The class or circle that it was played with. Only a circle has a `night`. */
  group?: { id: string; night?: NightReport };
  attempt?: AttemptReport;
}

/** The host has renamed or removed someone while a reported match was on show. */
export interface CorrectionReport {
  night?: NightSoFar;
  kind: 'correction';
  revision: number;
  matchId: string;
  seat: Seat;
  name: string;
  registered: boolean;
  /** The result without them. `ranks` are by seat. */
  removal?: { ranks: number[]; awards: Award[] };
  /** With a removal. */
  group?: MatchReport['group'];
}

/** The host has removed a player from a night that is under way. */
export interface NightRemovalReport extends Pick<MatchReport, 'group'> {
  kind: 'nightRemoval';
  revision: number;
  player: string;
  night: NightSoFar;
}

export function revisionOf(report: RoomReport): number {
  return 'revision' in report ? report.revision : report.kind === 'round' ? (report.result.revision ?? 0) : 0;
}

export type RoomReport = RoundReport | ProgressReport | MatchReport | CorrectionReport | NightRemovalReport;
