// A challenge is a fixed deal that each person plays alone, whenever they like. docs/challenges.md describes it.

import type { Language } from './language.ts';

export const MAX_CHALLENGE_ROUNDS = 20;
/** Of homework from a list. */
export const MAX_HOMEWORK_WORDS = 200;
export const MAX_RETRIES = 9;
export const MAX_TITLE_LENGTH = 60;

/** `recorded` sets a player against a stranger's public match. `practice` is listed nowhere, and lasts a day. */
export type ChallengeKind = 'friend' | 'homework' | 'daily' | 'recorded' | 'practice';

/** How far someone had got, in terms that give no answer away. */
export interface Step {
  /** Milliseconds into the round. */
  at: number;
  points: number;
  /** From 0 to 1, in a round with one thing to solve. */
  part?: number;
  end?: 'solved' | 'failed';
}

/** What one player did in one round. */
export interface Run {
  /** As they count for someone who plays alone. */
  points: number;
  /** Until the last move that mattered. */
  ms: number;
  steps: Step[];
  /** They made a move, in a game that has no steps to show. */
  moved?: boolean;
  /** Those found, or the one that was asked for, with no points if it was not solved. */
  words: { word: string; points: number /** The teacher has since ruled it right. */; accepted?: true }[];
  /** A few symbols for the share line. */
  share: string;
}

export interface ChallengeInfo {
  id: string;
  kind: ChallengeKind;
  game: string;
  settings: object;
  language: Language;
  rounds: number;
  title: string;
  createdAt: number;
  closesAt: number;
  /** Tries after the first. */
  retries: number;
  /** A daily's, as `2027-01-31`. */
  day?: string;
  /** A daily that is played over HTTP, with no clock and no room. */
  allDay?: true;
}

export interface Standing {
  id: string;
  name: string;
  /** Null unless they have picked one. */
  look: number | null;
  registered: boolean;
  /** Of their best try. In homework that asks for words, that is the one with the most `solved`. */
  solved?: number;
  points: number;
  ms: number;
  finishedAt: number;
  /** Equal points share a place. Null for someone who finished after it had closed. */
  place: number | null;
}

export interface Rival extends Standing {
  /** By round. Without words until the reader may know the deal. */
  runs: Run[];
}

export interface DailyStreak {
  days: number;
  best: number;
}

export interface ChallengePage {
  challenge: ChallengeInfo;
  closed: boolean;
  /** Whoever made it, if they have played it. */
  owner: Standing | null;
  /** The reader made it, or teaches a class that it is set for. */
  owned: boolean;
  /** Of homework that is set for classes, which only their pupils can do. A pupil is sent only their own. */
  classes?: { id: string; name: string }[];
  /** How many are ranked, and how many of them have each score, the highest first. */
  finished: number;
  spread: [points: number, players: number][];
  /** A page of the ranking. Of homework, a pupil sees only their own row. */
  standings: Standing[];
  next: string | null;
  /** A few earlier players, to run beside the reader and be compared with them. */
  rivals: Rival[];
  you: {
    /** The name that one of those classes has for them. */
    pupil?: string;
    /** Begun, and not yet finished. */
    playing: boolean;
    /** How far that try has got, and under which name. */
    unfinished: { name: string; rounds: number } | null;
    triesLeft: number;
    /** `matchId` is null for a try whose room was closed under it. */
    result: (Rival & { matchId: string | null }) | null;
    streak: DailyStreak | null;
  };
  /** By round, in the game's own terms. Until the challenge is over, only those that the reader has played, or null. */
  deals: unknown[] | null;
}

export interface ChallengeSummary extends ChallengeInfo {
  /** Others who have finished, and the latest few of them. */
  answers: number;
  latest: Standing[];
  yourPoints: number | null;
}

export interface ArchivedDay {
  id: string;
  day: string;
  finished: number;
  yourPoints: number | null;
}

/** For whoever set homework. */
export interface HomeworkProgress {
  /** How many have begun and finished no try. */
  underWay: number;
  /** Of the reader's classes that it is set for. */
  notBegun: { id: string; name: string }[];
  /** Those with a try under way, and the words that they have done in it. */
  unfinished: { id: string; name: string; rounds: number; at: number }[];
  /** Those who have finished one. A try that was handed in early has fewer `rounds` than the homework. */
  pupils: {
    id: string;
    name: string;
    tries: { solved?: number; points: number; rounds: number; finishedAt: number; late: boolean }[];
  }[];
}
