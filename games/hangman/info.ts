import type { ClockSetting, ClueSettings, Difficulty, GameInfo, Rest, Revealed, Seat, Slip } from 'parlor/game';
import * as t from './generated/messages.ts';

export interface HangmanSettings extends ClueSettings {
  rules: 'classic' | 'fragments';
  mode: 'race' | 'turns';
  caseSensitive: boolean;
  /** Whether é is another letter than e. */
  accentsCount?: boolean;
  articleOptional?: boolean;
  source: 'builtin' | 'list' | 'player';
  difficulty: Difficulty;
  /** Everyone gets everyone's points. */
  together?: boolean;
  /** Words in a match. */
  rounds: number;
  evil: boolean;
  picture: 'gallows' | 'balloons';
  roundClock: ClockSetting;
  turnClock: ClockSetting;
  /** For a player to think of a word. */
  setterClock: ClockSetting;
}

export type HangmanMove =
  /** A letter, the whole word, or in Fragments any run of letters. */
  { type: 'guess'; text: string; turn?: number } | { type: 'set'; word: string; confirm?: boolean };

export interface Guess {
  seat: Seat;
  /** Folded. Empty for a turn that ran out. */
  text: string;
  hit: boolean;
  /** Of a try at the whole word that was nearly right. */
  slip?: Slip;
  /** Letters that it uncovered. */
  found: number;
  /** Misses left after it. */
  left: number;
  /** Milliseconds since guessing began. */
  at: number;
}

/** One gallows, and the word as far as it is known there. */
export interface Board {
  /** Such as `_____ice`. */
  mask: string;
  guesses: Guess[];
  allowed: number;
  left: number;
}

export type Status = 'playing' | 'solved' | 'hanged' | 'left';

/** How far one guesser is, without a letter of it. */
export interface Progress {
  seat: Seat;
  status: Status;
  /** Letters still hidden on their board. */
  hidden: number;
  allowed: number;
  left: number;
  /** In Turns, misses of their own that will not count against the table. */
  spare: number;
  points: number;
  /** In Turns: they have left, and a bot guesses for them. */
  replaced?: true;
}

/** What became of the player whose turn it was to set the word. */
export interface SetterMishap {
  seat: Seat;
  /** `late`: a built-in word stands in. `replaced`: they left, and a bot sets it. `left`: they left after setting it. */
  kind: 'late' | 'replaced' | 'left';
}

export interface Turn {
  seat: Seat;
  /** Rises with every turn of the round. */
  number: number;
  since: number;
  until: number | null;
}

export interface HangmanView {
  stage: 'setting' | 'guessing';
  setter: Seat | null;
  setterMishap?: SetterMishap;
  /** The setter's while `setting`, then the guessers' in Turns. */
  turn: Turn | null;
  /** The mask before any guess. Empty while `setting`, as are `keys` and `progress`. */
  shape: string;
  /** The list's, masked, once everyone may see it. */
  clue?: string;
  /** The letters that can be guessed, in lower case. */
  keys: string;
  progress: Progress[];
  rest?: Rest;
  /** The one board of Turns. */
  table: Board | null;
  /** Every word had been used, and the list has started again. */
  afresh: boolean;
  /** The people who were guessing have all finished. */
  hurry: boolean;
}

export interface HangmanOwn {
  /** A racer's board. */
  board: Board | null;
  /** For a racer who has earned it with a miss. */
  clue?: string;
  /** The word, for the player who set it. */
  word: string | null;
}

export interface Outlook {
  /** Words that fit the board. */
  fits: number;
  /** The letter hidden in most of them; null once nothing is hidden. */
  best: string | null;
}

export interface HangmanReview extends Revealed {
  /** Null if the round ended before a word was set. */
  word: string | null;
  /** Where it is not written as it was played: `Straße` for `Strasse`. */
  spelling?: string;
  definition: string | null;
  setter: Seat | null;
  setterMishap?: SetterMishap;
  /** False for a set word that the dictionary lacks. */
  known: boolean;
  /** The words among which `fits` counts. */
  among: 'dictionary' | 'secrets' | 'list';
  opening: Outlook;
  progress: Progress[];
  rest?: Rest;
  /** Everyone's, in order, each with the outlook after it. */
  guesses: (Guess & Outlook)[];
}

export interface HangmanTypes {
  settings: HangmanSettings;
  move: HangmanMove;
  /** Null for a word that was set. */
  reply: { hit: boolean; found: number; left: number; message: string } | null;
  view: HangmanView;
  own: HangmanOwn;
  review: HangmanReview;
}

export const info: GameInfo<HangmanSettings> = {
  id: 'hangman',
  order: 2,
  name: t.name,
  tagline: t.tagline,
  defaults: {
    rules: 'classic',
    mode: 'race',
    caseSensitive: false,
    accentsCount: false,
    articleOptional: false,
    together: false,
    source: 'builtin',
    difficulty: 'medium',
    rounds: 3,
    clues: 'start',
    evil: false,
    picture: 'gallows',
    roundClock: 'auto',
    turnClock: 'auto',
    setterClock: 'auto',
  },
  bests: {
    fastestSolve: { label: t.fastestSolve, better: 'lower', unit: 'ms' },
    hitsInARow: { label: t.hitsInARow, better: 'higher', unit: 'count' },
  },
  usesWords: true,
  nights: [
    { night: 'words', settings: { rounds: 3 } },
    {
      night: 'kids',
      settings: { rounds: 3, difficulty: 'kids', picture: 'balloons', roundClock: 'off', together: true },
    },
  ],
  handicap: {
    key: 'extraTries',
    label: t.extraTries,
    hint: t.extraTriesHint({ games: '{games}' }),
    steps: [1, 2, 3, 4, 5].map((count) => t.extraTriesGiven({ count })),
  },
  challenges: 'match',
  soloClock: { setting: 'roundClock', label: t.wordTime, choices: ['auto', 30, 60, 120, 180] },
};
