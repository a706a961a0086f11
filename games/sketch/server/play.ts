import {
  type Context,
  copyWith,
  isFiltered,
  type MoveAnswer,
  plainWords,
  type Seat,
  visibleText,
  writingRefusals,
} from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import type { Guess, SketchMove, SketchSettings, SketchTypes } from '../info.ts';
import { withMarks } from '../ink.ts';
import { GUESSES, MAX_GUESS } from '../rules.ts';
import { type Guesser, guesserAt, type Round, secretOf } from './round.ts';
import { judge } from './words.ts';

type Played = MoveAnswer<Round, SketchTypes['reply']>;

export function play(round: Round, seat: Seat, move: SketchMove, context: Context<SketchSettings>): Played {
  if (move.type === 'pick' || move.type === 'draw') {
    if (seat !== round.drawer) return refusals.notTheDrawer;
    if (move.type === 'pick') return pick(round, move.choice);
    if (!round.drawing || round.stopped) return writingRefusals.wrongStage;
    const ink = withMarks(round.ink, move.marks);
    return ink ? { ok: true, round: copyWith(round, { ink }), reply: null } : refusals.outOfInk;
  }
  const guesser = guesserAt(round, seat);
  if (!guesser) return refusals.drawerGuesses;
  if (!round.drawing) return writingRefusals.wrongStage;
  if (guesser.status !== 'guessing') return refusals.doneGuessing;
  if (move.type === 'guess') return guess(round, guesser, visibleText(move.text), context);
  return { ok: true, round: withGuesser(round, guesser, { status: 'out' }), reply: null };
}

function pick(round: Round, choice: number): Played {
  if (round.picked) return writingRefusals.wrongStage;
  const question = round.choices[choice];
  if (!question) return refusals.noSuchChoice;
  const choices = round.choices.length === 1 ? round.choices : [question];
  return { ok: true, round: copyWith(round, { choices, picked: true }), reply: null };
}

function guess(round: Round, guesser: Guesser, text: string, context: Context<SketchSettings>): Played {
  if (text.length > MAX_GUESS) return writingRefusals.textTooLong({ max: MAX_GUESS });
  if (plainWords(text) === '') return refusals.emptyGuess;
  const { seat } = guesser;
  const earlier = round.guesses.filter((each) => each.seat === seat);
  if (earlier.some((each) => each.text?.toLowerCase() === text.toLowerCase())) return refusals.alreadyGuessedSketch;
  const verdict = judge(text, secretOf(round), context);
  // Only a wrong guess is shown to others.
  if (verdict === 'wrong' && isFiltered(text, context)) return writingRefusals.rudeText;

  const correct = verdict === 'right';
  const near = !correct && verdict !== 'wrong' && { near: verdict };
  // A near one takes the number before it, since a gap would tell of it.
  const item = (round.guesses.at(-1)?.item ?? 0) + (near ? 0 : 1);
  const made: Guess = { item, seat, text: correct ? '' : text, marks: round.ink.length, ...near };
  let next = copyWith(round, { guesses: [...round.guesses, made] });
  if (correct) next = withGuesser(next, guesser, { status: 'solved', ms: context.now - (round.drawing?.since ?? 0) });
  else if (earlier.length + 1 >= GUESSES) next = withGuesser(next, guesser, { status: 'out' });
  return { ok: true, round: next, reply: { correct, ...near } };
}

function withGuesser(round: Round, guesser: Guesser, change: Partial<Guesser>): Round {
  return copyWith(round, { guessers: round.guessers.with(round.guessers.indexOf(guesser), copyWith(guesser, change)) });
}
