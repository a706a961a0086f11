// A challenge and the players' records are in different shards, so what touches both takes two commits.

import type { PlayerStore } from '@parlor/server/store/players';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import {
  contentsOf,
  DAY,
  dyingAt,
  expectConsistent,
  freshPlayers,
  guest,
  matchReport,
  PASSWORD,
  playersOn,
} from '../support/players.ts';
import { hasRedis, startCluster } from '../support/redis.ts';
import { openTestStore, STORE_KINDS, useBackend } from '../support/stores.ts';
import { must } from '../support/table.ts';

const [ann, bo] = [guest('Annabel'), guest('Bo')];
const NOW = new FakeClock().now();
const DEALT = { game: 'boggle', settings: {}, language: 'en' as const, deals: ['a board'] };
const RUN = { points: 3, ms: 900, steps: [{ at: 900, points: 3 }], words: [], share: '' };

function heading(id: string, more = {}) {
  return {
    id,
    kind: 'friend' as const,
    ownerId: bo.id,
    title: '',
    retries: 0,
    createdAt: NOW,
    closesAt: NOW + DAY,
    ...more,
  };
}

async function begin({ challenges }: ReturnType<typeof playersOn>, id: string, more = {}) {
  must(await challenges.create(heading(id, more), DEALT));
  await challenges.claimRoom(id, ann.id, { number: 1, replaces: null, code: 'BCDF' });
  const attempt = { challenge: id, player: ann.id, number: 1, played: [{ run: RUN, mark: null }] };
  return matchReport([[ann, 'w']], { matchId: `match-of-${id}`, attempt });
}

/** A view of the store in which something else happens before the `step`th read or commit. */
function interrupted(store: PlayerStore, step: number, meanwhile: () => Promise<unknown>) {
  let calls = 0;
  const after =
    (call: (...args: any[]) => Promise<unknown>) =>
    async (...args: unknown[]) => {
      if (++calls === step) await meanwhile();
      return call(...args);
    };
  const players = { ...store, read: after(store.read), commit: after(store.commit) } as PlayerStore;
  return { players, happened: () => calls >= step };
}

const dies = (work: Promise<unknown>) => work.then(() => false).catch(() => true);

