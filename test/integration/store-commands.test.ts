// Commands that are given the wrong store, or are cut short, or find it damaged.

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { backUp, restore } from '@parlor/server/backup/backup';
import { describe, expect, onTestFinished, test } from 'vitest';
import { contentsOf, guest, matchReport, PASSWORD, playersOn } from '../support/players.ts';
import { runParlor, spawnServer } from '../support/process.ts';
import { openTestStore, STORE_KINDS, useBackend } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';

async function backupOfAnn() {
  const source = await openTestStore();
  await playersOn(source).record(matchReport([[guest('Ann'), 'w']], { finishedAt: Date.now() }));
  const file = join(tempDir(), 'night.backup');
  await backUp(source, file);
  return { file, contents: await contentsOf(source.players) };
}

describe.each(STORE_KINDS)('on %s', (kind) => {
  const backend = useBackend(kind);

  test('only a command that adds something makes a store, and says so', async () => {
    const { redisUrl, redisPrefix } = backend.place();
    const env = { DATA_DIR: join(tempDir(), 'typo'), REDIS_URL: redisUrl, REDIS_PREFIX: redisPrefix };
    const { file } = await backupOfAnn();
    const before = readFileSync(file);
    for (const args of [
      ['backup', file],
      ['players', 'export'],
      ['admin', 'remove', 'Ann'],
    ]) {
      const stderr = expect.stringMatching(/^parlor: Found no Parlor data[^\n]*\n$/);
      expect(await runParlor(args, { env })).toEqual({ code: 1, stdout: '', stderr });
    }
    expect([readFileSync(file), existsSync(env.DATA_DIR)]).toEqual([before, false]);
    const add = () => runParlor(['admin', 'add', 'Ann'], { env, input: PASSWORD });
    expect(await add()).toMatchObject({ code: 0, stderr: expect.stringContaining('made a new store') });
    expect(await add()).toMatchObject({ code: 0, stderr: '' });
  });

  test('an empty store replaces only an empty backup', async () => {
    const [empty, { file }] = [await backend.open(), await backupOfAnn()];
    const before = readFileSync(file);
    await expect(backUp(empty, file)).rejects.toThrow(/is empty, and .*night.backup is not/);
    expect(readFileSync(file)).toEqual(before);
    for (const _night of [1, 2]) await backUp(empty, `${file}.other`);
  });

  test('nothing serves from a restore that was cut short, until it is run again', async () => {
    const [place, { file, contents }] = [backend.place(), await backupOfAnn()];
    const running = await backend.open({ ...place, serving: true });
    const onProgress = ({ done }) => expect(done, 'The power went').toBeLessThan(2);
    const restoring = await backend.open({ ...place, purpose: 'restore' });
    await expect(restore(restoring, file, { replace: true, onProgress })).rejects.toThrow('The power went');
    await expect.poll(running.problem).toMatch(/not whole.*--force/);
    await expect(running.players.counters()).rejects.toThrow('not whole');
    await expect(backend.open({ ...place, purpose: 'read' })).rejects.toThrow('not whole');
    await running.close();
    await expect(backend.open({ ...place, serving: true })).rejects.toThrow('not whole');

    await restore(await backend.open({ ...place, purpose: 'restore' }), file, { replace: true });
    expect(await contentsOf((await backend.open({ ...place, serving: true })).players)).toEqual(contents);
  });

  test('a restore leaves nothing old, of any kind, and touches no other installation', async () => {
    const [place, { file, contents }] = [backend.place(), await backupOfAnn()];
    const store = await backend.open(place);
    const neighbour = await backend.open({ ...backend.place(), redisPrefix: `${place.redisPrefix}b:` });
    for (const { players, rooms } of [store, neighbour]) {
      const documents = [{ kind: 'unheard-of', key: 'a', before: null, after: 'old' }];
      await players.commit({ id: 'a', documents, list: [['odd', 'old']], unlist: [], counts: { old: 1 } });
      await players.putBlob({ key: 'old', text: 'old', expiresAt: Date.now() + 60_000 });
      await rooms.markOpen('BCDF');
    }
    await restore(store, file, { replace: true });
    const left = async ({ players, rooms }: typeof store) => [
      ...(await players.read('unheard-of', ['a'])),
      ...(await players.range('odd', { after: '', limit: 9 })),
      await players.getBlob('old'),
      (await players.counters()).old,
      ...(await rooms.claimOpen(0, 9)),
    ];
    expect([(await left(store)).filter(Boolean), (await left(neighbour)).filter(Boolean).length]).toEqual([[], 5]);
    expect(await contentsOf(store.players)).toEqual(contents);
  });
});

test.each([0, 4096 * 3])('a sound backup sets aside a file that is damaged from byte %i on', async (from) => {
  const [dataDir, { file, contents }] = [tempDir(), await backupOfAnn()];
  const [env, db] = [{ DATA_DIR: dataDir }, join(dataDir, 'parlor.db')];
  const old = await openTestStore();
  await old.close();
  writeFileSync(db, readFileSync(old.description.replace('SQLite in ', '')).fill(7, from));
  expect(await runParlor([], { env })).toMatchObject({ code: 1, stderr: expect.stringContaining('parlor restore') });
  const damaged = readFileSync(db);
  expect(await runParlor(['restore', `${file}.typo`], { env })).toMatchObject({ code: 1 });
  expect(readFileSync(db)).toEqual(damaged);

  const { code, stderr } = await runParlor(['restore', file], { env });
  expect([code, readFileSync(/kept as (\S+)\. /.exec(stderr)![1]!)]).toEqual([0, damaged]);
  expect(await contentsOf((await openTestStore({ dataDir })).players)).toEqual(contents);
});

test('a backup clears away what killed ones have left, and not what a running one writes', async () => {
  const { file } = await backupOfAnn();
  const [dead, alive] = [spawnSync(process.execPath, ['--version']).pid, process.ppid];
  for (const pid of [dead, alive]) writeFileSync(join(dirname(file), `monday.parlor-${pid}.partial`), '');
  await backUp(await openTestStore(), join(dirname(file), 'tuesday'));
  expect(readdirSync(dirname(file)).sort()).toEqual([`monday.parlor-${alive}.partial`, 'night.backup', 'tuesday']);
});

test.each(['Europe/Berln', 'CET-1CEST'])('the server refuses TZ=%s, which Node would take for UTC', async (TZ) => {
  const stderr = `parlor: TZ must be a time zone such as Europe/Berlin, not "${TZ}".\n`;
  expect(await runParlor([], { env: { TZ } })).toMatchObject({ code: 1, stderr });
});

test('the server takes a zone’s other name, and outlasts a balancer’s idle connection', async () => {
  const server = await spawnServer({ env: { TZ: 'Asia/Kolkata' } });
  onTestFinished(() => server.kill());
  expect((await fetch(`${server.url}healthz`)).headers.get('keep-alive')).toBe('timeout=620');
});

test('a restore into a folder is refused while REDIS_URL would send it elsewhere', async () => {
  const { file } = await backupOfAnn();
  const env = { REDIS_URL: 'redis://127.0.0.1:1' };
  expect(await runParlor(['restore', file, '--force', '--data-dir', tempDir()], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--data-dir names a SQLite store'),
  });
});
