// Reading and writing the SQLite file without making the event loop wait for a disk or a lock.
//
// Commits and checkpoints run on a thread of libsql's. Reads have a connection of their own, which SQLite shows a commit
// only after its sync: nobody can be told what a power cut would take back.

import Database from 'libsql';
import ThreadedDatabase from 'libsql/promise';
import { BREAK_MS, steadyClock, wait } from '../../clock.ts';
import { UserError } from '../../user-error.ts';
import { checkFormat, DamagedStore } from '../store.ts';
import { explain, hasCode } from './errors.ts';

/** Bytes that the log keeps for reuse after a checkpoint. */
export const LOG_LIMIT: number = 16 * 2 ** 20;

export type Statement = Pick<Database.Statement, 'run' | 'get'>;

interface Options {
  syncWrites: boolean;
  /** How long a write waits for another program's. */
  busyMs: number;
}

interface Write {
  work(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export class SqliteDatabase {
  readonly file: string;
  /** As it was found. 0 in a new file. */
  readonly format: number;
  /** Why the last write failed. Damage stays, whether a read or a write met it. */
  failure: UserError | null = null;
  /** Runs last in every transaction that changes something. */
  onChange = (): void => {};
  readonly #reader: Database.Database;
  readonly #writer: Database.Database | ThreadedDatabase;
  readonly #guard: Database.Database;
  readonly #busyMs: number;
  readonly #waiting: Write[] = [];
  #turn: Promise<unknown> = Promise.resolve();
  #closed = false;
  #own: Record<'begin' | 'changes', Statement> | undefined;

  constructor(file: string, { syncWrites, busyMs }: Options) {
    this.file = file;
    this.#busyMs = busyMs;
    this.#reader = new Database(file, { timeout: busyMs });
    try {
      [this.format] = this.#reader.prepare('PRAGMA user_version').raw().get() as [number];
      checkFormat(this.format, file);
      this.#reader.exec('PRAGMA journal_mode = WAL');
    } catch (error) {
      this.#reader.close();
      throw error;
    }
    // A commit that does not wait for the disk is quicker than the way to another thread.
    this.#writer = syncWrites ? new ThreadedDatabase(file, {}) : new Database(file);
    this.#guard = new Database(file);
  }

  /** Prepares a read of what has been committed. */
  query<Row>(sql: string): (...values: unknown[]) => Row[] {
    const statement = this.#reader.prepare(sql).raw();
    return (...values) => {
      try {
        return statement.all(values) as Row[];
      } catch (error) {
        const explained = explain(error);
        throw explained instanceof DamagedStore ? this.#noteFailure(explained) : explained;
      }
    };
  }

  /** Queries that must all see the same commit. */
  read<T>(queries: () => T): T {
    this.#reader.exec('BEGIN');
    try {
      return queries();
    } finally {
      if (this.#reader.inTransaction) this.#reader.exec('ROLLBACK');
    }
  }

  /** Statements to run inside `write`, and nowhere else. */
  async prepare<Name extends string>(sources: Record<Name, string>): Promise<Record<Name, Statement>> {
    const prepared = {} as Record<Name, Statement>;
    for (const name in sources) prepared[name] = await this.#inTurn(async () => this.#writer.prepare(sources[name]));
    return prepared;
  }

  /** Resolves once committed. Writes that wait together share a transaction and its sync, and stand or fall together. */
  write<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ work, resolve, reject }) > 1) return;
      this.#inTurn(() => this.#commitWaiting()).catch((error) => {
        for (const write of this.#waiting.splice(0)) write.reject(error);
      });
    });
  }

  /** Repeats `step` until it returns false, in writes short enough to hold up no room. */
  async writeInSlices(step: () => boolean): Promise<void> {
    const slice = (): boolean => {
      const end = steadyClock.now() + BREAK_MS;
      while (step()) if (steadyClock.now() >= end) return true;
      return false;
    };
    while (await this.write(slice));
  }

  /** For what cannot run in a transaction, such as a pragma. */
  exec(sql: string): Promise<void> {
    return this.#inTurn(() => this.#whenFree(() => this.#writer.exec(sql)));
  }

  /**
   * Copies the log into the file.
   *
   * In SQLite before 3.51.3, and so in libsql, a write by another process during a checkpoint can corrupt the file
   * (sqlite.org/wal.html#walresetbug). So a third connection holds the writers' lock meanwhile.
   */
  checkpoint(): Promise<void> {
    return this.#inTurn(async () => {
      try {
        this.#guard.exec('BEGIN IMMEDIATE');
        await this.#writer.exec('PRAGMA wal_checkpoint(PASSIVE)');
      } catch {
        // Another process is writing, or the disk is full. The log keeps until next time.
      } finally {
        if (this.#guard.inTransaction) this.#guard.exec('ROLLBACK');
      }
    });
  }

  get closed(): boolean {
    return this.#closed;
  }

  /** Finishes the writes that are waiting. */
  async close(): Promise<void> {
    // libsql stays connected while statements exist, so without this a copy of the one file would miss recent writes.
    const last = this.checkpoint();
    this.#closed = true;
    await last;
    for (const connection of [this.#guard, this.#writer, this.#reader]) connection.close();
  }

  async #commitWaiting(): Promise<void> {
    await new Promise(setImmediate);
    this.#own ??= {
      begin: await this.#writer.prepare('BEGIN IMMEDIATE'),
      changes: await this.#writer.prepare('SELECT total_changes() AS count'),
    };
    const { begin, changes } = this.#own;
    const countChanges = () => (changes.get() as { count: number }).count;
    // A statement runs on this thread, and only `exec` on the other.
    await this.#whenFree(() => begin.run());
    const writes = this.#waiting.splice(0);
    try {
      const before = countChanges();
      const results = writes.map(({ work }) => work());
      if (countChanges() !== before) this.onChange();
      await this.#writer.exec('COMMIT');
      if (!(this.failure instanceof DamagedStore)) this.failure = null;
      for (const [index, { resolve }] of writes.entries()) resolve(results[index]);
    } catch (error) {
      const explained = this.#noteFailure(explain(error));
      for (const { reject } of writes) reject(explained);
      // A full disk has ended the transaction already.
      if ((this.#writer as Database.Database).inTransaction) await this.#writer.exec('ROLLBACK');
    }
  }

  /** SQLite's own way to wait for a lock would block the thread. */
  async #whenFree(run: () => unknown): Promise<void> {
    for (const end = steadyClock.now() + this.#busyMs; ; await wait(steadyClock, BREAK_MS)) {
      try {
        return void (await run());
      } catch (error) {
        if (!hasCode(error, 'BUSY') || steadyClock.now() >= end) throw this.#noteFailure(explain(error));
      }
    }
  }

  /** The writer does one thing at a time. */
  #inTurn<T>(use: () => Promise<T>): Promise<T> {
    if (this.#closed) return Promise.reject(new Error('The store is closed.'));
    const result = this.#turn.then(use);
    this.#turn = result.catch(() => {});
    return result;
  }

  #noteFailure(error: unknown): unknown {
    if (error instanceof UserError && !(this.failure instanceof DamagedStore)) this.failure = error;
    return error;
  }
}

export async function openDatabase(file: string, options: Options): Promise<SqliteDatabase> {
  const db = new SqliteDatabase(file, options);
  try {
    // macOS needs `fullfsync` to wait for the disk at all. A spill would write, and may sync, on the event loop.
    await db.exec(`
      PRAGMA synchronous = ${options.syncWrites ? 'FULL' : 'NORMAL'}; PRAGMA fullfsync = ON; PRAGMA cache_spill = OFF;
      PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = ${LOG_LIMIT}; PRAGMA secure_delete = ON`);
    return db;
  } catch (error) {
    await db.close();
    throw error;
  }
}
