import type { AcceptedAnswer } from '@parlor/shared/class-report';
import type { Question } from '@parlor/shared/games/marking';
import type { Grade, GroupInfo, GroupMember } from '@parlor/shared/group';
import type { Language } from '@parlor/shared/language';
import type { GroupMemory } from '@parlor/shared/report';

export interface Group extends GroupInfo {
  /** A circle's are among its members too. */
  owners: GroupMember[];
  members: GroupMember[];
  activeAt: number;
  /** The code of the latest room that was opened for it. */
  room?: string;
  /** Those of a class's lessons before it, the latest first. */
  earlierRooms?: string[];
  /** The one-time link that makes another owner. */
  invitation?: { hash: string; expiresAt: number };
}

/** A member of a class. Their id is a player's, so that all that works for a player works for them. */
export interface Pupil {
  id: string;
  group: string;
  name: string;
  /** Not hashed: the teacher prints it again, and a hash of six characters would hide nothing. */
  code: string;
  /** Hashes of their tokens, the newest first. */
  sessions: string[];
}

export interface Score extends Partial<Grade> {
  points: number;
  /** A character for each of the result's words, from `MARKS`. */
  marks?: string;
  /** When homework was handed in. */
  at?: number;
  /** In a night. */
  rank?: number;
}

/** `mended` was right in the try that counts, and wrong in another. */
export const MARKS = { right: '1', wrong: '0', mended: 'm', unasked: '-' } as const;

/** What a group keeps of a match, a challenge or a night, for as long as the group lasts. A term reads nothing else. */
export interface GroupResult {
  group: string;
  id: string;
  kind: 'lesson' | 'homework' | 'daily' | 'night';
  title: string;
  /** Only a night has several. */
  games: string[];
  language: Language;
  at: number;
  closesAt?: number;
  /** Those that were asked, and after them the rest of their list. */
  words: Question[];
  asked: number;
  /** The answers that its teachers have accepted since. */
  accepted?: AcceptedAnswer[];
  /** By member. */
  scores: Record<string, Score>;
  /** Of a night, with those who are no members. */
  players?: number;
  /** Of the report that a night was made from. */
  revision?: number;
}

/** What `ts-fsrs` needs to know of a word. */
export interface Card {
  stability: number;
  difficulty: number;
  reviewedAt: number;
  dueAt: number;
  /** It was last written from memory without a miss. */
  learnt: boolean;
}

/** A word in the sitting under way. */
export interface Asking extends Question {
  language: Language;
  /** Choose, unscramble, recall. */
  step: number;
  choices: string[];
  letters: string[];
  missed?: true;
}

export interface Study {
  player: string;
  deck: string;
  title: string;
  /** Of a class's deck. */
  group?: string;
  words: number;
  /** By `questionKey`. */
  cards: Record<string, Card>;
  queue: Asking[];
  /** Counts answers, so that one that is sent twice counts once. */
  number: number;
  usedAt: number;
}

export interface GroupDocuments {
  group: Group;
  pupil: Pupil;
  /** By `resultKey`. */
  groupResult: GroupResult;
  /** By circle. */
  groupMemory: GroupMemory & { at: number };
  /** By player and deck. */
  study: Study;
}

declare module '../documents/documents.ts' {
  interface Documents extends GroupDocuments {}
}

// Indexes.

/** Groups by person, and then by whether they own it. */
export const GROUPS_OF = 'groups-of';
/** Pupils by class. */
export const PUPILS_IN = 'pupils-in';
/** Results by group and kind, the latest first; homework by class and due date. */
export const RESULTS_OF = 'results-of';
export const DUE = 'due';
/** Decks by player. Those of pupils also by class, with the number learnt, so that a term need not read them. */
export const STUDIED_BY = 'studied-by';
export const LEARNT_IN = 'learnt-in';
