// A room may outlive a game that the operator has taken off the server.

import { OK } from '@parlor/shared/answer';
import type { Game } from '../game/game.ts';
import { voidMatch } from './match/match.ts';
import type { Room } from './state.ts';
import { withDraft } from './world.ts';

/** The same room if it names none. Otherwise a match of one is called off, and a night goes on without it. */
export function withoutMissingGames(stored: Room, games: readonly Game[]): Room {
  const isMissing = ({ game }: { game: string }): boolean => !games.some(({ info }) => info.id === game);
  const { match, night } = stored;
  if (![stored, match ?? stored, ...(night?.games ?? [])].some(isMissing)) return stored;
  return withDraft(stored, (room) => {
    if (isMissing(stored)) room.game = games[0]?.info.id ?? '';
    if (match && isMissing(match)) voidMatch(room);
    if (!night || !room.night) return OK;
    const kept = night.games.filter((each) => !isMissing(each));
    const played = night.games.slice(0, night.played).filter((each) => !isMissing(each)).length;
    // The points of a missing game stay on the table, but the night cannot be retold game by game.
    const history = played < night.played ? [] : night.history;
    room.night = kept.length > 0 ? { ...night, games: kept, played, history } : null;
    return OK;
  }).room;
}
