import type { GameInfo, Seat } from 'parlor/game';
import * as t from './generated/messages.ts';

/**
 * Classic: a word that two players found scores for neither. Party: every word scores, and unique ones double.
 * Together: everyone fills one list.
 */
export type Scoring = 'classic' | 'party' | 'together';

/** A word on a shared list. One that the room's filter caught is a mask. */
export interface Find {
  seat: Seat;
  word: string;
}

export interface BoggleSettings {
  size: 4 | 5;
  seconds: number;
  words: 'all' | 'everyday';
  /** `auto` is classic at a small table and party at a large one. */
  scoring: 'auto' | Scoring;
}

export interface BoggleView {
  /** Lower-case letters row by row, with q for the face Qu. */
  board: string;
  scoring: Scoring;
  /** Words found, by seat. Null where a private room does not tell. */
  counts: (number | null)[];
  /** Together: everyone's words in the order found, and the points for one, two and three stars. */
  list?: Find[];
  targets?: number[];
}

export interface BoggleOwn {
  /** In the order found. */
  words: string[];
  /** The shortest word that this seat may play, its handicap included. */
  minLength: number;
  /** In a team: all its words in the order found. */
  list?: Find[];
}

/** What one player wrote down. */
export interface Sheet {
  seat: Seat;
  /** One that the room's filter caught is a mask of the same length. */
  words: string[];
  /** When each word was found, in tenths of a second from the deal. */
  times: number[];
  /** In a private room: not one player's, but the words of all whom it does not name. */
  rest?: true;
}

/** Paths, points and who shared a word all follow from this, so they are not sent. */
export interface BoggleReview {
  board: string;
  scoring: Scoring;
  sheets: Sheet[];
  targets?: number[];
  /** The words that nobody found, each list longest first. Offensive ones are only counted. */
  missed: { common: string[]; rare: string[]; unlisted: number };
  /** Those of the found words that are common. An earlier release did not say. */
  foundCommon?: string[];
  /** The missed word worth most. */
  best: { word: string; definition: string | null } | null;
  /** For the words above that are not written as the dice spell them: `strasse` gives `Straße`. Absent if none is. */
  spellings?: Record<string, string>;
}

export interface BoggleTypes {
  settings: BoggleSettings;
  move: { word: string };
  /** The points are the word's own, before any other player's list is compared. */
  reply: { word: string; points: number };
  view: BoggleView;
  own: BoggleOwn;
  review: BoggleReview;
}

export const info: GameInfo<BoggleSettings> = {
  id: 'boggle',
  order: 1,
  name: t.name,
  tagline: t.tagline,
  defaults: { size: 4, seconds: 180, words: 'all', scoring: 'auto' },
  bests: {
    topScore: { label: t.topScore, better: 'higher', unit: 'points' },
    longestWord: { label: t.longestWord, better: 'higher', unit: 'letters' },
  },
  shareLabel: t.commonFound,
  usesWords: true,
  nights: [
    { night: 'quick', settings: { seconds: 60 } },
    { night: 'party', settings: { seconds: 90 } },
    { night: 'words' },
    { night: 'kids', settings: { words: 'everyday', scoring: 'together' } },
  ],
  handicap: {
    key: 'longerWords',
    label: t.longerWords,
    hint: t.longerWordsHint({ games: '{games}' }),
    steps: [1, 2, 3].map((count) => t.longerWordsGiven({ count })),
  },
  challenges: 'match',
  allDay: true,
  soloClock: { setting: 'seconds', label: t.roundLength, choices: [60, 120, 180, 300, 600] },
};
