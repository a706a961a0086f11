// Views in two layers, since most changes touch the game's own alone: the frame around it is then not even rebuilt.

import { diff, type Patch } from '@parlor/shared/patch';
import type { RoomView, YouView } from '@parlor/shared/room';

export interface Views {
  /** With null for `match.view`, which is `game`. */
  room: RoomView;
  game: unknown;
  /** With null for `own`. */
  you: YouView | null;
  own: unknown;
}

const GAME_PATH = ['match', 'view'];
const OWN_PATH = ['own'];

export function whole({ room, game, you, own }: Views): { room: RoomView; you: YouView | null } {
  return { room: { ...room, match: room.match && { ...room.match, view: game } }, you: you && { ...you, own } };
}

export function roomPatch(before: Views, after: Views): Patch {
  const game = after.room.match ? diff(before.game, after.game, GAME_PATH) : [];
  return before.room === after.room ? game : [...diff(before.room, after.room), ...game];
}

export function youPatch(before: Views, after: Views): Patch {
  const own = diff(before.own, after.own, OWN_PATH);
  return before.you === after.you ? own : [...diff(before.you, after.you), ...own];
}
