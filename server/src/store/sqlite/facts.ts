// What the file says about itself, as named numbers.

import type { SqliteDatabase } from './database.ts';

type Name = 'restoring' | 'vacuumed' | 'writes' | 'clock-lead' | 'clock-reached';

export interface Facts {
  /** 0 if it was never set. */
  get(name: Name): number;
  /** Inside a write. */
  set(name: Name, value: number): void;
  /** Commits a change for its own sake: SQLite skips one that changes nothing. */
  touch(): Promise<void>;
}

export async function sqliteFacts(db: SqliteDatabase): Promise<Facts> {
  await db.exec('CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID');
  const read = db.query<[number]>('SELECT value FROM facts WHERE name = ?');
  const { put } = await db.prepare({ put: 'REPLACE INTO facts VALUES (?, ?)' });
  const get: Facts['get'] = (name) => read(name)[0]?.[0] ?? 0;
  const set: Facts['set'] = (name, value) => void put.run(name, value);
  return { get, set, touch: () => db.write(() => set('writes', get('writes') + 1)) };
}
