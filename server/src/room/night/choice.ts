// What the room will play next: one game, or a night of them.

import { type Answer, OK, refuse } from '@parlor/shared/answer';
import type { GameRequest } from '@parlor/shared/protocol';
import * as refusals from '@parlor/shared/refusals/room';
import type { GameChoice } from '@parlor/shared/room';
import type { Game } from '../../game/game.ts';
import type { Room } from '../state.ts';
import { gameOf, plain, type World } from '../world.ts';

export function nextChoice({ night, game, settings }: Room, games: readonly Game[]): GameChoice {
  const planned = night?.games[night.played % night.games.length];
  return planned ?? { game, settings: settings[game] ?? gameOf(games, game).info.defaults };
}

export function chooseGame(room: Room, request: GameRequest, world: World): Answer {
  const read = readChoice(request, plain(room.settings), world);
  if (!read.ok) return read;
  room.game = read.choice.game;
  room.settings[room.game] = read.choice.settings;
  room.night = null;
  return OK;
}

export function planNight(room: Room, requests: GameRequest[], world: World): Answer {
  const games: GameChoice[] = [];
  for (const request of requests) {
    const read = readChoice(request, {}, world);
    if (!read.ok) return read;
    games.push(read.choice);
  }
  // Changing only what is still to come keeps the scoreboard.
  const night = plain(room.night);
  const done = night && night.played < night.games.length ? night.games.slice(0, night.played) : null;
  const goesOn = done && games.length > done.length && done.every((each, index) => each.game === games[index]?.game);
  if (night && goesOn) room.night = { ...night, games };
  else room.night = games.length > 0 ? { games, played: 0, standings: [], history: [] } : null;
  return OK;
}

export function readChoice(
  request: GameRequest,
  known: Room['settings'],
  world: Pick<World, 'games'>,
): Answer<{ choice: GameChoice }> {
  const game = world.games.find((each) => each.info.id === request.game);
  if (!game) {
    return refuse('unknown-game', `The games are ${world.games.map((each) => each.info.id).join(', ')}.`);
  }
  const { id, name, defaults } = game.info;
  const stray = Object.keys(request.settings ?? {}).find((key) => !Object.hasOwn(defaults, key));
  if (stray !== undefined) return refuse('bad-settings', `${name} has no setting "${stray.slice(0, 40)}".`);
  const parsed = game.settings.safeParse({ ...(known[id] ?? defaults), ...request.settings });
  if (parsed.success) return { ok: true, choice: { game: id, settings: parsed.data } };
  const [issue] = parsed.error.issues;
  const isSentence = issue?.message.endsWith('.');
  return refusals.badSettingsValue({
    problem: isSentence ? `${issue?.message}` : `${issue?.path.join('.')}: ${issue?.message}.`,
  });
}
