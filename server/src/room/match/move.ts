// A move is what a server does most, so it takes no draft: the game returns the next round.

import { copyWith } from '@parlor/shared/copy';
import type { Action } from '@parlor/shared/protocol';
import * as refusals from '@parlor/shared/refusals/room';
import * as teamRefusals from '@parlor/shared/refusals/teams';
import { seatOf } from '../members/roster.ts';
import { type Room, shownMatch } from '../state.ts';
import { contextOf, gameOf, type Reduced, type World } from '../world.ts';
import { NO_MATCH, notInPlay, STALE_ROUND } from './controls.ts';
import { moverFor } from './team-play.ts';

type Move = Extract<Action, { type: 'move' }>;

export function playMove(room: Room, id: string, action: Move, world: World): Reduced<{ reply: unknown }> {
  const match = shownMatch(room);
  if (!match) return { room, answer: NO_MATCH };
  const refusal = action.round === room.round ? notInPlay(match) : STALE_ROUND;
  if (refusal) return { room, answer: refusal };
  if (match.clock.pausedAt !== null) return { room, answer: refusals.paused };
  const seat = seatOf(match, id);
  if (seat === null) return { room, answer: refusals.notPlaying };
  const game = gameOf(world.games, match.game);
  const mover = match.seats[moverFor(room, match, game, seat) ?? -1];
  if (mover && mover.id !== id) return { room, answer: teamRefusals.teammatesTurn({ name: mover.name }) };
  const move = game.move.safeParse(action.move);
  if (!move.success) return { room, answer: refusals.badMove({ game: game.info.name }) };

  const played = game.play(match.round, seat, move.data, contextOf(room, match, world));
  if (!played.ok) return { room, answer: played };
  const next = copyWith(room, { match: copyWith(match, { round: played.round }) });
  return { room: next, answer: { ok: true, reply: played.reply } };
}
