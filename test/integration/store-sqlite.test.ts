import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLog } from '@parlor/server/log';
import { Listeners } from '@parlor/server/store/listeners';
import type { RoomStore } from '@parlor/server/store/rooms';
import { openDatabase } from '@parlor/server/store/sqlite/database';
import { sqliteRooms } from '@parlor/server/store/sqlite/rooms';
import { REMEMBER_MS } from '@parlor/server/store/store';
import { UserError } from '@parlor/server/user-error';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import { appendAll, entry, TTL } from '../support/entries.ts';
import { runParlor, spawnServer } from '../support/process.ts';
import { openTestStore } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';

const CODE = 'BCDF';

test('a second server on the file is refused, commands are not, and kill -9 frees it', async () => {
  const dataDir = tempDir();
  const first = await spawnServer({ env: { DATA_DIR: dataDir } });
  onTestFinished(() => first.kill());
  const second = await runParlor([], { env: { DATA_DIR: dataDir } });
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining('Another Parlor is already serving') });
  const command = await openTestStore({ dataDir });
  expect(await command.rooms.create(CODE, entry(0), TTL)).toBe(true);
  await first.kill();
  const heir = await openTestStore({ dataDir, serving: true });
  expect(await heir.rooms.load(CODE)).toEqual({ snapshot: entry(0), entries: [], wordList: null });
});

test('closing frees the lock, and leaves everything in the one file', async () => {
  const [dataDir, copy] = [tempDir(), tempDir()];
  const first = await openTestStore({ dataDir, serving: true });
  await first.rooms.create(CODE, entry(0), TTL);
  await expect(openTestStore({ dataDir, serving: true })).rejects.toThrow('already serving');
  await first.close();
  copyFileSync(join(dataDir, 'parlor.db'), join(copy, 'parlor.db'));
  for (const dir of [dataDir, copy]) {
    expect(await (await openTestStore({ dataDir: dir, serving: true })).rooms.since(CODE, entry(0))).toEqual([]);
  }
});

test('only its owner can read a new store, even in a folder that anyone can', async () => {
  const dataDir = tempDir();
  chmodSync(dataDir, 0o755);
  await openTestStore({ dataDir });
  for (const name of ['parlor.db', 'parlor.db-wal']) expect(statSync(join(dataDir, name)).mode & 0o077).toBe(0);
});

test('a command does not raise the format under a server of an older release', async () => {
  const dataDir = tempDir();
  const server = await openTestStore({ dataDir, serving: true });
  const db = new Database(join(dataDir, 'parlor.db'), { timeout: 30_000 });
  onTestFinished(() => void db.close());
  const format = () => (db.prepare('PRAGMA user_version').raw().get() as number[])[0];
  db.exec('PRAGMA user_version = 2');
  await expect(openTestStore({ dataDir })).rejects.toThrow('older release');
  await openTestStore({ dataDir, purpose: 'read' });
  expect(format()).toBe(2);
  await server.close();
  await openTestStore({ dataDir });
  expect(format()).not.toBe(2);
});

test('data of a newer format is refused untouched', async () => {
  const dataDir = tempDir();
  const file = join(dataDir, 'parlor.db');
  const db = new Database(file);
  db.exec('PRAGMA user_version = 99');
  db.close();
  const before = readFileSync(file);
  await expect(openTestStore({ dataDir, serving: true })).rejects.toThrow('Upgrade Parlor');
  expect([readdirSync(dataDir), readFileSync(file)]).toEqual([['parlor.db'], before]);
});

