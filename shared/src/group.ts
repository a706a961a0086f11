// A group is a class or a circle: named members, a permanent link, and results. docs/http.md lists its routes.

import type { Slip } from './games/marking.ts';
import type { Language } from './language.ts';

export const MAX_MEMBERS = 200;
export const MAX_ASSIGNMENTS = 500;
/** That one person owns, and again that they are a member of. */
export const MAX_GROUPS = 100;
export const MAX_OWNERS = 10;
export const MAX_GROUP_NAME_LENGTH = 60;
/** For which one homework is set. */
export const MAX_CLASSES = 10;

export type GroupKind = 'class' | 'circle';

export interface GroupInfo {
  id: string;
  kind: GroupKind;
  name: string;
}

export interface GroupMember {
  id: string;
  name: string;
  /** A name that a circle was made with. Whoever joins under it takes its place. */
  expected?: true;
  /** When a pupil was added. They owe no homework that was due before. */
  since?: number;
}

export interface OpenHomework {
  /** Of its challenge. */
  id: string;
  title: string;
  game: string;
  closesAt: number;
  /** For a pupil. */
  state?: 'new' | 'begun' | 'done';
  /** For a teacher: how many pupils have handed it in. */
  done?: number;
}

export interface GroupSummary extends GroupInfo {
  owned: boolean;
  size: number;
  /** The soonest due first. */
  homework: OpenHomework[];
}

/** A stranger gets no more than its `GroupInfo`. */
export interface GroupPage {
  group: GroupInfo;
  you: (GroupMember & { owns: boolean }) | null;
  /** A pupil is sent no classmate. */
  members: GroupMember[];
  owners: GroupMember[];
  homework: OpenHomework[];
  /** The code of the lesson in progress, or of the circle's open room. */
  room: string | null;
}

export interface Assignment {
  /** Of its match or its challenge. */
  id: string;
  kind: 'lesson' | 'homework';
  title: string;
  game: string;
  at: number;
  closesAt?: number;
  /** How many words it asked. None in a game such as Boggle, which has only points. */
  asked: number;
  /** Whether its own report can still be opened. */
  hasReport: boolean;
}

/** One pupil in one assignment. */
export interface Grade {
  points: number;
  solved: number;
  asked: number;
  /** Homework that has not been handed in. */
  begun?: true;
}

export interface HardWord {
  word: string;
  clue: string;
  asked: number;
  missed: number;
}

export interface Term {
  /** The earliest first. */
  assignments: Assignment[];
  /** By name, with a grade for each assignment, or null if they had no part in it. */
  pupils: (GroupMember & { learnt: number; grades: (Grade | null)[] })[];
  /** Of these pupils. */
  hardest: HardWord[];
}

export interface CircleTable {
  /** Points by member, and never a word or a move. */
  today: { id: string; game: string; language: Language; allDay?: true; points: Record<string, number> }[];
  /** This week's, as `2027-01-25`. */
  monday: string;
  /** The leader first. `days` begins with Monday. */
  week: { id: string; rank: number; points: number; days: number[] }[];
  /** The latest first, as are the nights. */
  pastWeeks: { monday: string; winners: string[]; points: number }[];
  /** `champions` is empty if a guest or a bot won. */
  nights: { id: string; at: number; games: string[]; champions: string[]; players: number }[];
}

export type StudyQuestion = { number: number; clue: string } & (
  | { step: 'choose'; choices: string[] }
  | { step: 'unscramble'; letters: string[] }
  /** A word without a clue is shown first, and then written from memory. */
  | { step: 'recall'; shown?: string }
);

export interface StudyState {
  deck: string;
  title: string;
  words: number;
  learnt: number;
  /** Questions to go in this sitting, if all are answered rightly. */
  left: number;
  question: StudyQuestion | null;
  /** When there is next something to ask. Null if there is already, or if there are no words. */
  dueAt: number | null;
}

export interface StudyVerdict {
  right: boolean;
  slip?: Slip;
  word: string;
  note?: string;
}
