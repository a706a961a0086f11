import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { backUp, restore } from '@parlor/server/backup/backup';
import { UserError } from '@parlor/server/user-error';
import { describe, expect, test } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import { contentsOf, expectConsistent, freshPlayers, guest, matchReport, playersOn } from '../support/players.ts';
import { must, startServer, wordsOnBoard } from '../support/server.ts';
import { openTestStore, useBackend } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';

const [ann, bo] = [guest('Ann'), guest('李雷')];
const KEEP = { replace: false };
const newFile = () => join(tempDir(), 'parlor.backup');

describe('a backup', () => {
  const sqlite = useBackend('sqlite');
  const redis = useBackend('redis');

  async function filled(backend = sqlite) {
    const world = await freshPlayers(backend);
    const { players, play } = world;
    const { matchId } = await play([
      [ann, 'w'],
      [bo, 'l'],
    ]);
    await players.record({ kind: 'round', matchId, number: 1, result: { scores: [], review: 'line\u2028\nbreaks' } });
    await players.claim(ann);
    await players.transfer.import(
      Array.from({ length: 300 }, (_, i) => ({ name: `P ${i}`, rounds: i, won: i, lost: 0 })),
    );
    must(await players.admin.remove(must(await players.admin.add('Gone')).player.id));
    const file = newFile();
    await backUp(world.store, file);
    return { ...world, matchId, file };
  }

  test('goes from SQLite to Redis and back with nothing lost', async () => {
    const { store, file, matchId, clock } = await filled();
    expect(statSync(file).mode & 0o077).toBe(0);
    const original = await contentsOf(store.players);
    for (const backend of [redis, sqlite]) {
      const next = await backend.open({ clock });
      const restored = Object.entries(await restore(next, file, KEEP)).filter(([, count]) => count > 0);
      expect(Object.fromEntries(restored)).toEqual({ player: 302, match: 1, blob: 1, removal: 1 });
      expect(await contentsOf(next.players)).toEqual(original);
      const players = playersOn(next);
      expect(await players.identify(ann.token)).toMatchObject({ account: 'Ann' });
      expect(JSON.parse(must(await players.records.round(matchId, 1)).json).review).toBe('line\u2028\nbreaks');
      await backUp(next, file);
    }
  });

  test('reports each item as it is saved and restored', async () => {
    const { store, file, clock } = await filled();
    const [saved, restored] = [[], []];
    await backUp(store, file, (progress) => saved.push(progress));
    await restore(await sqlite.open({ clock }), file, { ...KEEP, onProgress: (progress) => restored.push(progress) });
    const steps = Array.from({ length: 305 }, (_, index) => ({ done: index + 1 }));
    expect(saved).toEqual(steps);
    expect(restored).toEqual(steps.map((step) => ({ ...step, total: 305 })));
  });

  test('of a running server moves a round in play to Redis, where it goes on', async () => {
    const clock = new FakeClock();
    const first = await startServer({ clock });
    const host = await first.host();
    await first.start(host);
    const [word, other] = wordsOnBoard(host);
    must(await host.move({ word }));
    const file = newFile();
    await backUp(await openTestStore({ dataDir: first.dataDir, clock }), file);

    const store = await redis.open({ clock });
    expect(await restore(store, file, KEEP)).toMatchObject({ room: 1 });
    expect(await store.rooms.claimOpen(0, 9)).toMatchObject([{ code: host.code }]);
    const second = await startServer({ clock, store });
    const back = await second.join(host.code, 'Ann', 'player', { token: host.token });
    expect(back.state.you).toEqual(host.state.you);
    expect((await back.move({ word })).ok).toBe(false);
    must(await back.move({ word: other }));
  });

  test.each([1, 2, 3])('counts a match once though it is recorded before the backup’s scan %i', async (moment) => {
    const { store, players, clock, play } = await freshPlayers(sqlite);
    await play([[ann, 'w']]);
    const report = matchReport([
      [ann, 'w'],
      [bo, 'l'],
    ]);
    let scans = 0;
    async function* scan(kind: string) {
      if (++scans === moment) await players.record(report);
      yield* store.players.scan(kind);
    }
    const file = newFile();
    await backUp({ ...store, players: { ...store.players, scan } }, file);
    const restored = await sqlite.open({ clock });
    await restore(restored, file, KEEP);
    await playersOn(restored).record(report);
    expect(await contentsOf(restored.players)).toEqual(await contentsOf(store.players));
  });

  test.each([
    ['SQLite', sqlite],
    ['Redis', redis],
  ])('replaces what %s holds only when told to', async (_, backend) => {
    const { file, store: source } = await filled();
    const { store, players, play } = await freshPlayers(backend);
    await players.claim(guest('Ann'));
    await play([[guest('Cy'), 'w']]);
    await store.rooms.create('BCDF', { version: 0, id: 'a', data: '{}' }, 60_000);
    await expect(restore(store, file, KEEP)).rejects.toThrow(/is not empty. Add --force/);
    expect(await players.exported()).toEqual(['Ann 0 0 0', 'Cy 1 1 0']);
    await restore(store, file, { replace: true });
    expect(await contentsOf(store.players)).toEqual(await contentsOf(source.players));
    expect(await store.rooms.load('BCDF')).toBe('expired');
    await expectConsistent(store.players);
  });

  test('that is cut short, damaged, newer or something else is refused before anything is written', async () => {
    const { file, store } = await filled();
    const before = await contentsOf(store.players);
    const bytes = readFileSync(file);
    const text = gunzipSync(bytes).toString();
    const lines = text.trimEnd().split('\n');
    const flipped = Buffer.from(bytes);
    flipped[bytes.length - 6]! ^= 1;
    const cases: [Uint8Array | string, RegExp][] = [
      [bytes.subarray(0, bytes.length >> 1), /cut short/],
      [bytes.subarray(0, -1), /cut short/],
      ['', /cut short/],
      [gzipSync(lines.slice(0, -1).join('\n')), /cut short/],
      [gzipSync(lines.toSpliced(5, 1).join('\n')), /damaged at line/],
      [gzipSync(lines.with(5, '{"type":"player","key":"a","value":{}}').join('\n')), /damaged at line 6/],
      [gzipSync(text + text), /damaged at line/],
      [flipped, /damaged/],
      [gzipSync(text.replace('"version":2', '"version":3')), /newer Parlor/],
      [gzipSync(text.replace(/"data":\d+/, '"data":99')), /newer Parlor/],
      ['Ann 3 2 1\n', /not a file made by.*gzip it again/],
      [gzipSync('Ann 3 2 1\n'), /not a file made by/],
    ];
    for (const [contents, message] of cases) {
      writeFileSync(file, contents);
      const error = await restore(store, file, { replace: true }).catch((it) => it);
      expect(error).toBeInstanceOf(UserError);
      expect(error.message).toMatch(message);
    }
    await expect(restore(store, `${file}.missing`, KEEP)).rejects.toThrow(/Cannot read/);
    expect(await contentsOf(store.players)).toEqual(before);
  });

  test('that fails leaves the earlier one as it was', async () => {
    const { file, store } = await filled();
    const earlier = readFileSync(file);
    const blobs = () => {
      throw new Error('The store went away');
    };
    await expect(backUp({ ...store, players: { ...store.players, blobs } }, file)).rejects.toThrow(/went away/);
    expect([readFileSync(file), readdirSync(join(file, '..'))]).toEqual([earlier, ['parlor.backup']]);
  });
});
