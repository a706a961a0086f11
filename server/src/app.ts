// The one place where the parts are wired together.

import { randomBytes } from 'node:crypto';
import { createServer, type IncomingMessage, type Server, type ServerOptions } from 'node:http';
import { join } from 'node:path';
import { hostsOnly, mayHost } from './accounts/hosting.ts';
import { identityCookie } from './accounts/identity-cookie.ts';
import { hasAdministrator, invite } from './accounts/invitations.ts';
import { PASSWORDS } from './accounts/passwords.ts';
import { identify } from './accounts/sessions.ts';
import { TokenWatch } from './accounts/token-watch.ts';
import { ASSETS_DIR } from './assets.ts';
import { checkBackupDir, NightlyBackups } from './backup/nightly.ts';
import { every, steadyClock, systemClock } from './clock.ts';
import type { FinishedMatch } from './deliveries/finished-match.ts';
import { Outbox } from './deliveries/outbox.ts';
import { webhook } from './deliveries/webhook.ts';
import { tidy } from './documents/tidy.ts';
import type { FeatureParts } from './feature.ts';
import { createContext, FEATURES, record, SHARDS } from './features.ts';
import { seededRandom } from './game/random.ts';
import { handlerFor, takeUpgrades } from './http/attach.ts';
import { addressesOf, listen } from './http/listen.ts';
import { servePage } from './http/page.ts';
import { Uploads } from './http/uploads.ts';
import { createWeb } from './http/web.ts';
import { Limits } from './limits.ts';
import { readOperatorFiles } from './lists/operator-files.ts';
import { loadGames, tryOut } from './load-games.ts';
import { createLog } from './log.ts';
import { createMetrics } from './metrics.ts';
import { type Parlor, type ParlorOptions, settingsIn } from './parlor.ts';
import { shiftReport } from './room/shift.ts';
import { CommitScheduler } from './runtime/commit-scheduler.ts';
import { OpenRooms, RELIST_MS } from './runtime/open-rooms.ts';
import { createDirectory } from './runtime/room-directory.ts';
import { RoomRegistry } from './runtime/room-registry.ts';
import { siteOf } from './site/feature.ts';
import { openStore } from './store/open.ts';
import { leadOf } from './store/store.ts';
import { openGateway } from './transport/gateway.ts';
import { openRoomRoutes } from './transport/open-room-routes.ts';
import { UserError } from './user-error.ts';
import { VERSION } from './version.ts';
import { Lexicons } from './words/lexicons.ts';
import { loadLexicon } from './words/load.ts';
import { rudeInAnyLanguage } from './words/rude-names.ts';

const CHECK_TOKENS_MS = 2000;
const DELIVER_MS = 2000;
const CHECK_BACKUPS_MS = 60_000;
const TIDY_LIMITS_MS = 30_000;
const TIDY_PLAYERS_MS = 5 * 60_000;
/** Java's client offers `h2c` with every request, and socket.io would drop it. Node has this option since 22.21. */
const ONLY_WEBSOCKETS = {
  shouldUpgradeCallback: ({ headers }: IncomingMessage) => headers.upgrade?.toLowerCase() === 'websocket',
} as ServerOptions;

