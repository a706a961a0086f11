// What a host learns from a match: which words were hard, and who knew which. docs/teaching.md describes it.

import type { Seat } from './game.ts';
import type { Question, Slip } from './games/marking.ts';
import type { Language } from './language.ts';

/** What a game says of one finished round that asked for a word. */
export interface MarkedRound extends Omit<Question, 'clue'> {
  clue: string | null;
  /** The answers were picked from those on offer, so none is a word that a teacher could accept. */
  picked?: true;
  /** Everyone guessed at one board, so whether it was solved says nothing of any one of them. */
  shared?: true;
  answers: { seat: Seat; solved: boolean; wrong: string[] }[];
}

/** A wrong answer that the teacher has ruled right. `word` and `clue` are as the report gives them. */
export interface AcceptedAnswer {
  word: string;
  clue: string | null;
  text: string;
}

/** A single letter is a guess in Hangman, and no answer. */
export function canAccept(text: string): boolean {
  return (text.match(/\p{L}/gu)?.length ?? 0) > 1;
}

export interface WrongAnswer {
  text: string;
  /** Pupils who gave it. */
  count: number;
  slip?: Slip;
}

export interface ReportWord extends Pick<MarkedRound, 'word' | 'clue' | 'note' | 'written' | 'synonyms' | 'picked'> {
  /** Answers given, and those of them that were right. A word that came up twice counts twice for each pupil. */
  asked: number;
  solved: number;
  /** Wrong guesses in all. */
  misses: number;
  /** The five commonest, and then more of those that could be accepted. */
  wrong: WrongAnswer[];
  rarer?: WrongAnswer[];
  accepted?: string[];
}

export type Mark = Pick<ReportWord, 'asked' | 'solved' | 'misses'>;

/** The name of the row that holds what the whole class solved at one board. */
export const EVERYONE = 'Everyone together';

/** A person, or a team that played from one seat. In homework, `asked` counts every word that was set. */
export interface ReportPupil extends Mark {
  id: string;
  /** No two are alike. */
  name: string;
  /** The row of `EVERYONE`, which comes first. */
  shared?: true;
  /** Homework with words left undone. */
  unfinished?: true;
  points: number;
  /** One for each of the report's words. Null where they were not asked it, or were away. */
  marks: (Mark | null)[];
}

export interface ClassReport {
  game: string;
  settings: object;
  language: Language;
  private: boolean;
  /** For its teacher: the class that it is of, if it is of one. */
  classId?: string;
  finishedAt: number;
  /** The hardest first. Empty for a game that asks for no word. */
  words: ReportWord[];
  /** By name. */
  pupils: ReportPupil[];
}

export interface HostedMatch {
  id: string;
  game: string;
  finishedAt: number;
  rounds: number;
  /** People, without bots. */
  players: number;
  private: boolean;
}
