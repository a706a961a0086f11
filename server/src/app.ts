// The one place where the parts are wired together.

import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { RoomReport } from '@parlor/shared/report';
import { identityCookie } from './accounts/identity-cookie.ts';
import { PASSWORDS, type Passwords } from './accounts/passwords.ts';
import { identify } from './accounts/sessions.ts';
import { TokenWatch } from './accounts/token-watch.ts';
import { ASSETS_DIR } from './assets.ts';
import { type Clock, every, steadyClock, systemClock } from './clock.ts';
import { tidy } from './documents/tidy.ts';
import type { FeatureParts } from './feature.ts';
import { createContext, FEATURES, record, SHARDS } from './features.ts';
import type { Game } from './game/game.ts';
import { seededRandom } from './game/random.ts';
import { type Addresses, listen } from './http/listen.ts';
import { servePage } from './http/page.ts';
import { Uploads } from './http/uploads.ts';
import { createWeb } from './http/web.ts';
import { Limits } from './limits.ts';
import { readOperatorFiles } from './lists/operator-files.ts';
import { loadGames, tryOut } from './load-games.ts';
import { createLog, type Logger } from './log.ts';
import { createMetrics } from './metrics.ts';
import { CommitScheduler } from './runtime/commit-scheduler.ts';
import { OpenRooms, RELIST_MS } from './runtime/open-rooms.ts';
import { createDirectory } from './runtime/room-directory.ts';
import { RoomRegistry } from './runtime/room-registry.ts';
import { type Settings, withDefaults } from './settings.ts';
import { openStore } from './store/open.ts';
import { dateOf, type Store } from './store/store.ts';
import { openGateway } from './transport/gateway.ts';
import { openRoomRoutes } from './transport/open-room-routes.ts';
import { VERSION } from './version.ts';
import type { Lexicon } from './words/lexicon.ts';
import { Lexicons } from './words/lexicons.ts';
import { loadLexicon } from './words/load.ts';
import { rudeInAnyLanguage } from './words/rude-names.ts';

const CHECK_TOKENS_MS = 2000;
const TIDY_LIMITS_MS = 30_000;
const TIDY_PLAYERS_MS = 5 * 60_000;