/** Resolves once it is serving. Reads no environment variables. */
export async function createParlor(options: ParlorOptions = {}): Promise<Parlor> {
  const settings = settingsIn(options);
  const games = await loadGames(options.games ?? []);
  const { assetsDir = ASSETS_DIR, log = createLog(settings.logLevel) } = options;
  if (settings.backupDir) await checkBackupDir(settings.backupDir);
  // Loaded only where it is used.
  const provider = settings.oidcIssuer
    ? new (await import('./accounts/oidc.ts')).OpenIdProvider(settings, log)
    : undefined;
  await provider?.check();
  const logins = { provider, authenticate: options.authenticate };
  const site = siteOf(settings, logins);
  const words = { ...(await readOperatorFiles(settings)), dir: join(assetsDir, 'words') };
  const lexicon = options.lexicon ?? (await loadLexicon(words));
  const lexicons = new Lexicons(lexicon, { dir: words.dir, secrets: words.secrets });
  tryOut(games, lexicons);
  // Whoever passes a lexicon shares it among servers, and its first use warms it.
  if (!options.lexicon) for (const game of games) game.bot.warmUp?.(lexicon);
  const page = servePage({
    publicDir: join(assetsDir, 'public'),
    settings,
    site,
    games,
    paths: FEATURES.flatMap(({ pages = [] }) => pages),
    previewOf: async (path, id) => FEATURES.find(({ previews }) => previews?.[path])?.previews?.[path]?.(id, parts),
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
  const { ledger } = context;
  const outbox = new Outbox(context, settings.webhookPrivate, log);
  const { webhookUrl, webhookSecret = '', backupDir: dir, backupKeep: keep } = settings;
  if (webhookUrl) outbox.receivers.set('webhook', webhook(webhookUrl, webhookSecret, context.clock));
  const backups = dir ? new NightlyBackups({ dir, keep, store, ledger, metrics, log }) : undefined;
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
    record: (report) => record(context, shiftReport(report, -leadOf(store))).then(() => outbox.add(report)),
    maxRooms: settings.maxRooms,
    privateRooms: settings.privateRooms,
    listingOff,
  });
  const directory = createDirectory(store.rooms, registry, { games, lexicons });
  const listRooms = async () =>
    (await directory.list()).map((room) => ({ ...room, createdAt: room.createdAt - leadOf(store) }));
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
    logins,
    outbox,
    links: Object.assign({}, ...FEATURES.map(({ links }) => links)),
    uploads,
    limits,
    log,
  };

  const addresses = () =>
    options.server ? addressesOf(options.server, settings) : addressesOf(http, settings, settings.host);
  let closing: Promise<void> | undefined;
  const http: Server = createServer(
    ONLY_WEBSOCKETS,
    createWeb({
      settings,
      api: [
        hostsOnly(ledger, settings, [['post', '/pairings'], ...FEATURES.flatMap(({ hostRoutes = [] }) => hostRoutes)]),
        openRoomRoutes(openRooms, context, limits),
        ...FEATURES.flatMap((feature) => feature.routes?.(parts) ?? []),
      ],
      page: page.routes,
      info: () => ({
        version: VERSION,
        build: page.build,
        publicUrl: settings.publicUrl ?? null,
        lanUrl: addresses().lanUrl,
        ...site,
      }),
      problem: () => (closing ? 'It is stopping.' : store.problem()),
      limits,
      metrics,
      log,
    }),
  );
  const tokenWatch = new TokenWatch(ledger);
  const watchToken = tokenWatch.add.bind(tokenWatch);
  const gateway = openGateway(
    http,
    {
      ...services,
      registry,
      identify: identify.bind(null, ledger),
      mayHost: mayHost.bind(null, ledger, settings),
      watchToken,
    },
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
    every(clock, DELIVER_MS, () => outbox.send()),
    ...(backups ? [every(clock, CHECK_BACKUPS_MS, () => backups.check())] : []),
  ];

  async function shutDown(): Promise<void> {
    for (const cancel of chores) cancel();
    gateway.stopListening();
    await registry.drain();
    await gateway.close();
    await registry.close();
    await Promise.all([outbox.close(), backups?.close()]);
    http.close();
    http.closeAllConnections();
    await uploads.close();
    if (!options.store) await store.close();
  }

  try {
    await registry.start();
    await tokenWatch.check();
    if (options.server) chores.push(takeUpgrades(options.server, http, settings.basePath));
    else await listen(http, settings);
  } catch (error) {
    await shutDown();
    throw error;
  }
  void backups?.check(true);

  const listeners: ((match: FinishedMatch) => unknown)[] = [];
  const parlor: Parlor = {
    ...addresses(),
    storage: store.description,
    handler: handlerFor(http, settings.basePath),
    on(event, listener) {
      if (event !== 'matchFinished')
        throw new UserError(`There is no event ${JSON.stringify(event)}. Did you mean "matchFinished"?`);
      listeners.push(listener);
      outbox.receivers.set('app', (match) => Promise.all(listeners.map(async (each) => each(match))));
      return parlor;
    },
    async firstAdminLink() {
      if (await hasAdministrator(ledger)) return null;
      return `${settings.publicUrl ?? parlor.url}account#invitation=${(await invite(context, true)).secret}`;
    },
    close: () => (closing ??= shutDown()),
  };
  if (!parlor.port) options.server?.once('listening', () => Object.assign(parlor, addresses()));
  return parlor;
}
