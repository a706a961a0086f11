// The room, the match's page and the players' records tell one result.

import { describe, expect, test } from 'vitest';
import { playersOn } from '../support/players.ts';
import { useBackend } from '../support/stores.ts';
import { must, Table } from '../support/table.ts';

describe('one result', () => {
  const backend = useBackend('sqlite');

  async function open() {
    const table = new Table<any>({ game: 'scramble', settings: { rounds: 1 }, people: ['Ann', 'Ben', 'Cy'] });
    table.world.now = Date.now();
    table.start();
    const players = playersOn(await backend.open());
    const solve = (...ids: string[]) => {
      for (const id of ids) {
        must(table.move(id, { guess: (table.room.match!.round as any).word }));
        table.wait(1000);
      }
    };
    /** Twice, as a node that dies in between would. */
    async function record() {
      for (const report of [...table.room.reports, ...table.room.reports]) await players.record(report);
      return must(await players.records.match(table.match.id)).match;
    }
    const latest = async (id: string) => must(await players.records.profile(id)).profile.recent[0];
    return { table, solve, record, latest };
  }

  test('after the winner is removed and another renamed in the last reveal', async () => {
    const { table, solve, record, latest } = await open();
    solve('Ben', 'Cy', 'Ann');
    await record();
    must(table.send('Ann', { type: 'remove', member: 'Ben' }));
    must(table.send('Ann', { type: 'rename', member: 'Cy', name: 'Cyrus' }));
    const page = await record();
    expect(page.seats).toEqual(table.match.seats);
    expect(page.seats.map(({ name, rank }) => `${rank} ${name}`)).toEqual(['2 Ann', '3 Removed player', '1 Cyrus']);
    expect([page.awards, page.awards[0].seat]).toEqual([table.match.awards, 2]);
    expect(await latest('Cy')).toMatchObject({ rank: 1 });
  });

  test('a guest who signs in while winning gains no rating, and the others are rated as before', async () => {
    const { table, solve, record, latest } = await open();
    solve('Ben');
    must(table.signIn('Ben', 'Benjamin'));
    solve('Cy', 'Ann');
    await record();
    expect(await latest('Benjamin')).toMatchObject({ rank: 1, won: 1 });
    expect((await latest('Benjamin')).rating).toBeUndefined();
    expect((await latest('Ann')).rating.change).toBeLessThan(0);
  });
});
