import type { Clock } from '../../clock.ts';
import { batched } from '../batched.ts';
import type { Listeners } from '../listeners.ts';
import type { Append, Entry, Head, OpenMark, RoomStore } from '../rooms.ts';
import { KEPT_ENTRIES, REMEMBER_MS, stampAt } from '../store.ts';
import { type Db, transact } from './database.ts';

// Heads are apart from snapshots so that a move rewrites a small row. A head outlives its room, as its tombstone.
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
  CREATE TABLE IF NOT EXISTS room_lists (code TEXT PRIMARY KEY, data TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS open_rooms (code TEXT PRIMARY KEY, stamp INTEGER NOT NULL) WITHOUT ROWID;`;

export interface SqliteRooms extends RoomStore {
  /** Deletes what has expired. */
  purge(): void;
  /** Commits the appends that are waiting. */
  flush(): void;
}

export function sqliteRooms(db: Db, clock: Clock, listeners: Listeners): SqliteRooms {
  db.exec(TABLES);
  const sql = prepare(db);
  // The commit is most of a write's cost, so those of one turn share a transaction.
  const group = batched((writes: (() => boolean)[]) => transact(db, () => writes.map((write) => write())));

  const expiryOf = (code: string) => (sql.expiry.get(code) as { expires: number } | undefined)?.expires ?? -Infinity;
  const lives = (code: string) => expiryOf(code) > clock.now();
  const entriesFrom = (code: string, version: number) => sql.entriesFrom.all(code, version) as Entry[];

  function snapshotOf(code: string): Entry {
    const { version, id, data } = sql.snapshot.get(code) as Entry;
    return { version, id, data };
  }

  function holds(code: string, head: Head): boolean {
    return sql.holds.get(code, head.version, head.id) !== undefined;
  }

  function write(code: string, { after, entry, snapshot, wordList, ttlMs }: Append): boolean {
    const now = clock.now();
    const moved = sql.moveHead.run(entry.version, entry.id, now + ttlMs, code, after.version, after.id, now);
    if (moved.changes === 0) return sql.isHead.get(code, entry.version, entry.id, now) !== undefined;
    sql.addEntry.run(code, entry.version, entry.id, entry.data);
    if (snapshot !== undefined) {
      sql.setSnapshot.run(code, entry.version, entry.id, snapshot);
      sql.trim.run(code, entry.version - KEPT_ENTRIES);
    }
    if (wordList !== undefined) sql.setList.run(code, wordList);
    return true;
  }

  return {
    create: async (code, { version, id, data }, ttlMs, wordList) =>
      transact(db, () => {
        if (lives(code)) return holds(code, { version, id });
        sql.dropEntries.run(code);
        if (wordList) sql.setList.run(code, wordList);
        else sql.dropList.run(code);
        sql.setHead.run(code, version, id, clock.now() + ttlMs);
        sql.setSnapshot.run(code, version, id, data);
        // Only its id is ever read, by `since`.
        sql.addEntry.run(code, version, id, '');
        return true;
      }),

    async load(code) {
      const leftMs = expiryOf(code) - clock.now();
      if (leftMs <= 0) return leftMs > -REMEMBER_MS ? 'expired' : 'unknown';
      const snapshot = snapshotOf(code);
      const wordList = (sql.list.get(code) as { data: string } | undefined)?.data ?? null;
      return { snapshot, entries: entriesFrom(code, snapshot.version + 1), wordList };
    },

    since: async (code, head) => (lives(code) && holds(code, head) ? entriesFrom(code, head.version + 1) : null),

    async append(code, append) {
      const written = await group(() => write(code, append));
      if (written) listeners.tell(code, (listener) => listener.entry(append.entry, append.after.id));
      return written;
    },

    async remove(code) {
      transact(db, () => {
        sql.expire.run(clock.now(), code);
        sql.dropEntries.run(code);
        sql.dropSnapshot.run(code);
        sql.dropList.run(code);
      });
      listeners.tell(code, (listener) => listener.recheck());
    },

    async *codes() {
      for (const { code } of sql.codes.all(clock.now()) as { code: string }[]) yield code;
    },

    subscribe: async (code, listener) => listeners.add(code, listener),

    async signal(code, text) {
      // As on Redis, a listener is never run from inside the caller.
      await undefined;
      listeners.tell(code, (listener) => listener.signal(text));
    },

    async markOpen(code) {
      await group(() => sql.mark.run(code, stampAt(clock.now())).changes > 0);
    },

    claimOpen: async (ageMs, limit) =>
      transact(db, () => {
        const now = clock.now();
        return (sql.oldMarks.all(stampAt(now - ageMs + 1), limit) as OpenMark[]).map(({ code, stamp }) => {
          sql.mark.run(code, stampAt(now));
          return { code, stamp: Math.max(stamp + 1, stampAt(now)) };
        });
      }),

    async clearOpen({ code, stamp }) {
      await group(() => sql.unmark.run(code, stamp).changes > 0);
    },

    purge: () =>
      transact(db, () => {
        sql.purgeEntries.run(clock.now());
        sql.purgeSnapshots.run(clock.now());
        sql.purgeLists.run(clock.now());
        sql.purgeHeads.run(clock.now() - REMEMBER_MS);
      }),

    flush: () => group.flush(),
  };
}

function prepare(db: Db) {
  const expired = 'SELECT code FROM room_heads WHERE expires <= ?';
  return {
    expiry: db.prepare('SELECT expires FROM room_heads WHERE code = ?'),
    codes: db.prepare('SELECT code FROM room_heads WHERE expires > ?'),
    isHead: db.prepare('SELECT 1 FROM room_heads WHERE code = ? AND version = ? AND id = ? AND expires > ?'),
    setHead: db.prepare('REPLACE INTO room_heads VALUES (?, ?, ?, ?)'),
    moveHead: db.prepare(`UPDATE room_heads SET version = ?, id = ?, expires = ?
      WHERE code = ? AND version = ? AND id = ? AND expires > ?`),
    expire: db.prepare('UPDATE room_heads SET expires = min(expires, ?) WHERE code = ?'),
    snapshot: db.prepare('SELECT version, id, data FROM room_snapshots WHERE code = ?'),
    setSnapshot: db.prepare('REPLACE INTO room_snapshots VALUES (?, ?, ?, ?)'),
    dropSnapshot: db.prepare('DELETE FROM room_snapshots WHERE code = ?'),
    list: db.prepare('SELECT data FROM room_lists WHERE code = ?'),
    setList: db.prepare('REPLACE INTO room_lists VALUES (?, ?)'),
    dropList: db.prepare('DELETE FROM room_lists WHERE code = ?'),
    holds: db.prepare('SELECT 1 FROM room_entries WHERE code = ? AND version = ? AND id = ?'),
    entriesFrom: db.prepare(
      'SELECT version, id, data FROM room_entries WHERE code = ? AND version >= ? ORDER BY version',
    ),
    addEntry: db.prepare('INSERT INTO room_entries VALUES (?, ?, ?, ?)'),
    trim: db.prepare('DELETE FROM room_entries WHERE code = ? AND version < ?'),
    dropEntries: db.prepare('DELETE FROM room_entries WHERE code = ?'),
    mark: db.prepare(`INSERT INTO open_rooms VALUES (?, ?)
      ON CONFLICT (code) DO UPDATE SET stamp = max(stamp + 1, excluded.stamp)`),
    oldMarks: db.prepare('SELECT code, stamp FROM open_rooms WHERE stamp < ? ORDER BY stamp LIMIT ?'),
    unmark: db.prepare('DELETE FROM open_rooms WHERE code = ? AND stamp = ?'),
    purgeEntries: db.prepare(`DELETE FROM room_entries WHERE code IN (${expired})`),
    purgeSnapshots: db.prepare(`DELETE FROM room_snapshots WHERE code IN (${expired})`),
    purgeLists: db.prepare(`DELETE FROM room_lists WHERE code IN (${expired})`),
    purgeHeads: db.prepare('DELETE FROM room_heads WHERE expires <= ?'),
  };
}
