// The part of `parlor/game` that both the rules and the screens can use, and all that the page has of it.

export * as figures from '@parlor/shared/messages/figures';
export * as common from '@parlor/shared/messages/games';
export * as writing from '@parlor/shared/messages/writing';
export { notYourTurn } from '@parlor/shared/refusals/games';
export { nearlyRight } from '@parlor/shared/refusals/marking';
export * as writingRefusals from '@parlor/shared/refusals/writing';
export { type Answer, OK, type Refusal } from '../answer.ts';
export type { Step } from '../challenge.ts';
export type { MarkedRound } from '../class-report.ts';
export { copyWith } from '../copy.ts';
export type {
  Best,
  BotLevel,
  ClockRange,
  ClockSetting,
  GameInfo,
  GameTypes,
  Highlight,
  Outcome,
  Rest,
  Score,
  Seat,
  Share,
  Written,
} from '../game.ts';
export { withName } from '../game.ts';
export { DEFAULT_LANGUAGE, isLanguage, LANGUAGE_NAMES, LANGUAGES, type Language } from '../language.ts';
export { nameKey, visibleText } from '../name.ts';
export { MAX_PLAYERS, type MatchClock, type MatchView, type SeatView } from '../room.ts';
export { averageOf } from '../teams.ts';
export * as wording from '../wording.ts';
export { formatList, formatNumber } from '../wording.ts';
export { ALPHABETS } from './alphabets.ts';
export { ANSWER_MS, planCallouts } from './callouts.ts';
export { type ClueSettings, type Difficulty, hasClues, type Revealed } from './clues.ts';
export { plainForm, writtenForms } from './entry.ts';
export { type Folding, foldingOf } from './folding.ts';
export { formsOf } from './inflections.ts';
export { capital, compose, isLetter, isLetterCode, isMarkCode } from './letters.ts';
export { type MarkingSettings, markAnswer, type Question, type Slip, type Verdict } from './marking.ts';
export { isMasked, MASK } from './mask.ts';
