// A copy of the file from before its format was raised. It is a store that the older release opens, as no backup
// written by this one would be. It holds what has been deleted since, so it does not stay long.

import { readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../user-error.ts';
import { messageOf, type StoreOptions } from '../store.ts';
import type { SqliteDatabase } from './database.ts';

const KEEP_MS = 7 * 86_400_000;
const COPY = /^before-upgrade-(\d{4}-\d\d-\d\d)-format-\d+\.db/;

export async function copyBeforeUpgrade(
  db: SqliteDatabase,
  { dataDir, backupDir, clock, log }: StoreOptions,
): Promise<void> {
  const day = new Date(clock.now()).toISOString().slice(0, 10);
  const file = join(backupDir ?? dataDir, `before-upgrade-${day}-format-${db.format}.db`);
  const partial = `${file}.${process.pid}.partial`;
  try {
    await writeFile(partial, '', { mode: 0o600 });
    await db.exec(`VACUUM INTO '${partial.replaceAll("'", "''")}'`);
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true });
    throw new UserError(`It was not upgraded, because no copy could be made in ${file} first: ${messageOf(error)}`);
  }
  log.info({ file }, 'Copied the store before upgrading it. The copy is kept for a week');
}

export async function dropOldCopies({ dataDir, backupDir, clock }: StoreOptions): Promise<void> {
  for (const dir of backupDir ? [dataDir, backupDir] : [dataDir]) {
    for (const name of await readdir(dir)) {
      if (Date.parse(COPY.exec(name)?.[1] ?? '') + KEEP_MS < clock.now()) await rm(join(dir, name));
    }
  }
}
