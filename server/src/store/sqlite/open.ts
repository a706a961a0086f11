import { resolve } from 'node:path';
import { type Clock, every } from '../../clock.ts';
import { UserError } from '../../user-error.ts';
import { Listeners } from '../listeners.ts';
import { localListings } from '../listings.ts';
import type { NodeStore } from '../rooms.ts';
import { messageOf, type Store, type StoreOptions } from '../store.ts';
import { explain, keepCheckpointing, lockForServing, openDatabase } from './database.ts';
import { sqlitePlayers } from './players.ts';
import { sqliteRooms } from './rooms.ts';

const PURGE_EVERY_MS = 3_600_000;

export function openSqlite({ dataDir, syncWrites = false, serving, clock, log }: StoreOptions): Store {
  const file = resolve(dataDir, 'parlor.db');
  const undo: (() => void)[] = [];
  const close = () => {
    while (undo.length > 0) undo.pop()?.();
  };

  try {
    // Waiting for another writer blocks the event loop, which a server can afford less than a command.
    const db = openDatabase(file, serving ? 2000 : 30_000, syncWrites);
    undo.push(() => db.close());
    undo.push(keepCheckpointing(db, file));
    if (serving) undo.push(lockForServing(file));
    const rooms = sqliteRooms(db, clock, new Listeners(log));
    const players = sqlitePlayers(db, clock);
    undo.push(rooms.flush);

    const purge = () => {
      try {
        rooms.purge();
      } catch (err) {
        log.warn({ err }, 'Could not delete expired rooms');
      }
    };
    if (serving) {
      purge();
      undo.push(every(clock, PURGE_EVERY_MS, purge));
    }

    return {
      rooms,
      nodes: localNodes(clock),
      players,
      listings: localListings(clock),
      clock,
      description: `SQLite in ${file}`,
      ready: () => db.open,
      close: async () => close(),
    };
  } catch (error) {
    close();
    const cause = explain(error);
    if (cause instanceof UserError) throw cause;
    throw new UserError(`Cannot keep data in ${file}: ${messageOf(cause)}. DATA_DIR chooses the folder.`);
  }
}

/** Only one process serves from a file, so whichever node an earlier process ran is dead. */
function localNodes(clock: Clock): NodeStore {
  const expiries = new Map<string, number>();
  return {
    async heartbeat(node, ttlMs) {
      const now = clock.now();
      expiries.set(node, now + ttlMs);
      for (const [other, expires] of expiries) if (expires <= now) expiries.delete(other);
      return [...expiries.keys()];
    },
  };
}
