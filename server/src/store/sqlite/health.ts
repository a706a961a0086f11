// Whether the file can take a move. An idle server writes nothing to find out.

import { statfsSync, statSync } from 'node:fs';
import type { Logger } from '../../log.ts';
import { DamagedStore, HALF_RESTORED, messageOf } from '../store.ts';
import type { SqliteDatabase } from './database.ts';
import { DISK_FULL } from './errors.ts';
import type { Facts } from './facts.ts';

/** With less than this a small write may pass, and a round's results not. */
const LEAST_FREE_BYTES = 2 ** 20;
const GONE = "Parlor's data file was moved or deleted, and what is played now will be lost. Put it back, and restart.";

export interface Health {
  problem(): string | null;
  /** Each second. */
  check(): Promise<void>;
}

export function sqliteHealth(db: SqliteDatabase, facts: Facts, log: Logger): Health {
  const { ino } = statSync(db.file);
  let found: string | null = null;
  let told: string | null = null;
  const problem = (): string | null => found ?? db.failure?.message ?? null;

  function look(): string | null {
    if (statSync(db.file, { throwIfNoEntry: false })?.ino !== ino) return GONE;
    if (facts.get('restoring')) return HALF_RESTORED;
    const { blocks, bavail, bsize } = statfsSync(db.file);
    return blocks > 0 && bavail * bsize < LEAST_FREE_BYTES ? DISK_FULL : null;
  }

  return {
    problem,
    async check() {
      try {
        found = look();
      } catch (error) {
        found = messageOf(error);
      }
      // An empty write only takes the lock. It takes a real one to show that a failure is over.
      const mayHeal = db.failure && !(db.failure instanceof DamagedStore);
      await (mayHeal ? facts.touch() : db.write(() => {})).catch(() => {});
      if (problem() === told || db.closed) return;
      told = problem();
      if (told) log.error(told);
      else log.info('SQLite is back');
    },
  };
}
