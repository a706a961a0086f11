// Every setting, once: the command line, its help and the checks are all made from this table.

import type { Site } from '@parlor/shared/site';
import envPaths from 'env-paths';
import { closest } from 'fastest-levenshtein';
import { LOG_LEVELS, type LogLevel } from './log.ts';
import {
  address,
  issuer,
  link,
  names,
  oneOf,
  origins,
  path,
  proxies,
  type Reader,
  signingKey,
  text,
  whole,
  yesOrNo,
} from './setting-readers.ts';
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
  allowedOrigins: readonly string[];
  siteName: string | undefined;
  privacyUrl: string | undefined;
  imprintUrl: string | undefined;
  signup: Site['signup'];
  hosting: Site['hosting'];
  oidcIssuer: string | undefined;
  oidcClientId: string | undefined;
  oidcClientSecret: string | undefined;
  oidcAdminGroup: string | undefined;
  oidcAdminClaim: string;
  backupDir: string | undefined;
  backupKeep: number;
  webhookUrl: string | undefined;
  webhookSecret: string | undefined;
  webhookPrivate: boolean;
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

export interface Setting<T> extends Reader<T> {
  env: string;
  flag: string;
  help: string;
  fallback: T;
}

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
  logLevel: setting('LOG_LEVEL', 'level', oneOf(LOG_LEVELS), 'info', LOG_LEVELS.join(', ')),
  allowedOrigins: setting(
    'ALLOWED_ORIGINS',
    'a,b',
    origins,
    [],
    'other sites that may call the API and frame the page',
  ),
  siteName: optional('SITE_NAME', 'name', text, "this server's name, for its pages and links"),
  privacyUrl: optional('PRIVACY_URL', 'url', link, 'your own privacy notice'),
  imprintUrl: optional('IMPRINT_URL', 'url', link, 'your imprint, or who runs this server'),
  signup: setting('SIGNUP', 'open|closed', oneOf(['open', 'closed'] as const), 'open', 'whether anyone may register'),
  hosting: setting(
    'HOSTING',
    'anyone|accounts',
    oneOf(['anyone', 'accounts'] as const),
    'anyone',
    'who may make rooms, lists, groups and challenges',
  ),
  oidcIssuer: optional('OIDC_ISSUER', 'url', issuer, 'sign people in through this OpenID Connect provider'),
  oidcClientId: optional('OIDC_CLIENT_ID', 'id', text, "Parlor's id at the provider"),
  oidcClientSecret: optional('OIDC_CLIENT_SECRET', 'secret', text, "Parlor's secret at the provider"),
  oidcAdminGroup: optional('OIDC_ADMIN_GROUP', 'name', text, 'its members, and no others, are administrators'),
  oidcAdminClaim: setting('OIDC_ADMIN_CLAIM', 'name', text, 'groups', 'the claim that lists groups'),
  backupDir: optional('BACKUP_DIR', 'dir', text, 'make a backup in this folder every night'),
  backupKeep: setting('BACKUP_KEEP', 'n', whole(1, 3650), 7, 'nightly backups to keep'),
  webhookUrl: optional('WEBHOOK_URL', 'url', link, 'send each finished match to this address'),
  webhookSecret: optional('WEBHOOK_SECRET', 'secret', signingKey, 'sign what is sent with this'),
  webhookPrivate: setting('WEBHOOK_PRIVATE', 'true|false', yesOrNo, false, 'send private matches too'),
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

/** Each is of no use without the others. */
const NEEDS: [key: keyof Settings, ...needs: (keyof Settings)[]][] = [
  ['oidcIssuer', 'oidcClientId', 'oidcClientSecret'],
  ['oidcClientId', 'oidcIssuer'],
  ['oidcClientSecret', 'oidcIssuer'],
  ['oidcAdminGroup', 'oidcIssuer'],
  ['webhookUrl', 'webhookSecret'],
  ['webhookSecret', 'webhookUrl'],
];

/** A flag beats the environment, and an empty value counts as none. */
export function readSettings(env: Record<string, string | undefined>, flags: Record<string, unknown> = {}): Settings {
  const given: Record<string, unknown> = {};
  for (const [key, setting] of Object.entries(SETTINGS)) {
    const fromFlag = typeof flags[key] === 'string';
    const name = fromFlag ? setting.flag.replace(/ .*/, '') : setting.env;
    given[key] = readValue(setting, name, fromFlag ? flags[key] : env[name]);
  }
  return withDefaults(given, (key) => SETTINGS[key].env);
}

/** Checks a program's options as strictly as the command line's. `others` are those that are not settings. */
export function readOptions(options: object, others: readonly string[]): Settings {
  const given: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(options)) {
    if (others.includes(key)) continue;
    if (!Object.hasOwn(SETTINGS, key)) {
      const known = new Map([...Object.keys(SETTINGS), ...others].map((each) => [each.toLowerCase(), each]));
      const nearest = known.get(closest(key.toLowerCase(), [...known.keys()]));
      throw new UserError(`There is no option ${JSON.stringify(key)}. Did you mean "${nearest}"?`);
    }
    // An empty base path is the root, whatever the public address says.
    given[key] = key === 'basePath' && value === '' ? '' : readValue(SETTINGS[key as keyof Settings], key, value);
  }
  return withDefaults(given, (key) => key);
}

function readValue({ read, expects, secret }: Reader<unknown>, name: string, value: unknown): unknown {
  const typed = String(value ?? '').trim();
  if (typed === '') return undefined;
  const found = read(typed);
  if (found !== undefined) return found;
  throw new UserError(`${name} must be ${expects}${secret ? '' : `, not ${JSON.stringify(typed)}`}.`);
}

function withDefaults(given: Partial<Settings>, nameOf: (key: keyof Settings) => string): Settings {
  for (const [key, ...needs] of NEEDS) {
    const missing = given[key] === undefined ? undefined : needs.find((other) => given[other] === undefined);
    if (missing) throw new UserError(`${nameOf(key)} needs ${nameOf(missing)} too.`);
  }
  const entries = Object.entries(SETTINGS).map(([key, { fallback }]) => [
    key,
    given[key as keyof Settings] ?? fallback,
  ]);
  const publicPath = given.publicUrl && new URL(given.publicUrl).pathname.slice(0, -1);
  const basePath = given.basePath ?? publicPath ?? '';
  // An address of the host alone would give links that miss the base path.
  const whole = publicPath === '' && { publicUrl: new URL(`${basePath}/`, given.publicUrl).href };
  return { ...Object.fromEntries(entries), basePath, ...whole };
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
