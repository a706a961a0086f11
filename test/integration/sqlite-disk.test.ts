// The built server with its default settings, on a disk that is slow, locked, damaged or read-only.

import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { runParlor, spawnServer } from '../support/process.ts';
import { hasShim, newShim } from '../support/shim.ts';
import { openTestStore } from '../support/stores.ts';
import { must } from '../support/table.ts';
import { tempDir } from '../support/temp.ts';

async function party(env = {}) {
  const server = await spawnServer({ env });
  onTestFinished(() => server.kill());
  const [ann, bob] = [0, 1].map(() => new ParlorClient({ url: server.url, token: newToken() }));
  onTestFinished(() => void [ann.close(), bob.close()]);
  const { code } = must(await ann.create());
  must(await ann.join({ code, as: 'player', name: 'Ann' }));
  must(await bob.join({ code, as: 'player', name: 'Bob' }));
  return {
    server,
    ann,
    bob,
    file: join(server.env.DATA_DIR!, 'parlor.db'),
    readiness: async () => {
      const response = await fetch(`${server.url}readyz`);
      return `${response.status} ${await response.text()}`;
    },
    totals: async () => (await fetch(`${server.url}api/totals`)).status,
  };
}

test.skipIf(!hasShim)('nobody hears of a move before its sync, and the node answers meanwhile', async () => {
  const shim = newShim();
  const { server, ann, bob, totals } = await party(shim.env);
  const names = (client: ParlorClient) => client.state.room!.members.map(({ name }) => name);

  // A checkpoint is all that syncs the file itself.
  let release = shim.holdSyncs('file');
  must(await ann.send({ type: 'setName', name: 'Anna' }));
  await expect.poll(shim.isHolding).toBe(true);
  expect(await totals()).toBe(200);
  release();
  await bob.until(() => names(bob).includes('Anna'));

  release = shim.holdSyncs('log');
  let answered = false;
  const renamed = ann.send({ type: 'setName', name: 'Annie' }).finally(() => (answered = true));
  await expect.poll(shim.isHolding).toBe(true);
  for (let turn = 0; turn < 10; turn++) expect(await totals()).toBe(200);
  const reader = await openTestStore({ dataDir: server.env.DATA_DIR, purpose: 'read' });
  expect(JSON.stringify(await reader.rooms.load(ann.state.room!.code))).not.toContain('Annie');
  expect([answered, names(ann), names(bob)]).toEqual([false, ['Anna', 'Bob'], ['Anna', 'Bob']]);
  release();
  must(await renamed);
  await bob.until(() => names(bob).includes('Annie'));
});

test('under another program’s lock it answers, says why it is not ready, and then plays on', async () => {
  const { ann, file, readiness, totals } = await party();
  const other = new Database(file, { timeout: 5000 });
  other.exec('BEGIN IMMEDIATE');
  const renamed = ann.send({ type: 'setName', name: 'Anna' });
  // A node that froze on the lock would have given up, and so be unready, before it answered these.
  for (let turn = 0; turn < 3; turn++) expect([await totals(), await readiness()]).toEqual([200, '200 ready\n']);
  await expect.poll(readiness).toMatch(/^503 not ready\nAnother program is writing/);
  other.exec('ROLLBACK');
  other.close();
  must(await renamed);
  await expect.poll(readiness).toBe('200 ready\n');
});

test('a file that is moved away or damaged makes it unready, with the cause', async () => {
  const { server, ann, file, readiness } = await party();
  renameSync(file, `${file}.moved`);
  await expect.poll(readiness).toMatch(/^503 .*moved or deleted/s);
  renameSync(`${file}.moved`, file);
  await expect.poll(readiness).toBe('200 ready\n');

  for (const part of [file, `${file}-wal`]) writeFileSync(part, Buffer.alloc(statSync(part).size, 7), { flag: 'r+' });
  void ann.send({ type: 'setName', name: 'Anna' });
  await expect.poll(readiness).toMatch(/^503 .*is damaged.*parlor restore/s);
  await expect.poll(() => server.output).toContain('is damaged');
});

test('it does not start on data that it cannot write', async ({ skip }) => {
  const dataDir = tempDir();
  const mount = (...args: string[]) => spawnSync('mount', [...args, dataDir]).status === 0;
  const isRoot = process.getuid?.() === 0;
  // Permissions do not stop root, and only root can mount.
  if (isRoot) skip(!mount('-t', 'tmpfs', 'tmpfs'));
  onTestFinished(() => void (isRoot && spawnSync('umount', ['--lazy', dataDir])));
  await (await spawnServer({ env: { DATA_DIR: dataDir } })).kill();
  if (isRoot) expect(mount('-o', 'remount,ro')).toBe(true);
  else for (const name of readdirSync(dataDir)) chmodSync(join(dataDir, name), 0o400);
  const { code, stderr } = await runParlor([], { env: { DATA_DIR: dataDir } });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^parlor: Cannot keep data in [^\n]*read-only[^\n]*\n$/)]);
});
