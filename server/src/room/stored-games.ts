// A stored room may hold a game that has since changed its format, or that the operator has taken off the server.

import { OK } from '@parlor/shared/answer';
import type { Game } from '../game/game.ts';
import { voidMatch } from './match/match.ts';
import type { Room } from './state.ts';
import { withDraft } from './world.ts';

/** The same room, if there is nothing to do. */
export function withTodaysGames(stored: Room, games: readonly Game[]): Room {
  return games.reduce(migrateGame, withoutMissingGames(stored, games));
}

/** For a new room, which needs none of the migrations so far. */
export function migrationCounts(games: readonly Game[]): Pick<Room, 'gameMigrations'> {
  const counts = games.flatMap(({ info, migrations = [] }) =>
    migrations.length > 0 ? [[info.id, migrations.length]] : [],
  );
  return counts.length > 0 ? { gameMigrations: Object.fromEntries(counts) } : {};
}

function migrateGame(stored: Room, { info: { id }, migrations = [] }: Game): Room {
  const done = stored.gameMigrations?.[id] ?? 0;
  if (done > migrations.length) throw new Error(`A room holds ${id} in a newer format. Upgrade the game.`);
  if (done === migrations.length) return stored;
  const room = structuredClone(stored);
  const match = room.match?.game === id ? room.match : null;
  for (const { settings, round, memory } of migrations.slice(done)) {
    const choices = [...(room.night?.games ?? []).filter(({ game }) => game === id), ...(match ? [match] : [])];
    for (const choice of settings ? choices : []) choice.settings = settings?.(choice.settings as never) as object;
    if (settings && room.settings[id]) room.settings[id] = settings(room.settings[id] as never);
    if (round && match?.phase === 'playing') match.round = round(match.round as never);
    if (memory && Object.hasOwn(room.memory, id)) room.memory[id] = memory(room.memory[id] as never);
  }
  return { ...room, gameMigrations: { ...room.gameMigrations, [id]: migrations.length } };
}

/** A match of one is called off, and a night goes on without it. */
function withoutMissingGames(stored: Room, games: readonly Game[]): Room {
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
