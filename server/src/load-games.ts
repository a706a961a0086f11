// The built-in games, and those that the operator adds. A broken one stops the start.

import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GAMES } from '../../games/index.ts';
import { Table } from './conformance/table.ts';
import { whyMalformed } from './game/define.ts';
import { type AddedGame, GAME_API, type Game } from './game/game.ts';
import { isRoomCommand } from './room/commands.ts';
import type { World } from './room/world.ts';
import { messageOf } from './store/store.ts';
import { UserError } from './user-error.ts';

/** Each is a folder, a package's name, or what such a package exports. */
export async function loadGames(added: readonly (string | Game)[]): Promise<readonly Game[]> {
  const games = [...GAMES];
  for (const source of added) {
    try {
      const game = typeof source === 'string' ? await importGame(source) : source;
      const problem = whyMalformed(game) ?? whyUnusable(game, games);
      if (problem) throw new Error(problem);
      games.push(game);
    } catch (error) {
      const name = typeof source === 'string' ? source : source?.info?.id;
      throw new UserError(`The game ${name} cannot be added: ${messageOf(error).split('\n')[0]}`);
    }
  }
  return games;
}

async function importGame(source: string): Promise<Game> {
  // A package beside the caller's project, or beside Parlor itself where that is installed globally.
  const packages = [join(process.cwd(), 'index.js'), import.meta.filename].flatMap(
    (from) => createRequire(from).resolve.paths(source) ?? [],
  );
  const folders = [resolve(source), ...packages.map((each) => join(each, source))];
  const folder = folders.find((each) => existsSync(join(each, 'package.json')));
  if (!folder) throw new Error('there is no such installed package, nor a folder with a package.json.');
  const file = join(folder, 'dist', 'server.js');
  if (!existsSync(file)) throw new Error(`${file} is missing. Run its npm run build.`);
  return (await import(pathToFileURL(file).href)).default;
}

/** One round, from its deal to its scores, so that rules which throw at once do not wait for the first party. */
export function tryOut(games: readonly Game[], lexicons: World['lexicons']): void {
  for (const game of games.filter((each) => !GAMES.includes(each))) {
    try {
      const table = new Table({ games: [game], lexicons, people: ['Ann', 'Bo'] });
      // It may need a list, or more players.
      if (!table.send('Ann', { type: 'start' }).ok) continue;
      table.waitFor(() => table.match.phase !== 'countdown');
      table.you('Ann');
      table.send('Ann', { type: 'endRound', round: table.room.round });
    } catch (error) {
      throw new UserError(`The game ${game.info.id} cannot be added: a trial round fails: ${messageOf(error)}`);
    }
  }
}

function whyUnusable({ info, built, actions = {} }: AddedGame, others: readonly Game[]): string | null {
  const taken = Object.keys(actions).find((type) => isRoomCommand({ type }));
  if (taken) return `"${taken}" is a command of the room.`;
  if (others.some((other) => other.info.id === info.id)) return `another game has the id "${info.id}".`;
  if (!built || !existsSync(join(built.pageDir, 'info.json'))) return 'it has no built screens. Run its npm run build.';
  return built.api === GAME_API ? null : 'it was built for another version of Parlor. Build it again with this one.';
}
