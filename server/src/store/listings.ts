// Short-lived lists that all nodes share. An entry lasts only while someone keeps putting it, so none is backed up.

import type { Clock } from '../clock.ts';

export interface Listing {
  key: string;
  text: string;
  ttlMs: number;
}

export interface ListingStore {
  /** A ttl of 0 removes it. */
  put(list: string, listing: Listing): Promise<void>;
  /** The texts of up to `limit` entries. */
  read(list: string, limit: number): Promise<string[]>;
  /**
   * In one step: the key of an entry that has this text already; or else of any entry, which is removed; or else null,
   * and `instead` is put if it is given.
   */
  take(list: string, text: string, instead?: Omit<Listing, 'text'>): Promise<string | null>;
}

/** For a store that only one process serves from. */
export function localListings(clock: Clock): ListingStore {
  const lists = new Map<string, Map<string, { text: string; expiresAt: number }>>();
  function live(list: string): Map<string, { text: string; expiresAt: number }> {
    const entries = lists.get(list) ?? new Map();
    for (const [key, { expiresAt }] of entries) if (expiresAt <= clock.now()) entries.delete(key);
    lists.set(list, entries);
    return entries;
  }
  function put(list: string, { key, text, ttlMs }: Listing): void {
    (lists.get(list) ?? live(list)).set(key, { text, expiresAt: clock.now() + ttlMs });
  }
  return {
    put: async (list, listing) => put(list, listing),
    read: async (list, limit) => [...live(list).values()].slice(0, limit).map(({ text }) => text),
    async take(list, text, instead) {
      const entries = live(list);
      for (const [key, entry] of entries) if (entry.text === text) return key;
      const [key = null] = entries.keys();
      if (key !== null) entries.delete(key);
      else if (instead) put(list, { ...instead, text });
      return key;
    },
  };
}
