// What a program gives to `createParlor`, and what it gets.

import type { Server } from 'node:http';
import type { AppLogins } from './accounts/app-user.ts';
import type { Passwords } from './accounts/passwords.ts';
import type { Clock } from './clock.ts';
import type { FinishedMatch } from './deliveries/finished-match.ts';
import type { Game } from './game/game.ts';
import type { Handler } from './http/attach.ts';
import type { Addresses } from './http/listen.ts';
import type { Logger } from './log.ts';
import { readOptions, type Settings } from './settings.ts';
import type { Store } from './store/store.ts';
import { UserError } from './user-error.ts';
import type { Lexicon } from './words/lexicon.ts';

interface Parts extends AppLogins {
  /** An app's own, to share in place of listening. Give it a `basePath`, and pass its requests to `handler`. */
  server?: Server;
  /** To add to the built-in ones: folders, names of packages, or what those packages export. */
  games?: readonly (string | Game)[];
  /** Taken as it is, even on Redis. */
  clock?: Clock;
  /** Whoever passes a store closes it. */
  store?: Store;
  /** The English one. */
  lexicon?: Lexicon;
  log?: Logger;
  /** Makes codes, boards and words repeatable, and so guessable: for tests only. */
  seed?: string;
  /** Hashes at another cost: for tests only. */
  passwords?: Passwords;
  /** A built upload-worker.js, which starts sooner than its source: for tests only. */
  uploadWorker?: URL;
  /** Holds `public/` and `words/`. */
  assetsDir?: string;
}

const PARTS: Record<keyof Parts, true> = {
  server: true,
  authenticate: true,
  games: true,
  clock: true,
  store: true,
  lexicon: true,
  log: true,
  seed: true,
  passwords: true,
  uploadWorker: true,
  assetsDir: true,
};

export interface ParlorOptions extends Partial<Omit<Settings, 'games'>>, Parts {}

export interface Parlor extends Addresses {
  /** Where the data is, for people. */
  storage: string;
  /** Answers what is under the base path, and passes on the rest. */
  handler: Handler;
  /** At least once for each match, on one node. If a listener throws or takes 15 s, all are called again later. */
  on(event: 'matchFinished', listener: (match: FinishedMatch) => unknown): Parlor;
  /** A one-time link that makes an administrator, or null if there is one already. */
  firstAdminLink(): Promise<string | null>;
  /** Finishes the commits under way, sends clients elsewhere and stops. An app's server is left running. */
  close(): Promise<void>;
}

export function settingsIn(options: ParlorOptions): Settings {
  const settings = readOptions(options, Object.keys(PARTS));
  const { server, authenticate } = options;
  if (server && typeof server.address !== 'function')
    throw new UserError('server must be an HTTP server, such as createServer(app) or app.listen() gives.');
  if (server && !settings.basePath) throw new UserError('server needs a basePath too, such as /games.');
  if (authenticate && typeof authenticate !== 'function') throw new UserError('authenticate must be a function.');
  if (authenticate && settings.oidcIssuer) throw new UserError('Give authenticate or oidcIssuer, not both.');
  return settings;
}
