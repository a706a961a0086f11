import { setImmediate as breathe } from 'node:timers/promises';
import type { ListSummary } from '@parlor/shared/word-list';
import type { FindLinked } from '../feature.ts';
import { SavedLists } from './saved-lists.ts';

/** Looks through everybody's, since no index leads from a list's id to its owner, and only administrators ask. */
export function findList(keyOf: (list: ListSummary) => string | null): FindLinked {
  return async (key, { context }) => {
    for await (const rows of context.ledger.store.scan('ownedLists')) {
      for (const [ownerId, text] of rows.filter(([, each]) => each.includes(key))) {
        const list = context.ledger.decode('ownedLists', text).lists.find((each) => keyOf(each) === key);
        if (!list) continue;
        return {
          kind: 'list',
          title: list.name,
          ownerId,
          takeDown: () => new SavedLists(context).remove(ownerId, list.id),
        };
      }
      await breathe();
    }
    return null;
  };
}
