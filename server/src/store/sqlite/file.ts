// The file as a whole: where it is, who serves from it, and what to do with a damaged one.

import { existsSync, renameSync } from 'node:fs';
import { resolve } from 'node:path';
import Database from 'libsql';
import { UserError } from '../../user-error.ts';
import { DamagedStore } from '../store.ts';
import { hasCode } from './errors.ts';

export function fileIn(dataDir: string): string {
  return resolve(dataDir, 'parlor.db');
}

/** An open transaction on a file of its own, so that the system drops the lock however the process ends. */
export function lockForServing(file: string, advice: string): () => void {
  const lock = new Database(`${file}.lock`);
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    throw hasCode(error, 'BUSY') ? new UserError(`Another Parlor is already serving from ${file}. ${advice}`) : error;
  }
  return () => lock.close();
}

/** Reads all of it. Throws `DamagedStore`. */
export function checkIntegrity(file: string): void {
  const db = new Database(file, { timeout: 30_000 });
  try {
    // No prepared statement, which would keep the file open after this.
    db.exec(`CREATE TEMP TABLE findings (finding CHECK (finding = 'ok'));
      INSERT INTO findings SELECT * FROM pragma_integrity_check`);
  } catch (error) {
    throw hasCode(error, 'CONSTRAINT', 'CORRUPT', 'NOTADB') ? new DamagedStore(`${file} is damaged.`) : error;
  } finally {
    db.close();
  }
}

/** Renames the file with its log, and returns its new name. */
export function setAside(dataDir: string, now: number): string {
  const file = fileIn(dataDir);
  const aside = `${file}.damaged-${new Date(now).toISOString().replace(/[:.]/g, '-')}`;
  const unlock = lockForServing(file, 'The file is damaged: stop that server, and restore again.');
  try {
    for (const part of ['-shm', '-wal', '']) if (existsSync(file + part)) renameSync(file + part, aside + part);
  } finally {
    unlock();
  }
  return aside;
}
