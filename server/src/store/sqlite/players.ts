import type { Clock } from '../../clock.ts';
import type { Commit, PlayerStore } from '../players.ts';
import type { Shards } from '../shards.ts';
import type { SqliteDatabase } from './database.ts';

const SCAN_BATCH = 500;

const TABLES = `
  CREATE TABLE IF NOT EXISTS documents (kind TEXT, key TEXT, text TEXT NOT NULL, PRIMARY KEY (kind, key));
  CREATE TABLE IF NOT EXISTS listings (list TEXT, entry TEXT, PRIMARY KEY (list, entry)) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS blobs (key TEXT PRIMARY KEY, expires_at INTEGER NOT NULL, text TEXT NOT NULL);
  CREATE INDEX IF NOT EXISTS blobs_by_expiry ON blobs (expires_at);
`;

const PAIRS = 'SELECT value ->> 0, value ->> 1 FROM json_each(?)';
const LISTED = 'key IN (SELECT value FROM json_each(?))';
const STORED = '(SELECT text FROM documents WHERE kind = wanted.value ->> 0 AND key = wanted.value ->> 1)';

// Lists go in as one JSON array: a call into the driver costs more than a row does.
const WRITES = {
  conflict: `SELECT 1 FROM json_each(?) AS wanted WHERE ${STORED} IS NOT wanted.value ->> 2`,
  putDocuments: 'INSERT OR REPLACE INTO documents SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)',
  removeDocuments: `DELETE FROM documents WHERE (kind, key) IN (${PAIRS})`,
  addEntries: `INSERT OR IGNORE INTO listings ${PAIRS}`,
  removeEntries: `DELETE FROM listings WHERE (list, entry) IN (${PAIRS})`,
  addCounts: `INSERT INTO counters ${PAIRS} WHERE true ON CONFLICT (name) DO UPDATE SET value = value + excluded.value`,
  putBlob: 'INSERT OR REPLACE INTO blobs VALUES (?, ?, ?)',
  blobDiffers: 'SELECT 1 WHERE (SELECT text FROM blobs WHERE key = ? AND expires_at > ?) IS NOT ?',
  moveExpiry: `UPDATE blobs SET expires_at = ? WHERE expires_at > ? AND ${LISTED}`,
  removeBlobs: `DELETE FROM blobs WHERE ${LISTED}`,
  purgeBlob: 'DELETE FROM blobs WHERE key IN (SELECT key FROM blobs WHERE expires_at <= ? LIMIT 1)',
  clearDocuments: 'DELETE FROM documents WHERE rowid IN (SELECT rowid FROM documents LIMIT 20)',
  clearEntries: 'DELETE FROM listings WHERE (list, entry) IN (SELECT list, entry FROM listings LIMIT 200)',
  clearCounters: 'DELETE FROM counters',
};

export interface SqlitePlayers extends PlayerStore {
  /** Deletes the blobs that have expired. */
  purge(): Promise<void>;
  /** Deletes everything. */
  clear(): Promise<void>;
}

export async function sqlitePlayers(db: SqliteDatabase, clock: Clock, shards: Shards): Promise<SqlitePlayers> {
  await db.exec(TABLES);
  const sql = await db.prepare(WRITES);
  const query = db.query.bind(db);
  const readAll = query<[string | null]>(`SELECT ${STORED} FROM json_each(?) AS wanted`);
  const readAfter = query<[string, string]>(
    'SELECT key, text FROM documents WHERE kind = ? AND key > ? ORDER BY key LIMIT ?',
  );
  const entriesAfter = query<[string]>(
    'SELECT entry FROM listings WHERE list = ? AND entry > ? ORDER BY entry LIMIT ?',
  );
  const entriesBetween = query<[string]>(
    'SELECT entry FROM listings WHERE list = ? AND entry > ? AND entry < ? ORDER BY entry LIMIT ?',
  );
  const allCounters = query<[string, number]>('SELECT name, value FROM counters');
  const readBlob = query<[string]>('SELECT text FROM blobs WHERE key = ? AND expires_at > ?');
  const blobAfter = query<[string, string, number]>(
    'SELECT key, text, expires_at FROM blobs WHERE key > ? ORDER BY key LIMIT 1',
  );

  const purgeUntil = (time: number) => db.writeInSlices(() => sql.purgeBlob.run(time).changes > 0);

  function apply({ documents, unlist, list, counts }: Commit): boolean {
    if (sql.conflict.get(JSON.stringify(documents.map(({ kind, key, before }) => [kind, key, before])))) return false;
    const changes = documents.filter((it) => it.after !== it.before).map((it) => [it.kind, it.key, it.after]);
    sql.putDocuments.run(JSON.stringify(changes.filter(([, , text]) => text !== null)));
    sql.removeDocuments.run(JSON.stringify(changes.filter(([, , text]) => text === null)));
    sql.removeEntries.run(JSON.stringify(unlist));
    sql.addEntries.run(JSON.stringify(list));
    sql.addCounts.run(JSON.stringify(Object.entries(counts)));
    return true;
  }

  return {
    read: async (kind, keys) => readAll(JSON.stringify(keys.map((key) => [kind, key]))).map(([text]) => text),
    async *scan(kind) {
      let rows = readAfter(kind, '', SCAN_BATCH);
      for (let last = rows.at(-1); last; last = rows.at(-1)) {
        yield rows;
        rows = readAfter(kind, last[0], SCAN_BATCH);
      }
    },
    async range(index, { after, before, limit }) {
      const rows =
        before === undefined ? entriesAfter(index, after, limit) : entriesBetween(index, after, before, limit);
      return rows.flat();
    },
    counters: async () => Object.fromEntries(allCounters()),
    async commit(commit) {
      // One file could take any commit, but code that passes on SQLite must pass on Redis.
      shards.ofCommit(commit);
      return db.write(() => apply(commit));
    },

    async putBlob({ key, text, expiresAt }) {
      await db.write(() => sql.putBlob.run(key, Math.ceil(expiresAt), text));
    },
    swapBlob: ({ key, text, expiresAt }, before) =>
      db.write(() => {
        if (sql.blobDiffers.get(key, clock.now(), before)) return false;
        sql.putBlob.run(key, Math.ceil(expiresAt), text);
        return true;
      }),
    getBlob: async (key) => readBlob(key, clock.now())[0]?.[0] ?? null,
    async expireBlobs(keys, at) {
      const [listed, now] = [JSON.stringify(keys), clock.now()];
      if (keys.length === 0) return;
      await db.write(() => (at > now ? sql.moveExpiry.run(Math.ceil(at), now, listed) : sql.removeBlobs.run(listed)));
    },
    async *blobs() {
      for (let [row] = blobAfter(''); row; [row] = blobAfter(row[0])) {
        const [key, text, expiresAt] = row;
        if (expiresAt > clock.now()) yield { key, text, expiresAt };
      }
    },

    purge: () => purgeUntil(clock.now()),
    async clear() {
      for (const statement of [sql.clearDocuments, sql.clearEntries, sql.clearCounters]) {
        await db.writeInSlices(() => statement.run().changes > 0);
      }
      await purgeUntil(Number.MAX_SAFE_INTEGER);
    },
  };
}
