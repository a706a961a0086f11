import type { ClockSetting, Difficulty, GameInfo, MarkingSettings, Rest, Revealed, Seat, Slip } from 'parlor/game';
import * as t from './generated/messages.ts';

export interface SketchSettings extends Pick<MarkingSettings, 'accentsCount' | 'articleOptional'> {
  source: 'builtin' | 'list';
  difficulty: Difficulty;
  /** With `auto`, everyone draws equally often. */
  rounds: number | 'auto';
  /** For drawing. */
  clock: ClockSetting;
  /** Everyone gets everyone's points. */
  together: boolean;
}

/** A stroke, or with no `pen` more of the last one. `points` is x, y, x, y… on the `PAPER`. */
export interface Line {
  /** Places in `COLOURS` and `WIDTHS`. */
  pen?: [colour: number, width: number];
  points: number[];
}

/** A drawing is all that was done to it, in order. */
export type Mark = Line | 'undo' | 'clear';

export type SketchMove =
  | { type: 'pick'; choice: number }
  | { type: 'draw'; marks: Mark[] }
  | { type: 'guess'; text: string }
  | { type: 'giveUp' };

/** `part` holds the word, or is a piece of it. */
export type Nearness = Slip | 'part';

export interface Guess {
  /** Its number in the round, from 1. */
  item: number;
  seat: Seat;
  /** Empty for the right one, and null once it is struck. */
  text: string | null;
  /** How many marks the drawing had by then. */
  marks: number;
  /** Only ever in its author's `own`. */
  near?: Nearness;
}

export type Status = 'guessing' | 'solved' | 'out';

export interface SketchView {
  drawer: Seat;
  /** The word's characters, with `_` for each hidden letter. Null until it is picked. */
  mask: string[] | null;
  ink: Mark[];
  /** Every word has been used, and with this one the list starts afresh. */
  afresh: boolean;
  guessers: { seat: Seat; status: Status }[];
  /** The latest, without the near ones. */
  guesses: Guess[];
  rest?: Rest;
}

export interface SketchOwn {
  /** The drawer's: those to pick from, and then the one picked. A guesser's: the word, once they have found it. */
  words: { word: string; clue: string }[];
  guesses: Guess[];
}

export interface SketchReview extends Revealed {
  /** Null if the round ended before one was picked. */
  word: string | null;
  drawer: Seat;
  /** Null once it is struck. */
  ink: Mark[] | null;
  /** The quickest first. `ms` is null for those who did not find the word. */
  guessers: { seat: Seat; ms: number | null }[];
  /** Without the near ones. */
  guesses: Guess[];
  rest?: Rest;
}

export interface SketchTypes {
  settings: SketchSettings;
  move: SketchMove;
  /** To a guess. */
  reply: { correct: boolean; near?: Nearness } | null;
  view: SketchView;
  own: SketchOwn;
  review: SketchReview;
}

export const info: GameInfo<SketchSettings> = {
  id: 'sketch',
  order: 8,
  name: t.name,
  tagline: t.tagline,
  defaults: { source: 'builtin', difficulty: 'medium', rounds: 'auto', clock: 'auto', together: false },
  bests: {
    fastestGuess: { label: t.fastestGuess, better: 'lower', unit: 'ms' },
    bestDrawing: { label: t.bestDrawing, better: 'higher', unit: 'points' },
  },
  usesWords: true,
  mood: 'loud',
  nights: [{ night: 'party' }, { night: 'kids', settings: { difficulty: 'kids', clock: 'off', together: true } }],
};