describe.each(STORE_KINDS)('%s', (kind) => {
  const backend = useBackend(kind);

  test('a commit that spans two shards is refused, and changes nothing', async () => {
    const { players: store } = await backend.open();
    const [record, challenge] = ['player', 'challenge'].map((kind) => ({ kind, key: 'a', before: null, after: '{}' }));
    const commit = { id: 'one', list: [], unlist: [], counts: {} };
    await expect(store.commit({ ...commit, documents: [record!, challenge!] })).rejects.toThrow(/cannot touch/);
    await expect(store.commit({ ...commit, documents: [challenge!], list: [['new', 'a']] })).rejects.toThrow(
      /touch new/,
    );
    expect((await contentsOf(store)).documents).toEqual({});
  });

  test('a daily’s try, page and streak count once, at whichever step its node dies', async () => {
    let deaths = 0;
    for (let step = 1, died = true; died; step++) {
      const { store, clock, players } = await freshPlayers(backend);
      const report = await begin(players, 'daily', { kind: 'daily', ownerId: null, day: '2026-01-01' });
      died = await dies(playersOn({ clock, players: dyingAt(store.players, step, 'after') }).record(report));
      deaths += Number(died);
      const page = async () => must(await players.challengeStandings.page('daily', ann.id));
      if ((await page()).you.result) must(await players.records.match(report.matchId, ann.id));
      for (const _again of [1, 2]) await players.record(report);
      expect(await page()).toMatchObject({ spread: [[3, 1]], you: { streak: { best: 1 } } });
      must(await players.records.match(report.matchId, ann.id));
      await expectConsistent(store.players);
    }
    expect(deaths).toBeGreaterThanOrEqual(8);
  });

  test.each(['challenge', 'account'])(
    'a try leaves no trace if its %s is deleted while it is recorded',
    async (what) => {
      let step = 1;
      for (; ; step++) {
        const { store, clock, players } = await freshPlayers(backend);
        if (what === 'account') await players.claim(ann);
        const report = await begin(players, 'one', what === 'account' && { day: '2026-01-01' });
        const remove = () =>
          what === 'account' ? players.accounts.remove(ann, PASSWORD) : players.challenges.remove('one', bo.id);
        const { players: view, happened } = interrupted(store.players, step, async () => must(await remove()));
        await playersOn({ clock, players: view }).record(report);
        if (!happened()) break;
        const left = Object.keys((await contentsOf(store.players)).documents);
        expect(left.filter((place) => !/^(challenge|removal):/.test(place))).toEqual([]);
      }
      expect(step).toBeGreaterThanOrEqual(8);
    },
  );

  test('a challenge leaves no page behind if a try is recorded while it is deleted', async () => {
    let step = 1;
    for (; ; step++) {
      const { store, clock, players } = await freshPlayers(backend);
      const report = await begin(players, 'one');
      const { players: view, happened } = interrupted(store.players, step, () => players.record(report));
      must(await playersOn({ clock, players: view }).challenges.remove('one', bo.id));
      if (!happened()) break;
      expect(Object.keys((await contentsOf(store.players)).documents)).toEqual(['removal:one']);
    }
    expect(step).toBeGreaterThanOrEqual(5);
  });

  test('a match is secret exactly when its challenge exists, at whichever step its maker dies', async () => {
    const seen = new Set();
    for (let step = 1, died = true; died; step++) {
      const { store, clock, players, play } = await freshPlayers(backend);
      const { matchId } = await play([[bo, 'w']]);
      const dying = playersOn({ clock, players: dyingAt(store.players, step, 'after') });
      died = await dies(dying.challenges.create(heading('one', { matchId }), DEALT));
      const isSecret = async () => Boolean(must(await players.records.match(matchId)).match.secret);
      expect(await isSecret()).toBe(await players.challenges.exists('one'));
      seen.add(await isSecret());
      must(await players.challenges.create(heading('one', { matchId }), DEALT));
      expect(await isSecret()).toBe(true);
    }
    expect(seen.size).toBe(2);
  });

  test('a match takes 20 challenges, and another once one is deleted', async () => {
    const { players, play } = await freshPlayers(backend);
    const { matchId } = await play([[bo, 'w']]);
    const make = (n: number) => players.challenges.create(heading(`c${n}`, { matchId }), DEALT);
    for (let n = 0; n < 20; n++) must(await make(n));
    expect(await make(20)).toMatchObject({ ok: false, params: { max: 20 } });
    must(await players.challenges.remove('c7', bo.id));
    must(await make(20));
  });
});

test.skipIf(!hasRedis)(
  'a Cluster has rankings on every master, and lists, erases and expires across them',
  async () => {
    const cluster = await startCluster({ size: 3 });
    onTestFinished(() => cluster.stop());
    const clock = new FakeClock();
    const store = await openTestStore({ redisUrl: cluster.url, clock });
    const players = playersOn(store);
    await players.claim(ann);
    const ids = Array.from({ length: 60 }, (_, n) => `challenge-${n}`);
    for (const [n, id] of ids.entries()) await players.record(await begin(players, id, { createdAt: NOW - n }));

    for (const master of cluster.masters) {
      expect((await master.call('KEYS', '*:index:ranked')).length).toBeGreaterThanOrEqual(3);
    }
    const listed = [];
    for (let after: string | null = ''; after !== null; ) {
      const { rows, next } = must(await players.challengeStandings.owned(bo.id, after));
      listed.push(...rows.map(({ id, answers }) => [id, answers]));
      after = next;
    }
    expect(listed).toEqual(ids.map((id) => [id, 1]));
    await expectConsistent(store.players);

    must(await players.accounts.remove(ann, PASSWORD));
    expect(JSON.stringify(await contentsOf(store.players))).not.toContain('Annabel');
    await clock.jump(200 * DAY);
    await players.tidy();
    expect(await contentsOf(store.players)).toEqual({ documents: {}, entries: [], counters: {} });
  },
);
