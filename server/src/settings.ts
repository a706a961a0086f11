// Every setting, once: the command line, its help and the checks are all made from this table.

import envPaths from 'env-paths';
import { LOG_LEVELS, type LogLevel } from './log.ts';
import { UserError } from './user-error.ts';

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  syncWrites: boolean;
  redisUrl: string | undefined;
  redisPrefix: string | undefined;
  /** Empty, or with a slash in front and none behind. */
  basePath: string;
  /** Ends in a slash. */
  publicUrl: string | undefined;
  trustProxy: number;
  metricsToken: string | undefined;
  logLevel: LogLevel;
  /** Folders or packages. */
  games: readonly string[];
  wordsFile: string | undefined;
  dictionaryFile: string | undefined;
  matchDays: number;
  guestDays: number;
  privateRooms: boolean;
  publicRooms: boolean;
  maxRooms: number;
  maxMessageBytes: number;
  commandsPerSecond: number;
  refusedMovesInARow: number;
  connectionsPerAddress: number;
  roomsPerAddress: number;
  guestsPerAddress: number;
  wrongCodesPerAddress: number;
  requestsPerAddress: number;
  listMbPerAddress: number;
}

interface Reader<T> {
  /** What is wanted, for the error. */
  expects: string;
  /** Undefined for a bad value. */
  read(text: string): T | undefined;
}

export interface Setting<T> extends Reader<T> {
  env: string;
  flag: string;
  help: string;
  fallback: T;
}

const text: Reader<string> = { expects: 'text', read: (value) => value };

function whole(min: number, max = 1e9): Reader<number> {
  return {
    expects: `a whole number from ${min} to ${max}`,
    read: (value) => (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max ? Number(value) : undefined),
  };
}

const names: Reader<readonly string[]> = {
  expects: 'names with commas between them',
  read: (value) => value.split(',').flatMap((name) => name.trim() || []),
};

const path: Reader<string> = {
  expects: 'a path such as /games',
  read(value) {
    const parts = value.split('/').filter(Boolean);
    return parts.every((part) => /^[\w~-][\w.~-]*$/.test(part)) ? parts.map((part) => `/${part}`).join('') : undefined;
  },
};

const address: Reader<string> = {
  expects: 'an address such as https://example.org/games/',
  read(value) {
    const url = /^https?:\/\//i.test(value) && URL.canParse(value) ? new URL(value) : undefined;
    const base = url && path.read(url.pathname);
    return url && base !== undefined ? `${url.origin}${base}/` : undefined;
  },
};

const proxies: Reader<number> = {
  expects: 'the number of proxies in front of Parlor, from 0 to 9',
  read: (value) => whole(0, 9).read(value.replace(/^true$/i, '1').replace(/^false$/i, '0')),
};

const YES_OR_NO: Record<string, boolean> = {
  true: true,
  yes: true,
  on: true,
  1: true,
  false: false,
  no: false,
  off: false,
  0: false,
};

const yesOrNo: Reader<boolean> = {
  expects: 'true or false',
  read: (value) => (Object.hasOwn(YES_OR_NO, value.toLowerCase()) ? YES_OR_NO[value.toLowerCase()] : undefined),
};

const level: Reader<LogLevel> = {
  expects: `one of ${LOG_LEVELS.join(', ')}`,
  read: (value) => LOG_LEVELS.find((each) => each === value.toLowerCase()),
};

function setting<T>(env: string, value: string, reader: Reader<T>, fallback: T, help: string): Setting<T> {
  return { ...reader, env, flag: `--${env.toLowerCase().replaceAll('_', '-')} <${value}>`, help, fallback };
}

function optional(env: string, value: string, reader: Reader<string>, help: string): Setting<string | undefined> {
  return setting<string | undefined>(env, value, reader, undefined, help);
}

function limit(env: string, fallback: number, help: string): Setting<number> {
  return setting(env, 'n', whole(1), fallback, help);
}

