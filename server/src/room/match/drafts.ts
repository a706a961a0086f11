// What a player has typed and not sent. It is played for them when their time ends, whoever or whatever ends it.

import { type Answer, OK } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/room';
import { seatOf } from '../members/roster.ts';
import type { Match, Room } from '../state.ts';
import { contextOf, gameOf, plain, type World } from '../world.ts';
import { moverFor } from './team-play.ts';

/** Only its shape is checked, so a draft cannot be used to try answers for free. Null takes it back. */
export function keepDraft(match: Match, id: string, move: unknown, world: World): Answer {
  if (seatOf(match, id) === null) return refusals.notPlaying;
  const game = gameOf(world.games, match.game);
  const read = game.move.nullable().safeParse(move);
  if (!read.success) return refusals.badMove({ game: game.info.name });
  match.drafts ??= {};
  if (read.data === null) delete match.drafts[id];
  else match.drafts[id] = read.data;
  return OK;
}

/** Plays them as of `until` at the latest, in match time. One that the rules refuse is dropped. */
export function handInDrafts(room: Room, match: Match, until: number | null, world: World): void {
  if (!match.drafts) return;
  const drafts = Object.entries(plain(match.drafts));
  delete match.drafts;
  const game = gameOf(world.games, match.game);
  const context = contextOf(room, match, world);
  context.now = Math.min(context.now, until ?? Infinity);
  const before = plain(match.round);
  let round = before;
  for (const [id, move] of drafts) {
    const seat = seatOf(match, id);
    if (seat === null || game.isOver(round)) continue;
    const mover = match.seats[moverFor(room, match, game, seat) ?? -1];
    if (mover && mover.id !== id) continue;
    const played = game.play(round, seat, move, context);
    if (played.ok) round = played.round;
  }
  // It shares parts with the stored round, and what follows changes it in place.
  if (round !== before) match.round = structuredClone(round);
}
