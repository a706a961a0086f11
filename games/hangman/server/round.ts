// A round's stored state, and what may be seen of it.

import { type Context, MASK, type Question, type RoundClue, type Seat, shownClue } from 'parlor/game';
import type {
  Board,
  Guess,
  HangmanOwn,
  HangmanSettings,
  HangmanView,
  Outlook,
  Progress,
  SetterMishap,
  Status,
  Turn,
} from '../info.ts';
import { countHidden } from '../rules.ts';

export type HangmanContext = Context<HangmanSettings>;

/** Stands in for a wrong guess that the rude filter caught, so that guesses are no way to chat. */
export const HUSHED: string = MASK.repeat(3);

export interface StoredBoard extends Board {
  guesses: (Guess & { rude?: true })[];
}

export interface Guesser {
  seat: Seat;
  bot: boolean;
  /** An index into `boards`. */
  board: number;
  /** Walked out. At a shared gallows a bot guesses on. */
  gone: boolean;
  spare: number;
  points: number;
}

export interface Round {
  stage: HangmanView['stage'];
  shared: boolean;
  /** While `setting`, a reserve in case no word comes. In an evil round, any one of the family. */
  word: string;
  /** As it was listed or set, where `word` has its ß or œ written out. */
  spelling?: string;
  clue?: RoundClue;
  /** From a list, unless the round is evil. */
  question?: Question;
  /** Words that an evil round must not end on, since the room has had them. */
  spent: string[];
  afresh: boolean;
  setter: Seat | null;
  setterMishap?: SetterMishap;
  known: boolean;
  /** Who guesses first in Turns, or else the next seat up. */
  opener: Seat;
  /** Players who walked out before guessing began. */
  absent: Seat[];
  shape: string;
  keys: string;
  began: number;
  guessers: Guesser[];
  boards: StoredBoard[];
  /** For each board, one after each guess. These would be hints, so they stay out of the boards. */
  outlooks: Outlook[][];
  turn: Turn | null;
  /** Turns in a row that ran out. */
  lapses: number;
}

export function guesserAt(round: Round, seat: Seat): Guesser | undefined {
  return round.guessers.find((guesser) => guesser.seat === seat);
}

export function boardOf(round: Round, guesser: Guesser): StoredBoard {
  return round.boards[guesser.board] as StoredBoard;
}

export function statusOf(round: Round, guesser: Guesser): Status {
  const { mask, left } = boardOf(round, guesser);
  if (countHidden(mask) === 0) return 'solved';
  if (left === 0) return 'hanged';
  return guesser.gone && !round.shared ? 'left' : 'playing';
}

export function isFinished(round: Round, seat: Seat): boolean {
  const guesser = guesserAt(round, seat);
  return guesser ? statusOf(round, guesser) !== 'playing' : round.stage === 'guessing';
}

export function isOver(round: Round): boolean {
  return round.stage === 'guessing' && round.guessers.every((guesser) => statusOf(round, guesser) !== 'playing');
}

export function progressOf(round: Round): Progress[] {
  return round.guessers.map((guesser) => {
    const { mask, allowed, left } = boardOf(round, guesser);
    const { seat, spare, points } = guesser;
    const progress = {
      seat,
      status: statusOf(round, guesser),
      hidden: countHidden(mask),
      allowed,
      left,
      spare,
      points,
    };
    return round.shared && guesser.gone ? { ...progress, replaced: true } : progress;
  });
}

function forAll({ rude, ...guess }: StoredBoard['guesses'][number]): Guess {
  return rude ? { ...guess, text: HUSHED } : guess;
}

function hasMiss(board: Board | null | undefined): boolean {
  return board?.guesses.some(({ hit }) => !hit) ?? false;
}

export function view(round: Round): HangmanView {
  const { stage, setter, setterMishap, turn, shape, keys, afresh } = round;
  const board = round.shared ? round.boards[0] : undefined;
  const table = board ? { ...board, guesses: board.guesses.map(forAll) } : null;
  const people = round.guessers.filter((guesser) => !guesser.bot);
  const hurry = people.length > 0 && people.every((guesser) => statusOf(round, guesser) !== 'playing');
  return {
    stage,
    setter,
    turn,
    shape,
    keys,
    progress: progressOf(round),
    table,
    afresh,
    hurry,
    ...shownClue(round.clue, hasMiss(board)),
    ...(setterMishap && { setterMishap }),
  };
}

export function own(round: Round, seat: Seat): HangmanOwn {
  const racer = round.shared ? undefined : guesserAt(round, seat);
  const board = racer ? boardOf(round, racer) : null;
  return {
    board,
    ...(round.clue?.afterMiss && shownClue(round.clue, hasMiss(board))),
    word: round.stage === 'guessing' && round.setter === seat ? round.word : null,
  };
}
