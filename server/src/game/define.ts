import type { GameTypes } from '@parlor/shared/game';
import { OVERALL } from '@parlor/shared/records';
import { z } from 'zod';
import type { Game } from './game.ts';

const method = z.custom((value) => typeof value === 'function', 'must be a function');
const schema = z.object({ safeParse: method }, 'must be a zod schema');
const methods = (...names: string[]) => z.object(Object.fromEntries(names.map((name) => [name, method])));

const CORE = methods('rounds', 'deal', 'roundMs', 'play', 'isOver', 'view', 'own', 'finish').extend({
  info: z.object({
    id: z
      .string()
      .regex(/^[a-z][a-z\d]{1,23}$/, 'must be 2 to 24 of a-z and 0-9, from a letter')
      .refine((id) => id !== OVERALL && !(id in {}), 'is reserved'),
    name: z.string().min(1),
    tagline: z.string(),
    defaults: z.object({}),
    bests: z.object({}),
  }),
  settings: schema,
  move: schema,
  bot: methods('pause', 'move'),
  lineUp: methods('check', 'maxPlayers', 'extraBots', 'isCooperative').optional(),
  sharedSeats: methods('turnsTaken').optional(),
  race: methods('isOn', 'join').optional(),
  progress: methods('isFinished', 'leave').optional(),
  turns: methods('deadline', 'expire', 'extend').optional(),
  stages: methods('current', 'advance').optional(),
  suggestions: methods('usedIn').optional(),
  highlights: method.optional(),
  wordList: methods('whyUnfit', 'markOf').optional(),
  challenge: methods('alone', 'daily', 'dealOf', 'replay', 'runOf').optional(),
  actions: z
    .record(z.string(), methods('inPlay').extend({ by: z.enum(['host', 'spectator']), fields: schema }))
    .optional(),
});

/** Gives a game its types. The default export of its `server/index.ts`. */
export function defineGame<T extends GameTypes, Round, Memory = null>(
  game: Game<T, Round, Memory>,
): Game<T, Round, Memory> {
  return game;
}

/** For what the type checker would have caught, in a game that was written without it. */
export function whyMalformed(game: Game): string | null {
  const [issue] = CORE.safeParse(game).error?.issues ?? [];
  if (issue) return `${issue.path.join('.') || 'its default export'}: ${issue.message}.`;
  const [unfit] = game.settings.safeParse(game.info.defaults).error?.issues ?? [];
  return unfit ? `its default settings are not valid: ${[...unfit.path, unfit.message].join(': ')}` : null;
}
