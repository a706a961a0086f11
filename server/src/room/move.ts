// A move is what a server does most, so it makes no draft.

import { refuse } from '@parlor/shared/answer';
import { copyWith } from '@parlor/shared/copy';
import type { Action } from '@parlor/shared/protocol';
import { NO_MATCH, notInPlay, STALE_ROUND } from './controls.ts';
import { seatOf } from './roster.ts';
import type { Step } from './step.ts';
import { contextOf, gameOf } from './world.ts';

const ROUND = ['match', 'round'];
const PAUSED = refuse('paused', 'The game is paused.');
const WATCHING = refuse('not-playing', 'You are watching this round.');

export function moveStep(id: string, action: Extract<Action, { type: 'move' }>): Step<{ reply?: unknown }> {
  return (room, world, edits) => {
    const { match } = room;
    if (!match) return [NO_MATCH, room];
    const refusal = action.round === room.round ? notInPlay(match) : STALE_ROUND;
    if (refusal) return [refusal, room];
    if (match.clock.pausedAt !== null) return [PAUSED, room];
    const seat = seatOf(match, id);
    if (seat === null) return [WATCHING, room];
    const game = gameOf(world.games, match.game);
    const move = game.move.safeParse(action.move);
    if (!move.success) return [refuse('bad-move', `That is not a move in ${game.info.name}.`), room];

    const answer = game.play(match.round, seat, move.data, contextOf(room, match, world));
    if (!answer.ok) return [answer, room];
    const { round, reply } = answer;
    edits.push([ROUND, round]);
    return [{ ok: true, reply }, copyWith(room, { match: copyWith(match, { round }) })];
  };
}
