import { compose, type Player, type Question, type Random, type Seat } from 'parlor/game';
import type { Guess, Mark, SketchOwn, SketchView, Status } from '../info.ts';

export interface Guesser {
  seat: Seat;
  bot: boolean;
  status: Status;
  /** From the start of the drawing to their right guess. */
  ms: number | null;
  /** Walked out. */
  gone?: true;
}

export interface Round {
  drawer: Seat;
  /** Only the one picked, once it is. */
  choices: Question[];
  picked: boolean;
  afresh: boolean;
  /** Null while the drawer picks. */
  drawing: Drawing | null;
  ink: Mark[];
  guessers: Guesser[];
  guesses: Guess[];
  /** Why the drawer draws no more. */
  stopped: 'left' | 'idle' | 'struck' | null;
}

export interface Drawing {
  since: number;
  /** The time over which the points fall, whether or not there is a clock. */
  ms: number;
  mask: string[];
  /** The letters still to be shown, the earliest first. */
  hints: { at: number; place: number }[];
  /** A drawer who has made no mark by then is taken to be away. */
  idleAt: number | null;
}

const LETTER = /[\p{L}\p{N}]/u;
/** The part of the time in which letters are shown. */
const HINTS = { from: 0.35, to: 0.85 };
const IDLE_MS = 30_000;
const SHOWN_GUESSES = 12;

export function newGuesser({ seat, bot }: Player): Guesser {
  return { seat, bot, status: 'guessing', ms: null };
}

export function guesserAt({ guessers }: Round, seat: Seat): Guesser | undefined {
  return guessers.find((guesser) => guesser.seat === seat);
}

export function secretOf({ choices }: Round): Question {
  return choices[0] as Question;
}

export function charactersOf(word: string): string[] {
  return compose(word).match(/\P{M}\p{M}*/gu) ?? [];
}

/** Fewer than half of the letters are ever shown. */
export function beginDrawing(word: string, now: number, ms: number, timed: boolean, random: Random): Drawing {
  const characters = charactersOf(word);
  const letters = [...characters.keys()].filter((place) => LETTER.test(characters[place] as string));
  const places = random.shuffled(letters).slice(0, Math.floor((letters.length - 1) / 2));
  const share = (nth: number): number => HINTS.from + ((HINTS.to - HINTS.from) * (nth + 0.5)) / places.length;
  return {
    since: now,
    ms,
    mask: characters.map((character, place) => (letters.includes(place) ? '_' : character)),
    hints: places.map((place, nth) => ({ at: now + Math.round(ms * share(nth)), place })),
    idleAt: timed ? now + IDLE_MS : null,
  };
}

export function nextDeadline({ drawing, ink }: Round): number | null {
  const at = Math.min(drawing?.hints[0]?.at ?? Infinity, (ink.length === 0 && drawing?.idleAt) || Infinity);
  return at === Infinity ? null : at;
}

export function meetDeadlines(round: Round, now: number): void {
  const { drawing } = round;
  if (!drawing) return;
  const characters = charactersOf(secretOf(round).word);
  for (const { at, place } of drawing.hints) if (at <= now) drawing.mask[place] = characters[place] as string;
  drawing.hints = drawing.hints.filter(({ at }) => at > now);
  if (round.ink.length === 0 && drawing.idleAt !== null && drawing.idleAt <= now) {
    drawing.idleAt = null;
    round.stopped ??= 'idle';
  }
}

/** Nobody waits for a bot, nor for a picture that will not come. */
export function isOver({ drawing, picked, stopped, ink, guessers }: Round): boolean {
  if (stopped && ink.length === 0) return true;
  return drawing ? guessers.every(({ bot, status }) => bot || status !== 'guessing') : picked;
}

export function isFinished(round: Round, seat: Seat): boolean {
  if (seat === round.drawer) return round.drawing ? round.ink.length > 0 : round.picked;
  return guesserAt(round, seat)?.status !== 'guessing';
}

export function view({ drawer, drawing, ink, afresh, guessers, guesses }: Round): SketchView {
  return {
    drawer,
    mask: drawing?.mask ?? null,
    ink,
    afresh,
    guessers: guessers.filter(({ gone }) => !gone).map(({ seat, status }) => ({ seat, status })),
    guesses: guesses.filter(({ near }) => !near).slice(-SHOWN_GUESSES),
  };
}

export function own(round: Round, seat: Seat): SketchOwn {
  const knows = seat === round.drawer || guesserAt(round, seat)?.status === 'solved';
  return {
    words: knows ? round.choices.map(({ word, clue }) => ({ word, clue })) : [],
    guesses: round.guesses.filter((guess) => guess.seat === seat),
  };
}
