// All that is stored about one person, as a file for them.

import { setImmediate as breathe } from 'node:timers/promises';
import type { LedgerContext } from '../documents/context.ts';
import { walkTies } from '../documents/ties.ts';
import type { Game } from '../game/game.ts';

/** JSON, in pieces, since their word lists alone can be megabytes. */
export async function* ownData(context: LedgerContext, id: string, games: readonly Game[]): AsyncIterable<string> {
  const { account, link: _link, ...record } = (await context.ledger.get('player', id)) ?? { id };
  const shown = account && { admin: account.admin, login: account.login };
  const madeAt = new Date(context.clock.now()).toISOString();
  yield `{"madeAt":"${madeAt}",\n"player":${JSON.stringify({ ...record, account: shown })},\n"items":[`;
  let separator = '\n';
  for await (const [tie, keys] of walkTies(context.ledger, id)) {
    for await (const item of tie.export(context, keys, id, games)) {
      yield separator + JSON.stringify(item);
      separator = ',\n';
      await breathe();
    }
  }
  yield '\n]}\n';
}
