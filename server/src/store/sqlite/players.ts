import type { Clock } from '../../clock.ts';
import type { Commit, PlayerStore } from '../players.ts';
import { shardOfCommit } from '../shards.ts';
import { type Db, transact } from './database.ts';

const SCAN_BATCH = 500;
/** Each new blob clears out more expired ones than it adds, so no sweep is needed. */
const EXPIRED_PER_PUT = 8;

const TABLES = `
  CREATE TABLE IF NOT EXISTS documents (kind TEXT, key TEXT, text TEXT NOT NULL, PRIMARY KEY (kind, key));
  CREATE TABLE IF NOT EXISTS listings (list TEXT, entry TEXT, PRIMARY KEY (list, entry)) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS blobs (key TEXT PRIMARY KEY, expires_at INTEGER NOT NULL, text TEXT NOT NULL);
  CREATE INDEX IF NOT EXISTS blobs_by_expiry ON blobs (expires_at);
`;

// Lists go in as one JSON array: a call into the driver costs more than a row does.
export function sqlitePlayers(db: Db, clock: Clock): PlayerStore {
  db.exec(TABLES);
  const query = <Row>(sql: string) => {
    const statement = db.prepare(sql).raw();
    return (...values: unknown[]) => statement.all(values) as Row[];
  };
  const write = (sql: string) => {
    const statement = db.prepare(sql);
    return (...values: unknown[]) => void statement.run(values);
  };

  const readAll = query<[string | null]>(`
    SELECT (SELECT text FROM documents WHERE kind = wanted.value ->> 0 AND key = wanted.value ->> 1)
    FROM json_each(?) AS wanted`);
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

  const PAIRS = 'SELECT value ->> 0, value ->> 1 FROM json_each(?)';
  const putDocuments = write(
    'INSERT OR REPLACE INTO documents SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)',
  );
  const removeDocuments = write(`DELETE FROM documents WHERE (kind, key) IN (${PAIRS})`);
  const addEntries = write(`INSERT OR IGNORE INTO listings ${PAIRS}`);
  const removeEntries = write(`DELETE FROM listings WHERE (list, entry) IN (${PAIRS})`);
  const addCounts = write(
    `INSERT INTO counters ${PAIRS} WHERE true ON CONFLICT (name) DO UPDATE SET value = value + excluded.value`,
  );
  const writeBlob = write('INSERT OR REPLACE INTO blobs VALUES (?, ?, ?)');
  const LISTED = 'key IN (SELECT value FROM json_each(?))';
  const moveExpiry = write(`UPDATE blobs SET expires_at = ? WHERE expires_at > ? AND ${LISTED}`);
  const removeBlobs = write(`DELETE FROM blobs WHERE ${LISTED}`);
  const removeExpired = write(
    `DELETE FROM blobs WHERE key IN (SELECT key FROM blobs WHERE expires_at <= ? LIMIT ${EXPIRED_PER_PUT})`,
  );

  const read = (places: string[][]) => readAll(JSON.stringify(places)).map(([text]) => text);

  function apply({ documents, unlist, list, counts }: Commit): boolean {
    const current = read(documents.map(({ kind, key }) => [kind, key]));
    if (documents.some(({ before }, i) => before !== current[i])) return false;
    const changes = documents.filter((it) => it.after !== it.before).map((it) => [it.kind, it.key, it.after]);
    putDocuments(JSON.stringify(changes.filter(([, , text]) => text !== null)));
    removeDocuments(JSON.stringify(changes.filter(([, , text]) => text === null)));
    removeEntries(JSON.stringify(unlist));
    addEntries(JSON.stringify(list));
    addCounts(JSON.stringify(Object.entries(counts)));
    return true;
  }

  return {
    read: async (kind, keys) => read(keys.map((key) => [kind, key])),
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
      shardOfCommit(commit);
      return transact(db, () => apply(commit));
    },

    async putBlob({ key, text, expiresAt }) {
      transact(db, () => {
        removeExpired(clock.now());
        writeBlob(key, Math.ceil(expiresAt), text);
      });
    },
    getBlob: async (key) => readBlob(key, clock.now())[0]?.[0] ?? null,
    async expireBlobs(keys, at) {
      const [listed, now] = [JSON.stringify(keys), clock.now()];
      if (keys.length > 0)
        transact(db, () => (at > now ? moveExpiry(Math.ceil(at), now, listed) : removeBlobs(listed)));
    },
    async *blobs() {
      for (let [row] = blobAfter(''); row; [row] = blobAfter(row[0])) {
        const [key, text, expiresAt] = row;
        if (expiresAt > clock.now()) yield { key, text, expiresAt };
      }
    },
  };
}
