// What `import … from 'parlor/game'` gives a game's rules. docs/adding-a-game.md is its tour.

export * from '@parlor/shared/games/kit';
export { type ZodType, z } from 'zod';
export { checkGame, openTable } from './conformance/index.ts';
export { garbled, type Profile } from './conformance/random-play.ts';
export type { Table } from './conformance/table.ts';
export type { GameAction } from './game/actions.ts';
export { type AllDayDeal, type ChallengeRules, clockAsRaced, roughly } from './game/challenge.ts';
export { clockMs, clockSetting } from './game/clock-setting.ts';
export {
  clueSetting,
  difficultySetting,
  questionFor,
  questionIn,
  questionOf,
  type RoundClue,
  revealed,
  roundClue,
  shownClue,
  synonymsOf,
} from './game/clues.ts';
export type { Command, CommandTools } from './game/command.ts';
export { type Content, contentOf } from './game/content.ts';
export { defineGame } from './game/define.ts';
export { type Filter, isFiltered, masksFor } from './game/filter.ts';
export type { Bot, Context, Finish, Game, MoveAnswer, Player, Setup, Sight, Suggested } from './game/game.ts';
export { ANY_LINE_UP } from './game/game.ts';
export { perFolding, perList } from './game/list-cache.ts';
export { leadersOf, type Privacy, type Reader, withUnnamed } from './game/privacy.ts';
export type { Random } from './game/random.ts';
export { outcomeAmong, pooled } from './game/top-score.ts';
export {
  type DrawMemory,
  drawWord,
  entriesFor,
  findAtRandom,
  lastDrawn,
  type Pool,
  swapLastDraw,
  tooRecent,
} from './game/word-draw.ts';
export {
  itemFields,
  joinWords,
  MAX_TYPED,
  plainWords,
  readWriting,
  strikeAction,
  voteAction,
  withoutArticle,
  writingKey,
} from './game/writing.ts';
export { UserError } from './user-error.ts';
export { COMMON, type Lexicon, type Trie } from './words/lexicon.ts';
