// The SQLite file: opening it, the one-server lock, and transactions.

import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { UserError } from '../../user-error.ts';
import { checkFormat, FORMAT_VERSION, messageOf } from '../store.ts';

export type Db = Database.Database;

const CHECKPOINT_MS = 1000;

export function openDatabase(file: string, busyMs: number, syncWrites = false): Db {
  // Rooms hold secret words and accounts hold password hashes.
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const db = new Database(file, { timeout: busyMs });
  try {
    const [format] = db.prepare('PRAGMA user_version').raw().get() as [number];
    checkFormat(format, file);
    db.exec('PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = 16777216');
    // NORMAL survives a killed process without waiting for the disk on each move. macOS needs `fullfsync` to wait at all.
    db.exec(syncWrites ? 'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON' : 'PRAGMA synchronous = NORMAL');
    if (format < FORMAT_VERSION) db.exec(`PRAGMA user_version = ${FORMAT_VERSION}`);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/**
 * Puts the log on the disk and copies it into the file, each second. Returns the way to do it a last time and stop.
 *
 * In SQLite before 3.51.3, and so in libsql, a write by another process during a checkpoint can corrupt the file
 * (sqlite.org/wal.html#walresetbug). So a second connection holds the writers' lock meanwhile.
 */
export function keepCheckpointing(db: Db, file: string): () => void {
  const guard = new Database(file);
  function checkpoint(): void {
    try {
      guard.exec('BEGIN IMMEDIATE');
      db.exec('PRAGMA wal_checkpoint(PASSIVE)');
    } catch {
      // Another process is writing, or the disk is full. The log keeps until next time.
    } finally {
      if (guard.inTransaction) guard.exec('ROLLBACK');
    }
  }
  const timer = setInterval(checkpoint, CHECKPOINT_MS).unref();
  return () => {
    clearInterval(timer);
    // libsql stays connected while statements exist, so without this a copy of the one file would miss recent writes.
    checkpoint();
    guard.close();
  };
}

/** An open transaction on a file of its own, so that the system drops the lock however the process ends. */
export function lockForServing(file: string): () => void {
  const lock = new Database(`${file}.lock`);
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!hasCode(error, 'SQLITE_BUSY')) throw error;
    throw new UserError(
      `Another Parlor is already serving from ${file}. Stop it, or give this one its own DATA_DIR. ` +
        'Several servers share rooms through REDIS_URL.',
    );
  }
  return () => lock.close();
}

/** libsql's own `transaction` hides a full disk behind the failure of its second rollback. */
export function transact<T>(db: Db, work: () => T): T {
  try {
    db.exec('BEGIN IMMEDIATE');
    const result = work();
    db.exec('COMMIT');
    return result;
  } catch (error) {
    if (db.open && db.inTransaction) db.exec('ROLLBACK');
    throw explain(error);
  }
}

/** Turns the failures that a host can mend into words that say how. */
export function explain(error: unknown): unknown {
  if (hasCode(error, 'SQLITE_FULL') || hasCode(error, 'SQLITE_IOERR_SHMSIZE')) {
    return new UserError("The disk that holds Parlor's data is full. Free some space: what was saved is safe.");
  }
  if (hasCode(error, 'SQLITE_BUSY')) {
    return new UserError(`Another program is writing to Parlor's data (${messageOf(error)}). Try again shortly.`);
  }
  return error;
}

function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith(code);
}