export interface ParlorOptions extends Partial<Omit<Settings, 'games'>> {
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

export interface Parlor extends Addresses {
  /** Where the data is, for people. */
  storage: string;
  /** Finishes the commits under way, sends clients elsewhere and stops. */
  close(): Promise<void>;
}

/** Resolves once it is serving. Reads no environment variables. */
export async function createParlor(options: ParlorOptions = {}): Promise<Parlor> {
  const settings = withDefaults({ ...options, games: [] });
  const games = await loadGames(options.games ?? []);
  const { assetsDir = ASSETS_DIR, log = createLog(settings.logLevel) } = options;
  const words = { ...(await readOperatorFiles(settings)), dir: join(assetsDir, 'words') };
  const lexicon = options.lexicon ?? (await loadLexicon(words));
  const lexicons = new Lexicons(lexicon, { dir: words.dir, secrets: words.secrets });
  tryOut(games, lexicons);
  // Whoever passes a lexicon shares it among servers, and its first use warms it.
  if (!options.lexicon) for (const game of games) game.bot.warmUp?.(lexicon);
  const page = servePage({
    publicDir: join(assetsDir, 'public'),
    settings,
    games,
    paths: FEATURES.flatMap(({ pages = [] }) => pages),
    identityOf: (request) => identityCookie(request, settings.trustProxy),
  });
  const timing = { clock: options.clock ?? systemClock, trustClock: options.clock !== undefined };
  const store = options.store ?? (await openStore({ shards: SHARDS, ...settings, ...timing, serving: true, log }));

  // Rooms and limits measure durations. Only records and challenges go by the date.
  const clock = store.steady;
  const metrics = createMetrics(settings.metricsToken !== undefined);
  const limits = new Limits(settings, clock);
  const context = createContext(
    store,
    games.map(({ info }) => info),
    settings,
  );
  const node = randomBytes(6).toString('base64url');
  const localClock = steadyClock;
  const services = { clock, localClock, scheduler: new CommitScheduler(localClock), limits, log, metrics };
  const listingOff = settings.privateRooms || !settings.publicRooms;
  const registry = new RoomRegistry({
    ...services,
    node,
    rooms: store.rooms,
    nodes: store.nodes,
    random: seededRandom(options.seed ?? randomBytes(32)),
    lexicons,
    games,
    record: (report) => record(context, withDates(report, store)),
    maxRooms: settings.maxRooms,
    privateRooms: settings.privateRooms,
    listingOff,
  });
  const directory = createDirectory(store.rooms, registry, { games, lexicons });
  const listRooms = async () =>
    (await directory.list()).map((room) => ({ ...room, createdAt: dateOf(store, room.createdAt) }));
  const openRooms = listingOff ? null : new OpenRooms(store, registry, games);
  const uploads = new Uploads(options.uploadWorker);
  const parts: FeatureParts = {
    context,
    settings,
    games,
    rooms: { ...directory, list: listRooms },
    lexicon,
    lexicons,
    isRude: rudeInAnyLanguage(lexicon, words.dir),
    random: seededRandom(options.seed ? `challenges ${options.seed}` : randomBytes(32)),
    passwords: options.passwords ?? PASSWORDS,
    uploads,
    limits,
    log,
  };

  let addresses: Addresses | undefined;
  let closing: Promise<void> | undefined;
  const http = createServer(
    createWeb({
      settings,
      api: [
        openRoomRoutes(openRooms, context, limits),
        ...FEATURES.flatMap((feature) => feature.routes?.(parts) ?? []),
      ],
      page: page.routes,
      info: () => ({ version: VERSION, publicUrl: settings.publicUrl ?? null, lanUrl: addresses?.lanUrl ?? null }),
      problem: () => (closing ? 'It is stopping.' : store.problem()),
      limits,
      metrics,
      log,
    }),
  );
  const tokenWatch = new TokenWatch(context.ledger);
  const watchToken = tokenWatch.add.bind(tokenWatch);
  const gateway = openGateway(
    http,
    { ...services, registry, identify: identify.bind(null, context.ledger), watchToken },
    settings,
    page.build,
  );
  const chores = [
    every(clock, CHECK_TOKENS_MS, () => tokenWatch.check().catch((err) => log.warn({ err }, 'The store failed'))),
    every(clock, RELIST_MS, () => openRooms?.refresh().catch((err) => log.warn({ err }, 'The store failed'))),
    every(clock, TIDY_LIMITS_MS, () => limits.tidy()),
    every(clock, TIDY_PLAYERS_MS, () =>
      tidy(context, directory).catch((err) => log.warn({ err }, 'Could not tidy the records')),
    ),
  ];

  async function shutDown(): Promise<void> {
    for (const cancel of chores) cancel();
    gateway.stopListening();
    await registry.drain();
    await gateway.close();
    await registry.close();
    http.close();
    http.closeAllConnections();
    await uploads.close();
    if (!options.store) await store.close();
  }

  try {
    await registry.start();
    await tokenWatch.check();
    addresses = await listen(http, settings);
  } catch (error) {
    await shutDown();
    throw error;
  }
  return { ...addresses, storage: store.description, close: () => (closing ??= shutDown()) };
}

function withDates(report: RoomReport, store: Store): RoomReport {
  if (report.kind === 'progress')
    return { ...report, startedAt: dateOf(store, report.startedAt), at: dateOf(store, report.at) };
  if (report.kind !== 'match') return report;
  const finishedAt = dateOf(store, report.finishedAt);
  return { ...report, startedAt: finishedAt - (report.finishedAt - report.startedAt), finishedAt };
}
