import { cpSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { restore } from '@parlor/server/backup/backup';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { FakeClock } from '../support/clock.ts';
import { ownServer } from '../support/own-server.ts';
import { DAY } from '../support/players.ts';
import { eventually } from '../support/redis.ts';
import { openTestStore, STORE_KINDS, useBackend } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';

const MINUTE = 60_000;
const noon = () => new FakeClock(new Date(2030, 0, 1, 12).getTime());

async function metric({ url }: { url: string }, name: string) {
  const text = await (await fetch(`${url}metrics`, { headers: { authorization: 'Bearer scrape' } })).text();
  return Number(new RegExp(`^parlor_backup_${name} (.*)`, 'm').exec(text)![1]);
}

/** Until each node shows a backup made at this time. */
const backedUp = (clock: FakeClock, ...nodes: { url: string }[]) => {
  const at = clock.now() / 1000;
  return eventually('a backup', async () => {
    const times = await Promise.all(nodes.map((node) => metric(node, 'last_success_seconds')));
    return times.some((time) => time === at);
  });
};

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);
  const settings = () => ({
    ...backend.place(),
    clock: noon(),
    backupDir: join(tempDir(), 'new'),
    metricsToken: 'scrape',
    backupKeep: 2,
  });

  test('one node backs up at the start and each night, and keeps the latest', async () => {
    const options = settings();
    const { clock, backupDir } = options;
    const nodes = await Promise.all(Array.from({ length: kind === 'redis' ? 2 : 1 }, () => ownServer(options)));
    await backedUp(clock, ...nodes);
    expect(readdirSync(backupDir)).toHaveLength(1);
    const root = await nodes[0]!.administrator();
    writeFileSync(join(backupDir, 'parlor-mine.backup'), 'somebody else’s');

    for (const night of [15 * 60 * MINUTE, DAY, DAY]) {
      await clock.jump(night);
      await backedUp(clock, ...nodes);
    }
    const files = readdirSync(backupDir).sort();
    expect(files).toEqual([
      expect.stringContaining('2030-01-0'),
      expect.stringContaining('2030-01-0'),
      'parlor-mine.backup',
    ]);
    const { backups } = await nodes.at(-1)!.call(root, 'GET /admin/status');
    expect(backups).toMatchObject({ last: { at: clock.now(), file: join(backupDir, files[1]!) }, failure: null });
    expect(statSync(backups.last.file).mode & 0o077).toBe(0);
    expect(await restore(await openTestStore(), backups.last.file, { replace: false })).toMatchObject({ player: 1 });
  });

  test('a restart makes none while a recent one is there, and makes one if it has gone', async () => {
    const options = settings();
    const first = await ownServer(options);
    await backedUp(options.clock, first);
    const at = options.clock.now() / 1000;
    await first.close();
    await options.clock.jump(MINUTE);
    const second = await ownServer(options);
    await eventually('the first check', async () => (await metric(second, 'last_success_seconds')) === at);
    await second.close();
    expect(readdirSync(options.backupDir)).toHaveLength(1);
    rmSync(options.backupDir, { recursive: true });
    await backedUp(options.clock, await ownServer(options));
  });

  test('a failure shows in the metrics and to administrators, and is tried again', async () => {
    const options = { ...settings(), logLevel: 'silent' as const };
    const { clock, backupDir } = options;
    const server = await ownServer(options);
    await backedUp(clock, server);
    const [root, at] = [await server.administrator(), clock.now()];
    rmSync(backupDir, { recursive: true });
    await clock.jump(DAY);
    await eventually('the failure', () => metric(server, 'failing'));
    expect((await server.call(root, 'GET /admin/status')).backups).toMatchObject({
      last: { at },
      failure: { cause: expect.stringContaining(backupDir) },
    });
    mkdirSync(backupDir);
    await clock.jump(30 * MINUTE);
    await backedUp(clock, server);
    expect(await metric(server, 'failing')).toBe(0);
  });

  test('a store that has lost everything pushes out no backup', async () => {
    const options = { ...settings(), backupKeep: 1 };
    mkdirSync(options.backupDir);
    writeFileSync(join(options.backupDir, 'parlor-2029-12-31T030000Z.backup'), 'everything');
    await backedUp(options.clock, await ownServer(options));
    expect(readdirSync(options.backupDir)).toHaveLength(2);
  });
});

test('an SQLite file is copied before its format is raised, and the copy goes after a week', async () => {
  const [dataDir, clock] = [tempDir(), noon()];
  const first = await ownServer({ dataDir, clock });
  await first.register('Ann');
  await first.close();
  const open = (file: string) => new Database(join(dataDir, file));
  const old = open('parlor.db');
  old.exec('PRAGMA user_version = 2');
  old.close();
  const copies = () => readdirSync(dataDir).filter((name) => /^before-upgrade.*db$/.test(name));

  await ownServer({ dataDir, clock });
  const [name] = copies();
  const elsewhere = tempDir();
  cpSync(join(dataDir, name!), join(elsewhere, 'parlor.db'));
  const copy = new Database(join(elsewhere, 'parlor.db'));
  expect(copy.prepare('PRAGMA user_version').raw().get()).toEqual([2]);
  copy.close();
  const restored = await ownServer({ dataDir: elsewhere });
  expect(await restored.call(null, 'GET /totals')).toMatchObject({ totals: { players: 1 } });

  await clock.jump(8 * DAY);
  await eventually('the copy to go', () => copies().length === 0);
});
