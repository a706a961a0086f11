import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Clock, every, steadyClock } from '../../clock.ts';
import { UserError } from '../../user-error.ts';
import { Listeners } from '../listeners.ts';
import { localListings } from '../listings.ts';
import type { NodeStore } from '../rooms.ts';
import {
  checkFound,
  checkWhole,
  FORMAT_VERSION,
  messageOf,
  OLDER_SERVER,
  type Store,
  type StoreOptions,
} from '../store.ts';
import { openDatabase, type SqliteDatabase } from './database.ts';
import { emptyLog, pageWiper, vacuumOnce } from './erasure.ts';
import { explain } from './errors.ts';
import { sqliteFacts } from './facts.ts';
import { checkIntegrity, fileIn, lockForServing } from './file.ts';
import { sqliteHealth } from './health.ts';
import { sqlitePlayers } from './players.ts';
import { sqliteRooms } from './rooms.ts';
import { fileClock } from './time.ts';
import { copyBeforeUpgrade, dropOldCopies } from './upgrade-copy.ts';

const CHECK_EVERY_MS = 1000;
const ERASE_EVERY_MS = 20 * 60_000;
const ONE_SERVER = 'Stop it, or give this one its own DATA_DIR. Several servers share rooms through REDIS_URL.';

type Undo = (() => void | Promise<void>)[];

export async function openSqlite(options: StoreOptions): Promise<Store> {
  const { dataDir, syncWrites = false, serving, purpose } = options;
  const file = fileIn(dataDir);
  const description = `SQLite in ${file}`;
  const undo: Undo = [];
  let closing: Promise<void> | undefined;
  async function undoAll(): Promise<void> {
    while (undo.length > 0) await undo.pop()?.();
  }

  const isNew = !existsSync(file) || statSync(file).size === 0;
  checkFound(!isNew, description, options);
  try {
    // Rooms hold secret words and accounts hold password hashes.
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    if (isNew) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
    if (purpose === 'restore' && !isNew) checkIntegrity(file);
    const db = await openDatabase(file, { syncWrites, busyMs: serving ? 2000 : 30_000 });
    let unlock = (): void => {};
    undo.push(() => db.close().finally(unlock));
    if (serving) unlock = lockForServing(file, ONE_SERVER);
    if (db.format < FORMAT_VERSION && purpose !== 'read') {
      if (!serving && db.format > 0) lockForServing(file, OLDER_SERVER)();
      if (db.format > 0) await copyBeforeUpgrade(db, options);
      await db.exec(`PRAGMA user_version = ${FORMAT_VERSION}`);
    }
    const parts = await assemble(db, description, options, undo);
    return { ...parts, description, isNew, close: () => (closing ??= undoAll()) };
  } catch (error) {
    await undoAll();
    if (error instanceof UserError && error.message.includes(file)) throw error;
    const cause = explain(error);
    const advice = cause instanceof UserError ? cause.message : `${messageOf(cause)}. DATA_DIR chooses the folder.`;
    throw new UserError(`Cannot keep data in ${file}: ${advice}`);
  }
}

async function assemble(
  db: SqliteDatabase,
  description: string,
  options: StoreOptions,
  undo: Undo,
): Promise<Omit<Store, 'description' | 'isNew' | 'close'>> {
  const { serving, clock, trustClock, log } = options;
  const facts = await sqliteFacts(db);
  checkWhole(!facts.get('restoring'), description, options);
  const ownClock = fileClock(clock, facts);
  const steady = trustClock ? clock : ownClock;
  const rooms = await sqliteRooms(db, steady, new Listeners(log));
  const players = await sqlitePlayers(db, clock, options.shards);
  const health = sqliteHealth(db, facts, log);
  const wipePages = await pageWiper(db);

  async function erase(): Promise<void> {
    try {
      await rooms.purge();
      await players.purge();
      await wipePages();
      await emptyLog(db, facts);
      await dropOldCopies(options);
    } catch (err) {
      if (!db.closed) log.warn({ err }, 'Could not erase what has expired');
    }
  }

  undo.push(every(steadyClock, CHECK_EVERY_MS, () => db.checkpoint().catch(() => {})));
  if (serving) {
    if (!trustClock) db.onChange = ownClock.save;
    // A disk that takes no write must stop the start.
    await facts.touch();
    await vacuumOnce(db, facts).catch((err) => log.warn({ err }, 'Could not clear the free pages of an older file'));
    // Now too, for a server that never runs for long.
    void erase();
    undo.push(every(clock, ERASE_EVERY_MS, erase));
    undo.push(
      every(steadyClock, CHECK_EVERY_MS, async () => {
        await health.check();
        if (!trustClock && !health.problem() && !db.closed && ownClock.isStepped()) await facts.touch().catch(() => {});
      }),
    );
  }

  const problem = (): string | null => (db.closed ? 'The store is closed.' : health.problem());
  return {
    rooms,
    nodes: localNodes(steady),
    players,
    listings: localListings(steady),
    clock,
    steady,
    problem,
    ready: () => problem() === null,
    async replace(fill) {
      await db.write(() => facts.set('restoring', 1));
      // The mark covers a power cut meanwhile, so one sync at the end will do.
      await db.exec('PRAGMA synchronous = NORMAL');
      await rooms.clear();
      await players.clear();
      await fill();
      await db.exec('PRAGMA synchronous = FULL');
      await db.write(() => facts.set('restoring', 0));
      await erase();
    },
  };
}

/** Only one process serves from a file, so whichever node an earlier process ran is dead. */
function localNodes(clock: Clock): NodeStore {
  const expiries = new Map<string, number>();
  return {
    async heartbeat(node, ttlMs) {
      const now = clock.now();
      expiries.set(node, now + ttlMs);
      for (const [other, expires] of expiries) if (expires <= now) expiries.delete(other);
      return [...expiries.keys()];
    },
  };
}
