// What is deleted or has expired cannot be read in the bytes of the SQLite file or its log.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '@parlor/server/game/random';
import { checkIntegrity } from '@parlor/server/store/sqlite/file';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import { entry } from '../support/entries.ts';
import { openTestStore } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';

const HOUR = 3_600_000;

/** In another process it would be the same bytes. Here it drops SQLite's locks, which one process can do without. */
const copiesIn = (dataDir: string, text: string) =>
  readdirSync(dataDir).reduce(
    (sum, name) => sum + readFileSync(join(dataDir, name), 'latin1').split(text).length - 1,
    0,
  );

test.each([false, true])('an idle server erases it within the hour (SYNC_WRITES %s)', async (syncWrites) => {
  const [dataDir, clock, random] = [tempDir(), new FakeClock(), seededRandom('erasure')];
  const { players, rooms } = await openTestStore({ dataDir, clock, serving: true, syncWrites });
  const commit = (change: object) =>
    players.commit({ id: '', documents: [], list: [], unlist: [], counts: {}, ...change });
  // Enough rows in no order that SQLite moves some between pages, and leaves copies behind.
  const rows = Array.from(
    { length: 4000 },
    (_, n) => `${random.id(8)} ${n % 2 ? 'SECRET' : 'kept'} ${'x'.repeat(random.int(300))}`,
  );
  const listed = (text: string) => rows.filter((row) => row.includes(text)).map((row) => ['names', row]);
  await commit({ list: rows.map((row) => ['names', row]) });
  const document = { kind: 'player', key: 'a' };
  await commit({ documents: [{ ...document, before: null, after: 'SECRET '.repeat(2000) }] });
  for (let n = 0; n < 50; n++)
    await players.putBlob({ key: `${n}`, text: 'SECRET '.repeat(n * 50), expiresAt: clock.now() + 1000 });
  await rooms.create('BCDF', { ...entry(0), data: 'SECRET' }, 1000, 'SECRET');
  await commit({
    unlist: listed('SECRET'),
    documents: [{ ...document, before: 'SECRET '.repeat(2000), after: 'new' }],
  });
  expect(copiesIn(dataDir, 'SECRET')).toBeGreaterThan(0);

  await clock.advance(HOUR);
  await expect.poll(() => copiesIn(dataDir, 'SECRET')).toBe(0);
  expect(await players.range('names', { after: '', limit: 9999 })).toEqual(
    listed('kept')
      .map(([, row]) => row)
      .sort(),
  );
  checkIntegrity(join(dataDir, 'parlor.db'));
});

test('a file of an earlier release loses what its free pages held', async () => {
  const dataDir = tempDir();
  const old = new Database(join(dataDir, 'parlor.db'));
  old.exec(`PRAGMA user_version = 2;
    CREATE TABLE documents (kind TEXT, key TEXT, text TEXT NOT NULL, PRIMARY KEY (kind, key));
    INSERT INTO documents VALUES ('player', 'a', '${'SECRET '.repeat(50_000)}'), ('player', 'b', 'kept');
    DELETE FROM documents WHERE key = 'a'`);
  old.close();
  expect(copiesIn(dataDir, 'SECRET')).toBeGreaterThan(1000);
  const { players } = await openTestStore({ dataDir, serving: true, syncWrites: true });
  await expect.poll(() => copiesIn(dataDir, 'SECRET')).toBe(0);
  expect(await players.read('player', ['b'])).toEqual(['kept']);
});
