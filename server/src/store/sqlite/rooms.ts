import type { Clock } from '../../clock.ts';
import type { Listeners } from '../listeners.ts';
import type { Append, Entry, RoomStore } from '../rooms.ts';
import { KEPT_ENTRIES, REMEMBER_MS, stampAt } from '../store.ts';
import type { SqliteDatabase } from './database.ts';

// Heads are apart from snapshots so that a move rewrites a small row. A head outlives its room, as its tombstone.
//
// New entries go to the end of `room_tail`, so that a commit writes a page or two for them all and not one for each
// room. When it is full they are filed under their rooms, in `room_entries`.
const TABLES = `
  CREATE TABLE IF NOT EXISTS room_heads (
    code TEXT PRIMARY KEY, version INTEGER NOT NULL, id TEXT NOT NULL, expires INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS room_snapshots (
    code TEXT PRIMARY KEY, version INTEGER NOT NULL, id TEXT NOT NULL, data TEXT NOT NULL
  );
  CREATE TABLE IF NOT EXISTS room_entries (
    code TEXT NOT NULL, version INTEGER NOT NULL, id TEXT NOT NULL, data TEXT NOT NULL, PRIMARY KEY (code, version)
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS room_tail (code TEXT NOT NULL, version INTEGER NOT NULL, id TEXT NOT NULL, data TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS room_lists (code TEXT PRIMARY KEY, data TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS open_rooms (code TEXT PRIMARY KEY, stamp INTEGER NOT NULL) WITHOUT ROWID;`;

/** Reading a room scans the tail, and filing it holds up the node, so it is kept short. */
const TAIL_ENTRIES = 1000;
const TAIL_LENGTH = 500_000;

const LOG = '(SELECT * FROM room_entries UNION ALL SELECT * FROM room_tail)';
const EXPIRY = 'SELECT expires FROM room_heads WHERE code = ?';
const HOLDS = `SELECT 1 FROM ${LOG} WHERE code = ? AND version = ? AND id = ?`;

const WRITES = {
  lives: `${EXPIRY} AND expires > ?`,
  holds: HOLDS,
  isHead: 'SELECT 1 FROM room_heads WHERE code = ? AND version = ? AND id = ? AND expires > ?',
  setHead: 'REPLACE INTO room_heads VALUES (?, ?, ?, ?)',
  moveHead: `UPDATE room_heads SET version = ?, id = ?, expires = ?
    WHERE code = ? AND version = ? AND id = ? AND expires > ?`,
  expire: 'UPDATE room_heads SET expires = min(expires, ?) WHERE code = ?',
  purgeHeads: 'DELETE FROM room_heads WHERE expires <= ?',
  setSnapshot: 'REPLACE INTO room_snapshots VALUES (?, ?, ?, ?)',
  dropSnapshot: 'DELETE FROM room_snapshots WHERE code = ?',
  setList: 'REPLACE INTO room_lists VALUES (?, ?)',
  dropList: 'DELETE FROM room_lists WHERE code = ?',
  addEntry: 'INSERT INTO room_entries VALUES (?, ?, ?, ?)',
  addToTail: 'INSERT INTO room_tail VALUES (?, ?, ?, ?)',
  fileTail: 'INSERT INTO room_entries SELECT * FROM room_tail',
  emptyTail: 'DELETE FROM room_tail',
  trimTail: 'DELETE FROM room_tail WHERE code = ? AND version < ?',
  dropTail: 'DELETE FROM room_tail WHERE code = ?',
  trim: 'DELETE FROM room_entries WHERE code = ? AND version < ?',
  dropEntries: 'DELETE FROM room_entries WHERE code = ?',
  mark: 'INSERT INTO open_rooms VALUES (?, ?) ON CONFLICT (code) DO UPDATE SET stamp = max(stamp + 1, excluded.stamp)',
  oldMarks: `SELECT json_group_array(json_array(code, stamp)) AS marks
    FROM (SELECT code, stamp FROM open_rooms WHERE stamp < ? ORDER BY stamp LIMIT ?)`,
  unmark: 'DELETE FROM open_rooms WHERE code = ? AND stamp = ?',
  unmarkAll: 'DELETE FROM open_rooms',
};

type EntryRow = [version: number, id: string, data: string];

export interface SqliteRooms extends RoomStore {
  /** Deletes what has expired. */
  purge(): Promise<void>;
  /** Removes every room. */
  clear(): Promise<void>;
}

