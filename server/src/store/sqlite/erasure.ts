// Deleted text must leave the bytes of the file and its log, not only the tables. `secure_delete` zeroes a row where it
// lies. This deals with its other copies.

import { LOG_LIMIT, type SqliteDatabase } from './database.ts';
import type { Facts } from './facts.ts';

/** The length of a b-tree page's header, by its first byte (sqlite.org/fileformat.html#b_tree_pages). */
const HEADER_BYTES: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 };
/** Other pages begin with a page's number, which below this cannot be taken for such a byte. It is 128 GB. */
const MOST_PAGES = 2 ** 25;

/** Releases before `secure_delete` left whole rows in free pages. */
export async function vacuumOnce(db: SqliteDatabase, facts: Facts): Promise<void> {
  if (facts.get('vacuumed')) return;
  if (db.format > 0) {
    // Or two copies of the file would be held in memory.
    await db.exec('PRAGMA temp_store = FILE; PRAGMA cache_spill = ON');
    await db.exec('VACUUM').finally(() => db.exec('PRAGMA temp_store = DEFAULT; PRAGMA cache_spill = OFF'));
  }
  await db.write(() => facts.set('vacuumed', 1));
}

/**
 * When SQLite rebalances a tree it leaves copies of rows in the unused middle of a page, where deleting the row does not
 * reach. VACUUM would clear them too, but holds up every write while it runs.
 */
export async function pageWiper(db: SqliteDatabase): Promise<() => Promise<void>> {
  const sql = await db.prepare({
    count: 'PRAGMA page_count',
    read: 'SELECT data FROM sqlite_dbpage WHERE pgno = ?',
    write: 'UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?',
  });

  function wipe(number: number): void {
    const page = Buffer.from((sql.read.get(number) as { data: Uint8Array }).data);
    const header = HEADER_BYTES[page.readUInt8(0)];
    if (!header) return;
    const unused = page.subarray(header + 2 * page.readUInt16BE(3), page.readUInt16BE(5) || page.length);
    if (unused.equals(Buffer.alloc(unused.length))) return;
    unused.fill(0);
    sql.write.run(page, number);
  }

  return () => {
    // The first page holds only the schema.
    let number = 2;
    return db.writeInSlices(() => {
      const { page_count: count } = sql.count.get() as { page_count: number };
      if (number > count || count >= MOST_PAGES) return false;
      wipe(number++);
      return true;
    });
  };
}

/** The first commit after a checkpoint starts the log anew, and cuts it to the size allowed. */
export async function emptyLog(db: SqliteDatabase, facts: Facts): Promise<void> {
  await db.exec('PRAGMA journal_size_limit = 0');
  try {
    await db.checkpoint();
    await facts.touch();
  } finally {
    await db.exec(`PRAGMA journal_size_limit = ${LOG_LIMIT}`);
  }
}
