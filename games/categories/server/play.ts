import {
  type Context,
  copyWith,
  type MoveAnswer,
  plainWords,
  readWriting,
  type Seat,
  writingRefusals,
} from 'parlor/game';
import * as refusals from '../generated/refusals.ts';
import type { CategoriesMove, CategoriesSettings } from '../info.ts';
import { MAX_LENGTH } from '../rules.ts';
import { beginsWith } from './answers.ts';
import { type Round, type Sheet, sheetOf } from './round.ts';

type Played = MoveAnswer<Round, null>;
type Of<Type> = Extract<CategoriesMove, { type: Type }>;

export function play(round: Round, seat: Seat, move: CategoriesMove, context: Context<CategoriesSettings>): Played {
  const sheet = sheetOf(round, seat);
  if (move.type === 'write') return write(round, sheet, move, context);
  if (move.type === 'object') return object(round, seat, move);
  if (move.type === 'favourite') return favour(round, seat, move);
  if (move.stage !== round.stage) return writingRefusals.wrongStage;
  return accepted(sheet.done ? round : withSheet(round, sheet, { done: true }));
}

function write(round: Round, sheet: Sheet, move: Of<'write'>, context: Context<CategoriesSettings>): Played {
  if (round.stage > 0) return writingRefusals.wrongStage;
  if (move.category >= round.categories.length) return refusals.noSuchCategory;
  const read = readWriting(move.text, MAX_LENGTH, context);
  if (!read.ok) return read;
  const { text } = read;
  if (text !== '' && !beginsWith(text, round.letter, context.lexicon.language)) {
    return refusals.wrongLetter({ letter: round.letter });
  }
  if (plainWords(text).length === 1) return refusals.onlyALetter;
  if (text === sheet.answers[move.category]) return accepted(round);
  return accepted(withSheet(round, sheet, { answers: sheet.answers.with(move.category, text) }));
}

function object(round: Round, seat: Seat, { item, objects }: Of<'object'>): Played {
  const group = round.groups[item];
  if (!group || group.struck) return writingRefusals.noSuchAnswer;
  if (group.category !== round.stage - 1) return writingRefusals.wrongStage;
  if (group.seats.includes(seat)) return writingRefusals.ownAnswer;
  if (group.objectors.includes(seat) === objects) return accepted(round);
  const objectors = objects ? [...group.objectors, seat] : group.objectors.filter((each) => each !== seat);
  return accepted(copyWith(round, { groups: round.groups.with(item, copyWith(group, { objectors })) }));
}

function favour(round: Round, seat: Seat, { item }: Of<'favourite'>): Played {
  const chosen = item === null ? null : round.groups[item];
  if (chosen === undefined || chosen?.struck) return writingRefusals.noSuchAnswer;
  if (round.stage === 0 || (chosen && chosen.category !== round.stage - 1)) return writingRefusals.wrongStage;
  if (chosen?.seats.includes(seat)) return writingRefusals.ownAnswer;
  const groups = round.groups.map((group) => {
    const { category, fans = [] } = group;
    if (category !== round.stage - 1 || fans.includes(seat) === (group === chosen)) return group;
    return copyWith(group, { fans: group === chosen ? [...fans, seat] : fans.filter((each) => each !== seat) });
  });
  return accepted(groups.every((group, at) => group === round.groups[at]) ? round : copyWith(round, { groups }));
}

function withSheet(round: Round, sheet: Sheet, change: Partial<Sheet>): Round {
  return copyWith(round, { sheets: round.sheets.with(round.sheets.indexOf(sheet), copyWith(sheet, change)) });
}

function accepted(round: Round): Played {
  return { ok: true, round, reply: null };
}
