// A room's views in one piece, as a snapshot gives them.

import { roomView, youView } from '@parlor/server/conformance/table';
import type { Game } from '@parlor/server/game/game';
import type { Room } from '@parlor/server/room/state';
import { restrictedFrame, restrictedGame, restrictionOf } from '@parlor/server/room/views/restricted-view';
import { gameView, roomFrame } from '@parlor/server/room/views/view';
import { whole } from '@parlor/server/sync/view-diff';

export { roomView, youView };

/** What one connection is sent. */
export function viewFor(room: Room, id: string, games: readonly Game[], isTv = false) {
  const restriction = restrictionOf(room, id, isTv, games);
  if (!restriction) return roomView(room, games);
  const frame = restrictedFrame(roomFrame(room, games), restriction, games);
  const game = restrictedGame(room, gameView(room, games), restriction, games);
  return whole({ room: frame, game, you: null, own: null }).room;
}