export const SETTINGS: { [Key in keyof Settings]: Setting<Settings[Key]> } = {
  port: setting('PORT', 'port', whole(0, 65535), 3000, 'port to listen on; 0 takes any free one'),
  host: setting('HOST', 'address', text, '0.0.0.0', 'address to listen on'),
  dataDir: setting('DATA_DIR', 'dir', text, envPaths('parlor', { suffix: '' }).data, 'folder for the SQLite file'),
  syncWrites: setting(
    'SYNC_WRITES',
    'true|false',
    yesOrNo,
    true,
    'SQLite waits for the disk, so a power cut loses nothing',
  ),
  redisUrl: optional('REDIS_URL', 'url', text, 'keep everything in this Redis instead'),
  redisPrefix: optional('REDIS_PREFIX', 'prefix', text, 'put this in front of every Redis key'),
  basePath: setting('BASE_PATH', 'path', path, '', "serve under this path; by default, the public address's"),
  publicUrl: optional('PUBLIC_URL', 'url', address, 'the address that guests use, for invitations'),
  trustProxy: setting('TRUST_PROXY', 'n', proxies, 0, 'proxies in front whose X-Forwarded headers are believed'),
  metricsToken: optional('METRICS_TOKEN', 'token', text, 'serve /metrics to requests with this bearer token'),
  logLevel: setting('LOG_LEVEL', 'level', level, 'info', LOG_LEVELS.join(', ')),
  games: setting('GAMES', 'a,b', names, [], 'games to add, as folders or names of installed packages'),
  wordsFile: optional('WORDS_FILE', 'file', text, 'word list to use in place of the built-in secret words'),
  dictionaryFile: optional('DICTIONARY_FILE', 'file', text, 'dictionary to use for words found on a board'),
  matchDays: setting('MATCH_DAYS', 'days', whole(1, 36500), 90, "days that a match's page is kept"),
  guestDays: setting('GUEST_DAYS', 'days', whole(1, 36500), 180, "idle days until a guest's record expires"),
  publicRooms: setting('PUBLIC_ROOMS', 'true|false', yesOrNo, true, 'let hosts list rooms, and strangers be paired'),
  privateRooms: setting('PRIVATE_ROOMS', 'true|false', yesOrNo, false, 'make every room private'),
  maxRooms: limit('MAX_ROOMS', 5000, 'rooms that one node holds at once'),
  maxMessageBytes: setting('MAX_MESSAGE_BYTES', 'n', whole(4096), 16384, 'largest socket message'),
  commandsPerSecond: limit('COMMANDS_PER_SECOND', 50, 'socket requests per connection; four times as many at once'),
  refusedMovesInARow: limit('REFUSED_MOVES_IN_A_ROW', 15, "quick wrong moves before a player's entry is paused"),
  connectionsPerAddress: limit('CONNECTIONS_PER_ADDRESS', 5000, 'open sockets from one address'),
  roomsPerAddress: limit('ROOMS_PER_ADDRESS', 600, 'new rooms from one address in ten minutes'),
  guestsPerAddress: limit('GUESTS_PER_ADDRESS', 5000, 'new guests from one address in ten minutes'),
  wrongCodesPerAddress: limit('WRONG_CODES_PER_ADDRESS', 600, 'wrong room codes from one address in ten minutes'),
  requestsPerAddress: limit('REQUESTS_PER_ADDRESS', 6000, 'API requests from one address in a minute'),
  listMbPerAddress: limit('LIST_MB_PER_ADDRESS', 100, 'megabytes of word lists to and from one address in a minute'),
};

/** A flag beats the environment, and an empty value counts as none. */
export function readSettings(env: Record<string, string | undefined>, flags: Record<string, unknown> = {}): Settings {
  const given: Record<string, unknown> = {};
  for (const [key, { env: name, flag, read, expects }] of Object.entries(SETTINGS)) {
    const fromFlag = typeof flags[key] === 'string';
    const typed = String(fromFlag ? flags[key] : (env[name] ?? '')).trim();
    if (typed === '') continue;
    given[key] = read(typed);
    if (given[key] === undefined) {
      throw new UserError(`${fromFlag ? flag.split(' ')[0] : name} must be ${expects}, not ${JSON.stringify(typed)}.`);
    }
  }
  return withDefaults(given);
}

/** Node takes a `TZ` that it does not know for UTC, and the daily puzzle would change at the wrong hour. */
export function checkTimeZone(): void {
  const { TZ } = process.env;
  const timeZone = TZ?.replace(/^:/, '');
  if (!timeZone || ['UTC0', '/etc/localtime'].includes(timeZone) || isInUse(timeZone)) return;
  throw new UserError(`TZ must be a time zone such as Europe/Berlin, not ${JSON.stringify(TZ)}.`);
}

function isInUse(timeZone: string): boolean {
  try {
    const there = new Intl.DateTimeFormat('en', { timeZone, hour: 'numeric', hourCycle: 'h23' });
    const now = new Date();
    const here = new Intl.DateTimeFormat().resolvedOptions().timeZone;
    return there.resolvedOptions().timeZone === here && Number(there.format(now)) === now.getHours();
  } catch {
    return false;
  }
}

export function withDefaults(given: Partial<Settings>): Settings {
  const entries = Object.entries(SETTINGS).map(([key, { fallback }]) => [
    key,
    given[key as keyof Settings] ?? fallback,
  ]);
  const settings: Settings = Object.fromEntries(entries);
  const basePath = path.read(given.basePath ?? (given.publicUrl ? new URL(given.publicUrl).pathname : ''));
  if (basePath === undefined) throw new UserError(`The base path must be ${path.expects}.`);
  return { ...settings, basePath };
}
