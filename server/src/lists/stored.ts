import { z } from 'zod';
import type { Declarations } from '../documents/declaration.ts';
import type { ListDocuments } from './documents.ts';
import { SHARED_LISTS } from './documents.ts';
import { expireLists, handOverLists, removeLists } from './saved-lists.ts';

export const STORED_LISTS: Declarations<keyof ListDocuments> = {
  ownedLists: {
    entries: ({ lists }, key) => lists.flatMap(({ share }) => (share ? [[SHARED_LISTS, `${share}\t${key}`]] : [])),
    backup: { shape: { lists: z.array(z.object({ id: z.string() })), usedAt: z.number() } },
    expiry: { since: ({ usedAt }) => usedAt, lasts: ({ guestMs }) => guestMs, expire: expireLists },
    ties: [
      {
        index: null,
        erase: ({ ledger }, _keys, owner) => ledger.transact((transaction) => removeLists(transaction, owner)),
        async *export({ ledger }, _keys, owner) {
          for (const list of (await ledger.get('ownedLists', owner))?.lists ?? [])
            yield { type: 'list', ...list, ...(await ledger.get('listEntries', list.id)) };
        },
        handOver: (context, _keys, guest, account) => handOverLists(context, guest, account),
      },
    ],
  },
  listEntries: {
    backup: {
      shape: { entries: z.array(z.unknown()) },
      listedBy: { kind: 'ownedLists', keys: ({ lists }) => lists.map(({ id }) => id) },
    },
    expiry: null,
    ties: [],
  },
};
