import type { Entry, RoomStore } from '@parlor/server/store/rooms';
import { KEPT_ENTRIES } from '@parlor/server/store/store';
import { describe, expect, test } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import { appendAll, entry, listen, TTL } from '../support/entries.ts';
import { type StoreKind, useBackend } from '../support/stores.ts';

const KINDS: StoreKind[] = ['sqlite', 'redis', 'tls', 'sentinel', 'cluster'];
const CODE = 'BCDF';

async function codesOf(rooms: RoomStore) {
  const codes = [];
  for await (const code of rooms.codes()) codes.push(code);
  return codes.sort();
}

describe.each(KINDS)('rooms on %s', (kind) => {
  const backend = useBackend(kind);

  /** A room at version 0, and two nodes. On SQLite one process serves, so they share a store. */
  async function setUp() {
    const clock = new FakeClock();
    const place = { ...backend.place(), clock };
    const store = await backend.open(place);
    const other = kind === 'sqlite' ? store : await backend.open(place);
    expect(await store.rooms.create(CODE, entry(0), TTL)).toBe(true);
    return { clock, place, store, other, rooms: store.rooms };
  }

  test('a code belongs to the first to create it, who may ask again', async () => {
    const { rooms, other } = await setUp();
    expect(await other.rooms.create(CODE, entry(0, 'rival'), TTL)).toBe(false);
    expect(await rooms.create(CODE, entry(0), TTL)).toBe(true);
    expect(await other.rooms.load(CODE)).toEqual({ snapshot: entry(0), entries: [], wordList: null });
    expect(await rooms.load('ZZZZ')).toBe('unknown');
  });

  test('an append needs the version and the id of the head, and counts once', async () => {
    const { rooms } = await setUp();
    const append = (after: Entry, next: Entry, code = CODE) => rooms.append(code, { after, entry: next, ttlMs: TTL });
    expect(await append(entry(0, 'rewritten'), entry(1))).toBe(false);
    expect(await append({ ...entry(0), version: 1 }, entry(2))).toBe(false);
    expect(await append(entry(0), entry(1))).toBe(true);
    expect(await append(entry(0), entry(1))).toBe(true);
    expect(await append(entry(0), entry(1, 'rival'))).toBe(false);
    expect(await append(entry(0), entry(1), 'ZZZZ')).toBe(false);
    expect(await rooms.load(CODE)).toEqual({ snapshot: entry(0), entries: [entry(1)], wordList: null });
    expect(await rooms.load('ZZZZ')).toBe('unknown');
  });

  test('of appends that race, exactly one wins', async () => {
    const { rooms, other } = await setUp();
    const rivals = Array.from({ length: 20 }, (_, index) => entry(1, `rival${index}`));
    const won = await Promise.all(
      rivals.map((next, n) => (n % 2 ? rooms : other.rooms).append(CODE, { after: entry(0), entry: next, ttlMs: TTL })),
    );
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(await rooms.since(CODE, entry(0))).toEqual([rivals[won.indexOf(true)]]);
  });

  test('`since` answers only for a head that the log holds', async () => {
    const { rooms } = await setUp();
    await appendAll(rooms, CODE, 1, 12);
    expect(await rooms.since(CODE, entry(8))).toEqual([9, 10, 11, 12].map((version) => entry(version)));
    expect(await rooms.since(CODE, entry(12))).toEqual([]);
    for (const head of [entry(13), entry(8, 'rewritten'), { version: 8, id: 'id' }]) {
      expect(await rooms.since(CODE, head)).toBeNull();
    }
    expect(await rooms.since('ZZZZ', entry(0))).toBeNull();
  });

  test('a snapshot trims the log, but for a few entries', async () => {
    const { rooms } = await setUp();
    const at = KEPT_ENTRIES + 5;
    await appendAll(rooms, CODE, 1, at - 1);
    await rooms.append(CODE, { after: entry(at - 1), entry: entry(at), snapshot: 'whole room', ttlMs: TTL });
    await appendAll(rooms, CODE, at + 1, at + 1);
    expect(await rooms.load(CODE)).toEqual({
      snapshot: { ...entry(at), data: 'whole room' },
      entries: [entry(at + 1)],
      wordList: null,
    });
    expect(await rooms.since(CODE, entry(5))).toHaveLength(KEPT_ENTRIES + 1);
    expect(await rooms.since(CODE, entry(at - 1))).toEqual([entry(at), entry(at + 1)]);
    expect(await rooms.since(CODE, entry(4))).toBeNull();
  });

  // Long enough for SQLite to file its tail once.
  test('a long log reads as one, and is trimmed as one', async () => {
    const { rooms } = await setUp();
    const long = (version: number) => ({ ...entry(version), data: String(version).repeat(90_000) });
    const entries = [1, 2, 3, 4, 5, 6, 7, 8].map(long);
    for (const next of entries) await rooms.append(CODE, { after: entry(next.version - 1), entry: next, ttlMs: TTL });
    expect(await rooms.since(CODE, entry(2))).toEqual(entries.slice(2));
    await rooms.append(CODE, { after: entry(8), entry: entry(9), snapshot: 'room', dropEarlier: true, ttlMs: TTL });
    for (const head of entries) expect(await rooms.since(CODE, head)).toBeNull();
  });

  test('a snapshot can drop every earlier entry', async () => {
    const { rooms } = await setUp();
    await appendAll(rooms, CODE, 1, 2);
    const last = {
      after: entry(2),
      entry: entry(3),
      snapshot: 'room',
      wordList: 'list',
      dropEarlier: true,
      ttlMs: TTL,
    };
    expect(await rooms.append(CODE, last)).toBe(true);
    for (const version of [0, 1, 2]) expect(await rooms.since(CODE, entry(version))).toBeNull();
    await appendAll(rooms, CODE, 4, 4);
    expect(await rooms.since(CODE, entry(3))).toEqual([entry(4)]);
    expect(await rooms.load(CODE)).toMatchObject({ snapshot: { data: 'room' }, wordList: 'list' });
  });

  test('data comes back as it went in, stored and published', async () => {
    const { rooms, other } = await setUp();
    const { heard } = await listen(other.rooms, CODE);
    const texts = ['', '\n1\nid\n', `李雷 😀 '"; --\r\n{}`, '007', 'x'.repeat(1_200_000)];
    const entries = texts.map((data, index) => ({ ...entry(index + 1), data }));
    for (const next of entries) await rooms.append(CODE, { after: entry(next.version - 1), entry: next, ttlMs: TTL });
    expect(await other.rooms.since(CODE, entry(0))).toEqual(entries);
    await expect.poll(() => heard.length).toBe(entries.length);
    expect(heard).toEqual(entries.map((next) => ({ entry: next, afterId: entry(next.version - 1).id })));
  });

  test('listeners hear entries, signals and removal in order, until they stop', async () => {
    const { rooms, other } = await setUp();
    const [here, there, gone] = [await listen(rooms, CODE), await listen(other.rooms, CODE), await listen(rooms, CODE)];
    const elsewhere = await listen(rooms, 'ZZZZ');
    gone.stop();
    gone.stop();
    await appendAll(rooms, CODE, 1, 1);
    await rooms.append(CODE, { after: entry(0), entry: entry(1, 'loser'), ttlMs: TTL });
    await rooms.remove(CODE);
    const expected: unknown[] = [{ entry: entry(1), afterId: entry(0).id }, 'recheck'];
    await expect.poll(() => there.heard).toEqual(expected);
    await rooms.signal(CODE, 'wave\n👏');
    await expect.poll(() => there.heard).toEqual([...expected, { signal: 'wave\n👏' }]);
    await expect.poll(() => here.heard).toContainEqual({ signal: 'wave\n👏' });
    expect([gone.heard, elsewhere.heard]).toEqual([[], []]);
  });

  test('a listener that throws troubles nobody else', async () => {
    const { rooms } = await setUp();
    await rooms.subscribe(CODE, { entry: () => expect.unreachable(), signal() {}, recheck() {} });
    const { heard } = await listen(rooms, CODE);
    await appendAll(rooms, CODE, 1, 2);
    await expect.poll(() => heard).toHaveLength(2);
  });

  test('a removed room is remembered, and its code starts afresh', async () => {
    const { rooms } = await setUp();
    await appendAll(rooms, CODE, 1, 3);
    await Promise.all([rooms.remove(CODE), rooms.remove('ZZZZ')]);
    expect([await rooms.load(CODE), await rooms.load('ZZZZ')]).toEqual(['expired', 'unknown']);
    expect(await rooms.append(CODE, { after: entry(3), entry: entry(4), ttlMs: TTL })).toBe(false);
    expect(await rooms.create(CODE, entry(0, 'new'), TTL)).toBe(true);
    expect(await rooms.load(CODE)).toEqual({ snapshot: entry(0, 'new'), entries: [], wordList: null });
  });

  test('a room expires by the time that its last append gave it', async () => {
    const { rooms, clock } = await setUp();
    await rooms.append(CODE, { after: entry(0), entry: entry(1), ttlMs: 5 });
    await clock.jump(5);
    await expect.poll(() => rooms.load(CODE)).toBe('expired');
    expect(await rooms.since(CODE, entry(1))).toBeNull();
    expect(await rooms.append(CODE, { after: entry(1), entry: entry(2), ttlMs: TTL })).toBe(false);
    expect(await codesOf(rooms)).toEqual([]);
    expect(await rooms.create(CODE, entry(0, 'new'), TTL)).toBe(true);
    expect(await rooms.since(CODE, entry(0, 'new'))).toEqual([]);
  });

  test('lists its own rooms, and sees nothing of another folder or prefix', async () => {
    const { rooms, place } = await setUp();
    const codes = [...'GHJKLMNPQRST'].map((letter) => `BCD${letter}`);
    await Promise.all(codes.map((code) => rooms.create(code, entry(0), TTL)));
    expect(await codesOf(rooms)).toEqual([CODE, ...codes]);

    const stranger = (await backend.open({ redisPrefix: `${place.redisPrefix.slice(0, 4)}*` })).rooms;
    const [ours, theirs] = [await listen(rooms, CODE), await listen(stranger, CODE)];
    await rooms.signal(CODE, 'ours');
    await expect.poll(() => ours.heard).toHaveLength(1);
    expect([await codesOf(stranger), await stranger.load(CODE), theirs.heard]).toEqual([[], 'unknown', []]);
  });

  test('marks are claimed oldest first, by one node at a time', async () => {
    const { rooms, other, clock } = await setUp();
    for (const code of ['DDDD', 'CCCC', 'BBBB', 'FFFF']) {
      await rooms.markOpen(code);
      await clock.jump(10);
    }
    const claim = async (from: RoomStore, limit: number) => (await from.claimOpen(20, limit)).map(({ code }) => code);
    const [first, rest] = [await claim(rooms, 2), await claim(other.rooms, 9)];
    expect([first.length, [...first, ...rest].sort()]).toEqual([2, ['BBBB', 'CCCC', 'DDDD']]);
    expect(await claim(rooms, 9)).toEqual([]);
  });

  test('a mark is cleared only by its latest stamp, even within one millisecond', async () => {
    const { rooms } = await setUp();
    await rooms.markOpen(CODE);
    const [stale] = await rooms.claimOpen(0, 1);
    await rooms.markOpen(CODE);
    await rooms.clearOpen(stale!);
    const [fresh] = await rooms.claimOpen(0, 1);
    expect(fresh?.code).toBe(CODE);
    await rooms.clearOpen(fresh!);
    expect(await rooms.claimOpen(0, 1)).toEqual([]);
  });

  test('a node lives until its heartbeat runs out or it signs off', async () => {
    const { store, other, clock } = await setUp();
    await store.nodes.heartbeat('a', 1000);
    await clock.jump(999);
    expect((await other.nodes.heartbeat('b', 1000)).sort()).toEqual(['a', 'b']);
    await clock.jump(1);
    expect(await other.nodes.heartbeat('b', 1000)).toEqual(['b']);
    expect(await other.nodes.heartbeat('b', 0)).toEqual([]);
  });

  test('closing finishes the appends under way, and they are there for the next process', async () => {
    const { store, place } = await setUp();
    await appendAll(store.rooms, CODE, 1, 1);
    const appended = store.rooms.append(CODE, { after: entry(1), entry: entry(2), ttlMs: TTL });
    expect(store.ready()).toBe(true);
    await store.close();
    expect([await appended, store.ready()]).toEqual([true, false]);
    expect(await (await backend.open(place)).rooms.since(CODE, entry(1))).toEqual([entry(2)]);
  });
});
