import {
  type Answer,
  copyWith,
  isFiltered,
  isLetter,
  type MoveAnswer,
  markAnswer,
  nearlyRight,
  notYourTurn,
  type Seat,
} from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import type { Guess, HangmanTypes } from '../info.ts';
import { countHidden, describeGuess, POINTS_PER_LETTER, readGuess, rulesOf, uncover, WIN_MESSAGE } from '../rules.ts';
import { dodge } from './evil.ts';
import { outlookOf } from './review.ts';
import { boardOf, guesserAt, type HangmanContext, type Round, statusOf } from './round.ts';
import { nextTurn } from './turns.ts';

const SOLVE_POINTS = 50;
const POINTS_PER_MISS_LEFT = 10;

export function racePoints(missesLeft: number): number {
  return SOLVE_POINTS + missesLeft * POINTS_PER_MISS_LEFT;
}
/** Runs that uncover nothing cost nothing, and a long word has hundreds: unchecked, a race would grow to megabytes. */
const MAX_IDLE_RUNS = 10;

export function guess(
  round: Round,
  seat: Seat,
  move: { text: string; turn?: number },
  context: HangmanContext,
): MoveAnswer<Round, HangmanTypes['reply']> {
  const { settings } = context;
  if (round.stage === 'setting') return refusals.noWordYet;
  const guesser = guesserAt(round, seat);
  if (!guesser) return refusals.notGuessing;
  if (statusOf(round, guesser) !== 'playing') return refusals.finished;
  if (round.turn) {
    if (round.turn.seat !== seat) return notYourTurn;
    if ((move.turn ?? round.turn.number) !== round.turn.number) return refusals.staleTurnHangman;
  }
  const rules = rulesOf(settings, context.lexicon.language);
  const read = readMarked(move.text, round, context);
  if (!read.ok) return read;
  const { text, slip } = read;
  const board = boardOf(round, guesser);
  if (board.guesses.some((earlier) => earlier.text === text)) {
    return refusals.alreadyGuessedRepeat({ text });
  }

  const word = settings.evil ? dodge(round, board, text, context) : round.word;
  const shown = slip ? null : uncover(word, board.mask, text, rules.folding);
  const hit = shown !== null;
  const mask = shown ?? board.mask;
  const found = countHidden(board.mask) - countHidden(mask);
  if (isIdleRun({ text, hit, found }) && board.guesses.filter(isIdleRun).length >= MAX_IDLE_RUNS) {
    return refusals.alreadyGuessedShown({ text });
  }
  const solved = countHidden(mask) === 0;
  const spared = !hit && !guesser.gone && guesser.spare > 0;
  const left = hit || spared ? board.left : board.left - 1;
  const rude = !hit && text.length > 1 && isFiltered(text, context);
  const made = {
    seat,
    text,
    hit,
    found,
    left,
    at: context.now - round.began,
    ...(slip && { slip }),
    ...(rude && { rude }),
  };
  const after = copyWith(board, { mask, left, guesses: [...board.guesses, made] });
  const outlooks = [...(round.outlooks[guesser.board] ?? []), outlookOf(word, after, context)];
  const next = copyWith(round, {
    word,
    boards: round.boards.with(guesser.board, after),
    outlooks: round.outlooks.with(guesser.board, outlooks),
  });

  const earned = round.shared ? found * POINTS_PER_LETTER : solved ? racePoints(left) : 0;
  if (!guesser.gone && (earned > 0 || spared)) {
    const changes = { points: guesser.points + earned, spare: guesser.spare - Number(spared) };
    next.guessers = round.guessers.with(round.guessers.indexOf(guesser), copyWith(guesser, changes));
  }
  if (round.shared) {
    next.lapses = 0;
    next.turn = nextTurn(next, seat + 1, context);
  }
  return { ok: true, round: next, reply: { hit, found, left, message: solved ? WIN_MESSAGE : describeGuess(made) } };
}

/** A try at a list's word is marked: whatever is right stands for the word on the board. */
function readMarked(
  typed: string,
  round: Round,
  { settings, lexicon }: HangmanContext,
): Answer<Pick<Guess, 'text' | 'slip'>> {
  const rules = rulesOf(settings, lexicon.language);
  const read = readGuess(typed, round, rules);
  const lettersOf = (text: string): string => [...rules.folding.plain(text)].filter(isLetter).join('');
  if (!round.question || lettersOf(typed).length < 2 || lettersOf(typed) === lettersOf(round.word)) return read;
  const { is, slip } = markAnswer(typed, round.question, lexicon.language, settings);
  if (is === 'right') return { ok: true, text: rules.folding.fold(round.word) };
  if (!slip) return read;
  // A try that does not fill the blanks costs nothing, so it earns no hint at the letters.
  if (!read.ok) return slip === 'letter' ? read : nearlyRight({ slip });
  return read.text.length < round.word.length ? read : { ...read, slip };
}

function isIdleRun({ text, hit, found }: Pick<Guess, 'text' | 'hit' | 'found'>): boolean {
  return hit && found === 0 && text.length > 1;
}

/** A racer simply drops out. Anyone whom the others would wait for is replaced by a bot. */
export function leave(round: Round, seat: Seat): 'bot' | 'out' {
  const setting = round.stage === 'setting';
  if (seat === round.setter) {
    round.setterMishap = { seat, kind: setting ? 'replaced' : 'left' };
    return setting ? 'bot' : 'out';
  }
  const guesser = guesserAt(round, seat);
  if (guesser) Object.assign(guesser, { gone: true, points: 0 });
  else round.absent.push(seat);
  if (round.shared) return 'bot';
  if (guesser) {
    const board = boardOf(round, guesser);
    Object.assign(board, { mask: round.shape, guesses: [], left: board.allowed });
    round.outlooks[guesser.board] = [];
  }
  return 'out';
}
