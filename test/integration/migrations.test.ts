// Each chain, from what release cdd77d3 stored. compatibility.test.ts plays its stores on, game by game.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { backUp, restore } from '@parlor/server/backup/backup';
import { Ledger } from '@parlor/server/documents/ledger';
import { STORED } from '@parlor/server/features';
import { ROOM_MIGRATIONS } from '@parlor/server/room/migrations';
import { newRoom, ROOM_FORMAT } from '@parlor/server/room/state';
import { decodeRoom, readRoom } from '@parlor/server/runtime/room-format';
import { describe, expect, onTestFinished, test } from 'vitest';
import { GAMES } from '../../games/index.ts';
import { FakeClock } from '../support/clock.ts';
import { eventually } from '../support/redis.ts';
import { must, startServer } from '../support/server.ts';
import { openTestStore, STORE_KINDS, useBackend } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';
import { roomView } from '../support/views.ts';

const FIXTURES = join(import.meta.dirname, '..', 'fixtures');
/** In mid-round of a night's second game, with a word list, a member who has left and reports not yet recorded. */
const NIGHT = JSON.parse(readFileSync(join(FIXTURES, 'rooms', 'night-in-format-1.json'), 'utf8'));
const CODE = 'BCDF';

test('a snapshot and its log entries become the room that the release showed', () => {
  const { room, migrated } = decodeRoom({ ...NIGHT, wordList: null });
  expect(roomView(room, GAMES)).toMatchObject(NIGHT.view);
  expect([migrated, room.format, room.night.history, room.reports.length]).toEqual([true, ROOM_FORMAT, [], 2]);
  expect(Object.keys(room).sort()).toEqual(Object.keys(newRoom(CODE, 'nim', 0)).sort());
  const people = [...room.members, ...room.match.seats, ...room.reports.flatMap((report) => report.seats ?? [])];
  for (const { name, chosen } of people) expect(chosen).toEqual({ name, look: null });
  expect(ROOM_MIGRATIONS).toHaveLength(ROOM_FORMAT - 1);
});

test('a room in a newer format is refused', () => {
  const snapshot = { ...NIGHT.snapshot, data: JSON.stringify({ format: ROOM_FORMAT + 1 }) };
  expect(() => decodeRoom({ snapshot, entries: [], wordList: null })).toThrow(/newer version/);
});

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);

  /** Stores the first `count` entries, as a node of the release would. */
  async function oldRoom(count: number) {
    const clock = new FakeClock(NIGHT.now);
    const store = await backend.open({ clock });
    const append = (index: number) =>
      store.rooms.append(CODE, {
        after: NIGHT.entries[index - 1] ?? NIGHT.snapshot,
        entry: NIGHT.entries[index],
        ttlMs: 1e6,
      });
    await store.rooms.create(CODE, NIGHT.snapshot, 1e6);
    for (let index = 0; index < count; index++) await append(index);
    return { ...(await startServer({ store, clock })), store, append };
  }

  test('the first write stores it in today’s format, with its list beside it, and the night plays out', async () => {
    const server = await oldRoom(NIGHT.entries.length);
    const tv = await server.join(CODE, 'TV', 'tv');
    await server.clock.jump(2000);
    await eventually('the first game to be recorded', async () => {
      return (await (await fetch(`${server.url}api/totals`)).json()).totals.rounds === 2;
    });
    await server.clock.jump(600_000);
    await tv.until(({ room }) => room.night.played === 2);
    expect(tv.state.room.night.history).toEqual([{ Ann: 1, Bob: 1 }]);

    const { snapshot, wordList } = await server.store.rooms.load(CODE);
    expect(JSON.parse(snapshot.data)).toMatchObject({ format: ROOM_FORMAT, list: null });
    expect(JSON.parse(wordList).words).toEqual(['lemon', 'melon']);

    const [file, copy] = [join(tempDir(), 'backup'), await openTestStore({ clock: server.clock })];
    await backUp(server.store, file);
    await restore(copy, file, { replace: false });
    expect((await readRoom(copy.rooms, CODE)).room).toMatchObject({ list: { words: ['lemon', 'melon'] } });
  });

  test('a node follows what an older node still appends', async () => {
    const server = await oldRoom(NIGHT.entries.length - 1);
    const tv = server.client();
    expect(await tv.join({ code: CODE, as: 'tv', resume: true })).toMatchObject({ ok: true });
    expect(await server.append(NIGHT.entries.length - 1)).toBe(true);
    await tv.until(({ room }) => room.match.view.players[1].used === 1);
  });

  test('a room holds one list, however many it is given', async () => {
    const shared = { store: await backend.open(), clock: new FakeClock(Date.now()) };
    const [one, two] = [await startServer(shared), await startServer(shared)];
    const ann = await one.host();
    const bob = await two.join(ann.code, 'Bob');
    for (const size of [2000, 3000, 1000]) {
      const words = Array.from({ length: size }, (_, index) => `word${index}`);
      const headers = { authorization: `Bearer ${ann.token}`, 'content-type': 'application/json' };
      const url = `${one.url}api/rooms/${ann.code}/words`;
      must(await (await fetch(url, { method: 'PUT', headers, body: JSON.stringify({ words }) })).json());
      await bob.until(({ room }) => room.listSize === size);
    }
    const { snapshot, wordList } = await shared.store.rooms.load(ann.code);
    expect(JSON.parse(wordList).words).toHaveLength(1000);
    expect(JSON.stringify(snapshot)).not.toContain('word1');
  });
});

test('records pass through their chain when read, restored or backed up, and never twice', async () => {
  const clock = new FakeClock();
  const [before, after, again] = [
    await openTestStore({ clock }),
    await openTestStore({ clock }),
    await openTestStore({ clock }),
  ];
  const released = join(FIXTURES, 'format-1', 'parlor.backup');
  await restore(before, released, { replace: false });

  // A step that counts how often it has run.
  const steps = STORED.player.migrations!;
  const { length } = steps;
  steps.push((player) => ({ ...player, steps: Number(player.steps ?? 0) + 1 }));
  onTestFinished(() => void steps.splice(length));
  await restore(after, released, { replace: false });
  const file = join(tempDir(), 'backup');
  await backUp(after, file);
  await restore(again, file, { replace: false });

  const ledger = new Ledger(before.players, STORED);
  const { id } = await ledger.get('name', 'ann');
  await ledger.transact(async (transaction) => transaction.put('player', id, await transaction.get('player', id)));
  for (const { players } of [before, after, again]) {
    expect(await new Ledger(players, STORED).get('player', id)).toMatchObject({
      name: 'Ann',
      look: null,
      replacedName: null,
      steps: 1,
    });
    expect(JSON.parse((await players.read('player', [id]))[0]).format).toBe(STORED.player.migrations!.length + 1);
  }

  STORED.player.migrations!.pop();
  await expect(ledger.get('player', id)).rejects.toThrow(/newer version/);
});
