import type { Command } from 'commander';
import { unknownGame } from '../admin/administration.ts';
import { systemClock } from '../clock.ts';
import type { LedgerContext } from '../documents/context.ts';
import { loadGames } from '../load-games.ts';
import { createLog } from '../log.ts';
import { openStore } from '../store/open.ts';
import { messageOf, type Store, type StoreOptions } from '../store/store.ts';
import { UserError } from '../user-error.ts';
import { settingsOf } from './options.ts';

/** Opens the command's store beside any server that is using it, and closes it afterwards. */
export async function withStore<T>(
  command: Command,
  work: (store: Store, context: LedgerContext) => Promise<T>,
  purpose?: StoreOptions['purpose'],
): Promise<T> {
  const settings = settingsOf(command);
  const log = createLog('warn');
  const { createContext, SHARDS } = await import('../features.ts');
  const games = (await loadGames(settings.games)).map(({ info }) => info);
  const { game } = command.opts();
  const unknown = game === undefined ? null : unknownGame(game, games);
  if (unknown) throw new UserError(unknown.message);
  const store = await openStore({ shards: SHARDS, ...settings, serving: false, purpose, clock: systemClock, log });
  if (store.isNew) console.error(`There was no Parlor data, so this made a new store: ${store.description}.`);
  try {
    return await work(store, createContext(store, games, settings));
  } catch (error) {
    if (error instanceof UserError || store.ready()) throw error;
    throw new UserError(`Lost ${store.description} (${messageOf(error)}). Run the command again once it is back.`);
  } finally {
    await store.close();
  }
}
