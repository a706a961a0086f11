import { clockSetting, clueSetting, difficultySetting, type ZodType, z } from 'parlor/game';
import type { HangmanMove, HangmanSettings } from '../info.ts';
import { MAX_ROUNDS } from '../rules.ts';

const ROUNDS_ERROR = `A match has 1 to ${MAX_ROUNDS} words.`;
// Well above the longest word, so that the rules get to say what is wrong with a long one.
const MAX_TYPED = 300;

export const settingsSchema: ZodType<HangmanSettings> = z
  .strictObject({
    rules: z.enum(['classic', 'fragments'], 'The rules are "classic" or "fragments".'),
    mode: z.enum(['race', 'turns'], 'The mode is "race" or "turns".'),
    caseSensitive: z.boolean('Case sensitivity is true or false.'),
    accentsCount: z.boolean('Whether accents count is true or false.').optional(),
    articleOptional: z.boolean('Whether the article may be left out is true or false.').optional(),
    source: z.enum(['builtin', 'list', 'player'], 'Words come from "builtin", "list" or "player".'),
    difficulty: difficultySetting,
    together: z.boolean('Together is true or false.').optional(),
    rounds: z.int(ROUNDS_ERROR).min(1, ROUNDS_ERROR).max(MAX_ROUNDS, ROUNDS_ERROR),
    clues: clueSetting,
    evil: z.boolean('Evil is true or false.'),
    picture: z.enum(['gallows', 'balloons'], 'The picture is "gallows" or "balloons".'),
    roundClock: clockSetting(15, 600),
    turnClock: clockSetting(5, 120),
    setterClock: clockSetting(15, 300),
  })
  .refine(
    ({ evil, rules, mode, source }) => !evil || (rules === 'classic' && mode === 'turns' && source !== 'player'),
    'Evil Hangman needs Classic rules, Turns, and words that no player sets.',
  )
  .refine(
    ({ together, source }) => !together || source !== 'player',
    'Playing together needs words that no player sets.',
  );

export const moveSchema: ZodType<HangmanMove> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('guess'), text: z.string().max(MAX_TYPED), turn: z.int().optional() }),
  z.object({ type: z.literal('set'), word: z.string().max(MAX_TYPED), confirm: z.boolean().optional() }),
]);