test('a file that is no database, or a folder that is a file, is named and left alone', async () => {
  const dataDir = tempDir();
  const file = join(dataDir, 'parlor.db');
  const text = 'a shopping list\n'.repeat(50);
  writeFileSync(file, text);
  for (const dir of [dataDir, file]) {
    const error = await openTestStore({ dataDir: dir, serving: true }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toContain(file);
  }
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('expired rooms are deleted, and forgotten after 30 days', async () => {
  const [dataDir, clock] = [tempDir(), new FakeClock()];
  const { rooms } = await openTestStore({ dataDir, clock, serving: true });
  await rooms.create(CODE, entry(0), TTL);
  await appendAll(rooms, CODE, 1, 3);
  await rooms.create('LNGR', entry(0), 2 * REMEMBER_MS);
  const db = new Database(join(dataDir, 'parlor.db'));
  const rows = () =>
    ['heads', 'snapshots', 'entries'].map((name) => db.prepare(`SELECT 1 FROM room_${name}`).all().length);
  await clock.jump(TTL);
  await expect.poll(async () => [await rooms.load(CODE), rows()]).toEqual(['expired', [2, 1, 1]]);
  await clock.jump(REMEMBER_MS);
  await expect.poll(() => clock.jump(TTL).then(rows)).toEqual([1, 1, 1]);
  expect(await rooms.load(CODE)).toBe('unknown');
});

/** Appends until the disk refuses, and checks that all before it is there. Returns the last version stored. */
async function fill(rooms: RoomStore) {
  await rooms.create(CODE, entry(0), TTL);
  for (let version = 1; version < 1000; version++) {
    const big = { ...entry(version), data: 'x'.repeat(20_000) };
    const outcome = await rooms.append(CODE, { after: entry(version - 1), entry: big, ttlMs: TTL }).catch(String);
    if (outcome === true) continue;
    expect(outcome).toContain("The disk that holds Parlor's data is full");
    expect(version).toBeGreaterThan(1);
    expect(await rooms.since(CODE, entry(0))).toHaveLength(version - 1);
    return version - 1;
  }
  throw new Error('The disk never filled');
}

test("at SQLite's page limit appends are refused clearly, and go on once there is room", async () => {
  const db = await openDatabase(join(tempDir(), 'parlor.db'), { syncWrites: true, busyMs: 0 });
  onTestFinished(() => db.close());
  const rooms = await sqliteRooms(db, new FakeClock(), new Listeners(createLog('silent')));
  await db.exec('PRAGMA max_page_count = 50');
  const last = await fill(rooms);
  await db.exec('PRAGMA max_page_count = 5000');
  await appendAll(rooms, CODE, last + 1, last + 2);
});

test('a disk that really fills loses nothing that was acknowledged', async ({ skip }) => {
  const dataDir = tempDir();
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=4m', 'tmpfs', dataDir]).status === 0;
  // Only root on Linux can mount one, so elsewhere the test above stands in.
  skip(!mounted);
  onTestFinished(() => void spawnSync('umount', ['--lazy', dataDir]));
  const store = await openTestStore({ dataDir, serving: true, syncWrites: true });
  writeFileSync(join(dataDir, 'ballast'), Buffer.alloc(3_200_000));
  await expect.poll(store.problem).toContain('is full');
  const last = await fill(store.rooms);
  rmSync(join(dataDir, 'ballast'));
  await expect.poll(store.problem).toBeNull();
  await appendAll(store.rooms, CODE, last + 1, last + 1);
  await store.close();
  expect(await (await openTestStore({ dataDir })).rooms.since(CODE, entry(0))).toHaveLength(last + 1);
});

test('no checkpoint runs while another process is writing', async () => {
  const dataDir = tempDir();
  const file = join(dataDir, 'parlor.db');
  const command = await openTestStore({ dataDir });
  await command.rooms.create(CODE, entry(0), TTL);
  const writer = new Database(file);
  writer.exec('BEGIN IMMEDIATE');
  const before = readFileSync(file);
  await command.close();
  expect(readFileSync(file).equals(before)).toBe(true);
  writer.exec('ROLLBACK');
  await (await openTestStore({ dataDir })).close();
  expect(readFileSync(file).equals(before)).toBe(false);
  writer.close();
});

test('a library that does not load is one line, with the ways out', async () => {
  // Node then refuses every native module, as a machine without the right one does.
  const { code, stderr } = await runParlor([], { env: { DATA_DIR: tempDir(), NODE_OPTIONS: '--no-addons' } });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^[^\n]*SQLite's library does not load[^\n]*REDIS_URL[^\n]*\n$/);
});
