// The shape of everything that a socket may send. Whether it is allowed is the room's business.

import { type Answer, refuse } from '@parlor/shared/answer';
import { BOT_LEVELS } from '@parlor/shared/game';
import { LANGUAGES } from '@parlor/shared/language';
import {
  type Command,
  type CreateRequest,
  type Emoji,
  type Handshake,
  type JoinRequest,
  REACTIONS,
  type RoomCommand,
} from '@parlor/shared/protocol';
import * as refusals from '@parlor/shared/refusals/server';
import { MAX_LOOK, MAX_NIGHT_GAMES } from '@parlor/shared/room';
import { TEAMS } from '@parlor/shared/teams';
import { type ZodType, z } from 'zod';
import { isRoomCommand } from '../room/commands.ts';

const MAX_DEPTH = 8;

const id = z.string().min(1).max(64);
const member = id;
const name = z.string().max(1000);
const look = z.int().min(0).max(MAX_LOOK);
const round = z.int().min(0);
const gameRequest = { game: z.string().max(64), settings: z.record(z.string(), z.unknown()).optional() };
const flag = z.boolean();

function action<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ id, type: z.literal(type), ...shape });
}

const roomCommand: ZodType<RoomCommand> = z.discriminatedUnion('type', [
  action('move', { round, move: z.unknown() }),
  action('draft', { round, move: z.unknown() }),
  action('setPlaying', { playing: flag }),
  action('setName', { name }),
  action('setLook', { look }),
  action('suggest', { game: id, text: name }),
  action('withdrawSuggestion', { game: id, text: name }),
  action('ready', {}),
  action('leave', {}),
  action('choose', gameRequest),
  action('planNight', { games: z.array(z.object(gameRequest)).max(MAX_NIGHT_GAMES) }),
  action('setTeams', {
    count: z
      .int()
      .min(0)
      .max(TEAMS.length)
      .refine((count) => count !== 1, 'must be 0, or at least 2'),
  }),
  action('moveToTeam', { member, team: z.int().min(0) }),
  action('addBot', { level: z.enum(BOT_LEVELS).optional() }),
  action('removeBot', { member }),
  action('start', { explain: flag.optional() }),
  action('endNight', {}),
  action('lobby', {}),
  action('pause', {}),
  action('resume', {}),
  action('skip', { round }),
  action('addTime', { round, seconds: z.int().min(1).max(600) }),
  action('endStage', { round, stage: z.int().min(0) }),
  action('endRound', { round }),
  action('abandonRound', { round }),
  action('endMatch', { round }),
  action('setOptions', {
    options: z
      .strictObject({
        locked: flag,
        approval: flag,
        filter: flag,
        reactions: flag,
        hideCode: flag,
        waitForHost: flag,
        private: flag,
        listed: flag,
        generatedNames: flag,
        language: z.enum(LANGUAGES),
      })
      .partial(),
  }),
  action('remove', { member }),
  action('rename', { member, name }),
  action('handOver', { member }),
  action('setHandicap', {
    member,
    handicap: z.record(id, z.int().min(0)),
  }),
  action('turnAway', { member }),
  action('unban', { member }),
  action('admit', { member, allow: flag }),
]);

/** The room checks the rest against what the game has declared. */
const gameCommand = z.looseObject({ id, type: id, round });

export function commandSchema(payload: unknown): ZodType<Command> {
  const { type, round } = Object(payload);
  return typeof type !== 'string' || round === undefined || isRoomCommand({ type }) ? roomCommand : gameCommand;
}

export const createSchema: ZodType<CreateRequest> = z.object({ language: z.enum(LANGUAGES).optional() });

export const joinSchema: ZodType<JoinRequest> = z.object({
  code: z.string().max(2000),
  as: z.enum(['player', 'watcher', 'tv']),
  name: name.optional(),
  look: look.optional(),
  guestToken: z.string().max(128).optional(),
  tab: id.optional(),
  attempt: z.int().min(0).optional(),
  resume: flag.optional(),
});

export const reactSchema: ZodType<{ emoji: Emoji }> = z.object({ emoji: z.enum(REACTIONS) });

export const handshakeSchema: ZodType<Handshake> = z.object({
  protocol: z.int(),
  token: z.string().regex(/^[\w-]{20,128}$/, 'must be 20 to 128 letters, digits, "-" or "_"'),
});

export function readRequest<T>(schema: ZodType<T>, payload: unknown): Answer<{ request: T }> {
  if (isTooDeep(payload, MAX_DEPTH)) return refuse('bad-request', `A request may nest at most ${MAX_DEPTH} levels.`);
  const parsed = schema.safeParse(payload);
  if (parsed.success) return { ok: true, request: parsed.data };
  const [issue] = parsed.error.issues;
  const cause = `${issue?.path.join('.') || 'request'}: ${issue?.message}`.slice(0, 300);
  return refusals.badRequestEvent({ cause });
}

function isTooDeep(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  return levels === 0 || Object.values(value).some((inner) => isTooDeep(inner, levels - 1));
}
