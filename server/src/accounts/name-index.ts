// The owners of names are an index of the players' records. A Redis that evicts keys can lose it, and a name that is
// missing from it would then look free, so it is rebuilt before any name is taken for free.

import { setImmediate as breathe } from 'node:timers/promises';
import { nameKey } from '@parlor/shared/name';
import type { Declarations } from '../documents/declaration.ts';
import { Ledger } from '../documents/ledger.ts';
import type { PlayerStore } from '../store/players.ts';

/** Present while the index is whole. No name has this key. */
const WHOLE = ' ';

export function withWholeNameIndex(store: PlayerStore, stored: Declarations): PlayerStore {
  let rebuilding: Promise<void> | null = null;
  async function read(kind: string, keys: string[]): Promise<(string | null)[]> {
    if (kind !== 'name') return store.read(kind, keys);
    const [whole, ...owners] = await store.read(kind, [WHOLE, ...keys]);
    if (whole !== null || !owners.includes(null)) return owners;
    rebuilding ??= rebuild(store, stored).finally(() => {
      rebuilding = null;
    });
    await rebuilding;
    return store.read(kind, keys);
  }
  return { ...store, read };
}

async function rebuild(store: PlayerStore, stored: Declarations): Promise<void> {
  const ledger = new Ledger(store, stored);
  for await (const rows of store.scan('player')) {
    const ids = rows.flatMap(([id, text]) => (ledger.decode('player', text).status === 'guest' ? [] : id));
    await ledger.transact(async (transaction) => {
      await transaction.load('player', ids);
      const players = (await Promise.all(ids.map((id) => transaction.get('player', id)))).filter(
        (each) => each !== null,
      );
      await transaction.load(
        'name',
        players.map(({ name }) => nameKey(name)),
      );
      for (const { id, name } of players) {
        if (!(await transaction.get('name', nameKey(name)))) await transaction.put('name', nameKey(name), { id });
      }
    });
    await breathe();
  }
  await ledger.transact((transaction) => transaction.put('name', WHOLE, { id: '' }));
}
