// A slow node can deliver a report after another node has delivered the host's correction of it.

import { createContext } from '@parlor/server/features';
import { describe, expect, test } from 'vitest';
import { GAME_INFOS } from '../support/games.ts';
import { contentsOf, freshPlayers } from '../support/players.ts';
import { STORE_KINDS, useBackend } from '../support/stores.ts';
import { must, Table } from '../support/table.ts';

const PEOPLE = ['Ann', 'Bo', 'Cy'];
const QUIPS = { game: 'quips', settings: { rounds: 1 } };

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);

  /** Two games of Quips, both won by Bo. */
  async function finale(inCircle: boolean) {
    const { store, players, clock } = await freshPlayers(backend);
    const table = new Table<any>({ people: PEOPLE });
    table.world.now = clock.now();
    const { ledger } = createContext(store, GAME_INFOS, { matchDays: 90, guestDays: 180 });
    if (inCircle) {
      const members = PEOPLE.map((id) => ({ id, name: id }));
      const circle = {
        id: 'family',
        kind: 'circle',
        name: 'Family',
        owners: [],
        members,
        activeAt: clock.now(),
      } as any;
      await ledger.transact((transaction) => transaction.put('group', circle.id, circle));
      must(table.input({ type: 'keep', circle: circle.id }));
    }
    const send = (action: any) => must(table.send('Ann', { round: table.room.round, ...action }));
    const items: Record<string, number> = {};
    send({ type: 'planNight', games: [QUIPS, QUIPS] });
    for (const _game of [1, 2]) {
      table.start();
      for (const id of PEOPLE) must(table.move(id, { type: 'write', prompt: 0, text: `By ${id}` }));
      table.waitFor(() => table.match.view.stage === 1);
      for (const { text, item } of table.match.view.duels[0]) items[text] = item;
      for (const id of ['Ann', 'Cy']) must(table.move(id, { type: 'vote', item: items['By Bo'] }));
      table.waitFor(() => table.match.phase === 'over');
    }
    async function deliver(reports = table.room.reports) {
      for (const report of reports) await players.record(report);
      const blobs: Record<string, string> = {};
      for await (const { key, text } of store.players.blobs()) blobs[key] = text;
      return { ...(await contentsOf(store.players)).documents, ...blobs };
    }
    return { table, send, items, deliver };
  }

  test.each([false, true])('no earlier report undoes a later one (in a circle: %s)', async (inCircle) => {
    const { table, send, items, deliver } = await finale(inCircle);
    for (const text of ['By Bo', 'By Cy']) send({ type: 'strike', item: items[text] });
    for (const name of ['Rude', 'Polite']) send({ type: 'rename', member: 'Cy', name });
    send({ type: 'remove', member: 'Bo' });
    const stored = await deliver();
    const { id } = table.match;
    expect(stored[`round:${id}:1`]).not.toMatch(/By Bo|By Cy/);
    expect(JSON.parse(stored[`match:${id}`]!).seats).toMatchObject([{}, { removed: true }, { name: 'Polite' }]);
    for (const report of table.room.reports) expect(await deliver([report]), report.kind).toEqual(stored);
  });

  test('a removal after the host has chosen another game gives the circle no second night', async () => {
    const { send, deliver } = await finale(true);
    send({ type: 'choose', game: 'nim' });
    send({ type: 'remove', member: 'Cy' });
    expect(Object.keys(await deliver()).filter((key) => key.startsWith('groupResult:'))).toHaveLength(1);
  });
});