export async function sqliteRooms(db: SqliteDatabase, clock: Clock, listeners: Listeners): Promise<SqliteRooms> {
  await db.exec(TABLES);
  const sql = await db.prepare(WRITES);
  const read = {
    expiry: db.query<[number]>(EXPIRY),
    holds: db.query(HOLDS),
    snapshot: db.query<EntryRow>('SELECT version, id, data FROM room_snapshots WHERE code = ?'),
    entries: db.query<EntryRow>(`SELECT version, id, data FROM ${LOG} WHERE code = ? AND version > ? ORDER BY version`),
    list: db.query<[string]>('SELECT data FROM room_lists WHERE code = ?'),
    stored: db.query<[string, number]>('SELECT code, expires FROM room_snapshots JOIN room_heads USING (code)'),
  };

  const leftMsOf = (code: string) => (read.expiry(code)[0]?.[0] ?? -Infinity) - clock.now();
  const toEntry = ([version, id, data]: EntryRow): Entry => ({ version, id, data });
  const codesWhere = (test: (expires: number) => boolean) =>
    read.stored().flatMap(([code, expires]) => (test(expires) ? [code] : []));

  let tailLength = 0;
  function addToTail(code: string, { version, id, data }: Entry): void {
    const { lastInsertRowid } = sql.addToTail.run(code, version, id, data);
    tailLength += data.length;
    if (lastInsertRowid < TAIL_ENTRIES && tailLength < TAIL_LENGTH) return;
    sql.fileTail.run();
    sql.emptyTail.run();
    tailLength = 0;
  }

  function write(code: string, { after, entry, snapshot, wordList, dropEarlier, ttlMs }: Append): boolean {
    const now = clock.now();
    const moved = sql.moveHead.run(entry.version, entry.id, now + ttlMs, code, after.version, after.id, now);
    if (moved.changes === 0) return sql.isHead.get(code, entry.version, entry.id, now) !== undefined;
    addToTail(code, entry);
    if (snapshot !== undefined) {
      sql.setSnapshot.run(code, entry.version, entry.id, snapshot);
      for (const trim of [sql.trim, sql.trimTail]) trim.run(code, entry.version - (dropEarlier ? 0 : KEPT_ENTRIES));
    }
    if (wordList !== undefined) sql.setList.run(code, wordList);
    return true;
  }

  function drop(code: string): void {
    sql.expire.run(clock.now(), code);
    for (const statement of [sql.dropEntries, sql.dropTail, sql.dropSnapshot, sql.dropList]) statement.run(code);
  }

  async function remove(code: string): Promise<void> {
    await db.write(() => drop(code));
    listeners.tell(code, (listener) => listener.recheck());
  }

  return {
    create: (code, { version, id, data }, ttlMs, wordList) =>
      db.write(() => {
        if (sql.lives.get(code, clock.now())) return sql.holds.get(code, version, id) !== undefined;
        drop(code);
        if (wordList) sql.setList.run(code, wordList);
        sql.setHead.run(code, version, id, clock.now() + ttlMs);
        sql.setSnapshot.run(code, version, id, data);
        // Only its id is ever read, by `since`.
        sql.addEntry.run(code, version, id, '');
        return true;
      }),

    load: async (code) =>
      db.read(() => {
        const leftMs = leftMsOf(code);
        const [snapshot] = leftMs > 0 ? read.snapshot(code).map(toEntry) : [];
        if (!snapshot) return leftMs > -REMEMBER_MS ? 'expired' : 'unknown';
        const entries = read.entries(code, snapshot.version).map(toEntry);
        return { snapshot, entries, wordList: read.list(code)[0]?.[0] ?? null };
      }),

    since: async (code, { version, id }) =>
      db.read(() =>
        leftMsOf(code) > 0 && read.holds(code, version, id).length > 0
          ? read.entries(code, version).map(toEntry)
          : null,
      ),

    async append(code, append) {
      const written = await db.write(() => write(code, append));
      if (written) listeners.tell(code, (listener) => listener.entry(append.entry, append.after.id));
      return written;
    },

    remove,

    async *codes() {
      yield* codesWhere((expires) => expires > clock.now());
    },

    subscribe: async (code, listener) => listeners.add(code, listener),

    async signal(code, text) {
      // As on Redis, a listener is never run from inside the caller.
      await undefined;
      listeners.tell(code, (listener) => listener.signal(text));
    },

    async markOpen(code) {
      await db.write(() => sql.mark.run(code, stampAt(clock.now())));
    },

    claimOpen: (ageMs, limit) =>
      db.write(() => {
        const now = clock.now();
        const { marks } = sql.oldMarks.get(stampAt(now - ageMs + 1), limit) as { marks: string };
        return (JSON.parse(marks) as [string, number][]).map(([code, stamp]) => {
          sql.mark.run(code, stampAt(now));
          return { code, stamp: Math.max(stamp + 1, stampAt(now)) };
        });
      }),

    async clearOpen({ code, stamp }) {
      await db.write(() => sql.unmark.run(code, stamp));
    },

    purge() {
      const expired = codesWhere((expires) => expires <= clock.now());
      return db.writeInSlices(() => {
        const code = expired.pop();
        if (code === undefined) sql.purgeHeads.run(clock.now() - REMEMBER_MS);
        // The code may have gone to a new room since.
        else if (!sql.lives.get(code, clock.now())) drop(code);
        return code !== undefined;
      });
    },

    async clear() {
      for (const code of codesWhere(() => true)) await remove(code);
      await db.write(() => sql.unmarkAll.run());
    },
  };
}
