import type { ClockSetting, ClueSettings, Difficulty, GameInfo, Rest, Revealed, Seat, Slip } from 'parlor/game';
import * as t from './generated/messages.ts';

export interface ScrambleSettings extends ClueSettings {
  source: 'builtin' | 'list';
  /** Of the built-in words. */
  difficulty: Difficulty;
  /** Everyone gets everyone's points. */
  together?: boolean;
  /** Null goes on until the host ends the match. */
  rounds: number | null;
  clock: ClockSetting;
  /** Whether é is another letter than e. */
  accentsCount?: boolean;
  articleOptional?: boolean;
  /** A word with a clue is asked by its clue alone, with no tiles. */
  recall?: boolean;
}

export type Status = 'guessing' | 'solved' | 'out';

export interface Progress {
  seat: Seat;
  status: Status;
  /** Guesses made, and allowed in all. */
  used: number;
  allowed: number;
}

export interface Guess {
  /** The tiles in the order guessed. None for another's miss in a private room. */
  letters: string[];
  /** Which of them were in the right place; all of them in a correct guess. Longer if the guess stops short. */
  placed: boolean[];
  /** If it was nearly right. */
  slip?: Slip;
  /** As it was typed, where that was not a matter of ordering the tiles. Never in a review. */
  typed?: string;
  /** Since the word was dealt. */
  ms: number;
}

export interface ScrambleView {
  /** The shuffled tiles, in lower case. Each is a letter with its marks. None if the word is asked by its clue alone. */
  letters: string[];
  /** For a phrase: the spaces and punctuation after each letter of the answer. */
  gaps?: string[];
  /** The list's, masked, if everyone may see it. */
  clue?: string;
  /** Every word has been used, and with this one the list starts afresh. */
  afresh: boolean;
  players: Progress[];
  rest?: Rest;
}

export interface Attempt {
  seat: Seat;
  allowed: number;
  solved: boolean;
  guesses: Guess[];
  /** In a review: walked out before they had finished. */
  left?: true;
}

export interface ScrambleReview extends Revealed {
  word: string;
  /** Where it is not written as it was played: `Straße` for `Strasse`. */
  spelling?: string;
  definition: string | null;
  letters: string[];
  /** Other words that would have been correct, in their proper spelling. */
  others: string[];
  /** The list's other entries that would have been, as `spelling` gives them. A challenge accepts them too. */
  listed?: string[];
  /** The highest score first. */
  attempts: Attempt[];
  rest?: Rest;
}

export interface ScrambleTypes {
  settings: ScrambleSettings;
  move: { guess: string };
  reply: { correct: boolean; placed: boolean[]; left: number; slip?: Slip };
  view: ScrambleView;
  /** `clue` is for a player who has earned it with a miss. */
  own: { guesses: Guess[]; clue?: string };
  review: ScrambleReview;
}

export const info: GameInfo<ScrambleSettings> = {
  id: 'scramble',
  order: 3,
  name: t.name,
  tagline: t.tagline,
  defaults: {
    source: 'builtin',
    difficulty: 'medium',
    rounds: 5,
    clock: 'auto',
    accentsCount: false,
    articleOptional: false,
    together: false,
    clues: 'start',
    recall: false,
  },
  bests: { fastestSolve: { label: t.fastestSolve, better: 'lower', unit: 'ms' } },
  usesWords: true,
  nights: [
    { night: 'quick', settings: { rounds: 3 } },
    { night: 'words', settings: { rounds: 5, difficulty: 'hard' } },
    { night: 'kids', settings: { rounds: 4, difficulty: 'kids', clock: 'off', together: true } },
  ],
  takesImports: true,
  handicap: {
    key: 'extraTries',
    label: t.extraTries,
    hint: t.extraTriesHint({ games: '{games}' }),
    steps: [1, 2, 3, 4, 5].map((count) => t.extraTriesGiven({ count })),
  },
  challenges: 'match',
  soloClock: { setting: 'clock', label: t.wordTime, choices: ['auto', 15, 30, 60, 120] },
};
