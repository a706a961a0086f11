import { randomUUID } from 'node:crypto';
import type { Commit, PlayerStore } from '@parlor/server/store/players';
import type { RoomReport } from '@parlor/shared/report';
import { describe, expect, test } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import {
  contentsOf,
  dyingAt,
  expectConsistent,
  freshPlayers,
  guest,
  matchReport,
  PASSWORD,
  playersOn,
} from '../support/players.ts';
import { openTestStore, useBackend } from '../support/stores.ts';
import { must } from '../support/table.ts';

const commit = (parts: Partial<Commit>) => ({
  id: randomUUID(),
  documents: [],
  list: [],
  unlist: [],
  counts: {},
  ...parts,
});
const change = (key: string, before: string | null, after: string | null) => ({ kind: 'k', key, before, after });

describe.each(['sqlite', 'redis', 'cluster'] as const)('%s', (kind) => {
  const backend = useBackend(kind);

  describe('the store', () => {
    test('commits documents, entries and counts together, or none of them', async () => {
      const { players: store } = await backend.open();
      const first = { documents: [change('a', null, '1'), change('b', null, '2')], counts: { n: 5 } };
      expect(await store.commit(commit({ ...first, list: [['i', 'a']] }))).toBe(true);

      const second: Partial<Commit> = { unlist: [['i', 'a']], list: [['i', 'c']], counts: { n: -2 } };
      const writes = [change('a', '1', null), change('c', null, '3')];
      for (const stale of [change('b', 'x', 'x'), change('b', null, null), change('d', '4', '5')]) {
        expect(await store.commit(commit({ ...second, documents: [...writes, stale] }))).toBe(false);
      }
      const state = async () => [
        await store.read('k', ['c', 'b', 'a']),
        await store.range('i', { after: '', limit: 9 }),
        await store.counters(),
      ];
      expect(await state()).toEqual([[null, '2', '1'], ['a'], { n: 5 }]);
      expect(await store.commit(commit({ ...second, documents: [...writes, change('b', '2', '2')] }))).toBe(true);
      expect(await state()).toEqual([['3', '2', null], ['c'], { n: 3 }]);
    });

    test('keeps any text as it is, and counts beyond 32 bits', async () => {
      const { players: store } = await backend.open();
      const texts = ['007', '1e3', 'null', '{"a":"\\n"}', "'); --", '李雷 🎲', '{tag}', 'a\tb\\'];
      await store.commit(commit({ documents: texts.map((text) => change(text, null, text)), counts: { n: 1e15 } }));
      expect(await store.read('k', texts)).toEqual(texts);
      expect(await store.read('other', ['007'])).toEqual([null]);
      expect(await store.read('k', [])).toEqual([]);
      expect(await store.counters()).toEqual({ n: 1e15 });
    });

    test('orders entries by their bytes, between exclusive bounds', async () => {
      const { players: store } = await backend.open();
      const sorted = ['10', '9', 'B', 'a', 'a\tz', 'a b', 'é', 'ｚ', '🎲'];
      await store.commit(commit({ list: sorted.toReversed().map((entry) => ['i', entry]) }));
      expect(await store.range('i', { after: '', limit: 99 })).toEqual(sorted);
      expect(await store.range('i', { after: 'a', before: 'é', limit: 99 })).toEqual(['a\tz', 'a b']);
      expect(await store.range('i', { after: '9', limit: 2 })).toEqual(['B', 'a']);
    });

    test('scans every document of a kind', async () => {
      const { players: store } = await backend.open();
      const keys = Array.from({ length: 1200 }, (_, i) => `key${i}`);
      await store.commit(commit({ documents: keys.map((key) => change(key, null, key)) }));
      const found = new Map<string, string>();
      for await (const rows of store.scan('k')) for (const row of rows) found.set(...row);
      expect(found).toEqual(new Map(keys.map((key) => [key, key])));
    });

    test('keeps blobs until they expire', async () => {
      const clock = new FakeClock();
      const { players: store } = await backend.open({ clock });
      const blobs = [...'abcdef'].map((key, i) => ({
        key,
        text: `é ${key}`,
        expiresAt: clock.now() + (i + 1) * 60_000,
      }));
      for (const blob of blobs) await store.putBlob(blob);
      expect(await store.getBlob('a')).toBe('é a');
      await clock.jump(60_000);
      expect(await store.getBlob('a')).toBeNull();
      const left = [];
      for await (const blob of store.blobs()) left.push(blob);
      expect(left.sort((a, b) => a.expiresAt - b.expiresAt)).toEqual(blobs.slice(1));

      await store.expireBlobs(['a', 'b', 'missing'], clock.now() + 600_000);
      await store.expireBlobs(['f'], 0);
      expect(await store.getBlob('f')).toBeNull();
      await clock.jump(599_000);
      expect(await Promise.all([...'abc'].map((key) => store.getBlob(key)))).toEqual([null, 'é b', null]);
    });

    test('swaps a blob only for what it holds, which is nothing once it has expired', async () => {
      const clock = new FakeClock();
      const { players: store } = await backend.open({ clock });
      const swap = (text: string, before: string | null) =>
        store.swapBlob({ key: 'a', text, expiresAt: clock.now() + 60_000 }, before);
      expect([await swap('é 1', ''), await swap('é 1', null)]).toEqual([false, true]);
      expect([await swap('2', null), await swap('2', 'é'), await swap('2', 'é 1')]).toEqual([false, false, true]);
      expect(await store.getBlob('a')).toBe('2');
      await clock.jump(60_000);
      expect([await swap('3', '2'), await swap('3', null)]).toEqual([false, true]);
    });
  });

  describe('a match counts once', () => {
    const [ann, bo, cy] = [guest('Ann'), guest('Bo'), guest('Cy')];
    const report = matchReport([
      [ann, 'ww'],
      [bo, 'dl'],
      [cy, 'll'],
    ]);
    const round: RoomReport = { kind: 'round', matchId: report.matchId, number: 1, result: { scores: [], review: 7 } };
    const deliver = async (players: PlayerStore) => {
      const node = playersOn({ players, clock: new FakeClock() });
      for (const each of [round, report]) await node.record(each);
    };
    const once = async () => {
      const { store } = await freshPlayers(backend);
      await deliver(store.players);
      return contentsOf(store.players);
    };

    test('when the node dies at any step and another takes over', async () => {
      const expected = await once();
      expect(expected.counters).toEqual({ players: 3, rounds: 6, won: 2, lost: 3, drawn: 1 });
      let deaths = 0;
      for (let step = 1; deaths === 2 * (step - 1); step++) {
        for (const when of ['before', 'after'] as const) {
          const { store, players } = await freshPlayers(backend);
          await deliver(dyingAt(store.players, step, when)).catch(() => deaths++);
          expect([{ documents: {}, entries: [], counters: {} }, expected]).toContainEqual(
            await contentsOf(store.players),
          );
          await deliver(store.players);
          expect(await contentsOf(store.players)).toEqual(expected);
          expect(JSON.parse(must(await players.records.round(report.matchId, 1)).json).review).toBe(7);
        }
      }
      expect(deaths).toBeGreaterThanOrEqual(8);
    });

    test('when every write reaches the store twice', async () => {
      const { store } = await freshPlayers(backend);
      const twice = async (each: Commit) => store.players.commit(each).then(() => store.players.commit(each));
      await deliver({ ...store.players, commit: twice });
      expect(await contentsOf(store.players)).toEqual(await once());
    });

    test('when three nodes record the same overlapping matches at once', async () => {
      const place = { ...backend.place(), clock: new FakeClock() };
      const stores = [await openTestStore(place), await openTestStore(place), await openTestStore(place)];
      const reports = Array.from({ length: 30 }, (_, i) =>
        matchReport([
          [ann, 'w'],
          [i % 2 ? bo : cy, 'l'],
        ]),
      );
      const nodes = stores.map(playersOn);
      await Promise.all(nodes.flatMap((node) => reports.map(node.record)));
      expect(await nodes[0]!.exported()).toEqual(['Ann 30 30 0', 'Bo 15 0 15', 'Cy 15 0 15']);
      await expectConsistent(stores[0]!.players);
    });
  });

  // SQLite is in the process, so no reply from it can be lost.
  if (kind !== 'sqlite')
    test('a commit that is sent again after a lost reply is still a success', async () => {
      const { store, clock } = await freshPlayers(backend);
      const twice = async (each: Commit) => store.players.commit(each).then(() => store.players.commit(each));
      const players = playersOn({ clock, players: { ...store.players, commit: twice } });
      const { token } = await players.claim(guest('Ann'));
      expect(await players.accounts.signOut(token, true)).toEqual({ ok: true });
    });

  test('an account whose deletion is cut short at any step is whole, or is gone once any node has tidied', async () => {
    let gone = 0;
    for (let step = 1, died = true; died; step++) {
      const { store, clock, players, play } = await freshPlayers(backend);
      const ann = guest('Annabel');
      await players.claim(ann);
      await play([[ann, 'w']]);
      const dying = playersOn({ clock, players: dyingAt(store.players, step, 'after') });
      died = await dying.accounts.remove(ann, PASSWORD).then(
        () => false,
        () => true,
      );
      await players.tidy();
      const left = JSON.stringify(await contentsOf(store.players));
      if ((await players.identify(ann.token)).ok) expect((await players.profile(ann)).overall.won).toBe(1);
      else {
        expect(left).not.toMatch(/annabel/i);
        gone++;
      }
      await expectConsistent(store.players);
    }
    expect(gone).toBeGreaterThan(3);
  });
});
