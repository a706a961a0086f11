import { systemClock } from '@parlor/server/clock';
import type { Store } from '@parlor/server/store/store';
import { UserError } from '@parlor/server/user-error';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { appendAll, entry, listen, TTL } from '../support/entries.ts';
import { freePort } from '../support/port.ts';
import { eventually, hasRedis, startCluster, startRedis, startSentinel } from '../support/redis.ts';
import { startRelay } from '../support/relay.ts';
import { openTestStore } from '../support/stores.ts';

const CODE = 'BCDF';

async function owned<T extends { stop(): Promise<void> }>(starting: Promise<T>) {
  const server = await starting;
  onTestFinished(() => server.stop());
  return server;
}

const open = (redisUrl: string, options = {}) => openTestStore({ redisUrl, serving: true, ...options });
const next = (version: number) => ({ after: entry(version - 1), entry: entry(version), ttlMs: TTL });

async function withRoom(url: string, options = {}) {
  const store = await open(url, options);
  await store.rooms.create(CODE, entry(0), TTL);
  return { store, ...(await listen(store.rooms, CODE)) };
}

async function relayed() {
  const redis = await owned(startRedis());
  const relay = await startRelay(() => redis.port);
  onTestFinished(relay.close);
  return { redis, relay, ...(await withRoom(`redis://127.0.0.1:${relay.port}`)) };
}

/** It is told to recheck, and then hears what another node appends. */
async function expectRecovery(url: string, { store, heard }: { store: Store; heard: unknown[] }, version: number) {
  await eventually('a recheck', () => heard.includes('recheck') && store.ready());
  await appendAll((await open(url)).rooms, CODE, version, version);
  await expect.poll(() => heard).toContainEqual({ entry: entry(version), afterId: entry(version - 1).id });
}

describe.skipIf(!hasRedis)('when Redis fails', () => {
  test('calls are refused and not kept for later; then all resumes, and the log names no password', async () => {
    const redis = await owned(startRedis({ persist: true, password: 'hunter2' }));
    const lines: string[] = [];
    const node = await withRoom(redis.url, { log: pino({}, { write: (line) => lines.push(line) }) });
    await redis.kill();
    await expect.poll(node.store.ready).toBe(false);
    await expect(node.store.rooms.append(CODE, { ...next(1), entry: entry(1, 'refused') })).rejects.toThrow();
    await expect(listen(node.store.rooms, 'ZZZZ')).rejects.toThrow();
    await redis.start();
    await expectRecovery(redis.url, node, 1);
    expect(lines.map((line) => JSON.parse(line).msg)).toEqual(['Lost Redis; reconnecting', 'Redis is back']);
    expect(lines.join() + node.store.description).not.toContain('hunter2');
  });

  test('an append whose reply was lost is there once, and asking again says so', async () => {
    const { relay, store } = await relayed();
    await appendAll(store.rooms, CODE, 1, 1);
    relay.loseReplyTo(/id2/);
    await expect(store.rooms.append(CODE, next(2))).rejects.toThrow();
    await eventually('the store', store.ready);
    expect(await store.rooms.since(CODE, entry(1))).toEqual([entry(2)]);
    expect(await store.rooms.append(CODE, next(2))).toBe(true);
    expect(await store.rooms.since(CODE, entry(1))).toEqual([entry(2)]);
  });

  test('connections that die in silence are replaced, and other nodes are told to recheck too', async () => {
    const { redis, relay, ...node } = await relayed();
    const other = await listen((await open(redis.url)).rooms, CODE);
    relay.silence();
    await expect(node.store.rooms.load(CODE)).rejects.toThrow(/timed out/);
    await expectRecovery(redis.url, node, 1);
    expect(other.heard).toContain('recheck');
  });

  test('Sentinel: play moves to the replica when the master dies', async () => {
    const { url, master, replica, sentinel } = await owned(startSentinel());
    const node = await withRoom(url);
    await appendAll(node.store.rooms, CODE, 1, 3);
    await eventually('replication', () => replica.call('HEXISTS', `parlor:room:{${CODE}}`, 3));
    await master.kill();
    // Sentinel names the new master a little before it announces the switch, on which clients reconnect once more.
    const recorded = async () => (await sentinel.call('SENTINEL', 'MASTER', 'parlor')) as string[];
    await eventually('the switch', async () => (await recorded()).includes(String(replica.port)));
    await expectRecovery(url, node, 4);
    await appendAll(node.store.rooms, CODE, 5, 5);
    expect(await replica.call('HEXISTS', `parlor:room:{${CODE}}`, 5)).toBe(1);
  });

  test('Cluster: rooms spread over the masters, and outlive a restart of them all', async () => {
    const { url, masters } = await owned(startCluster());
    const node = await withRoom(url);
    await Promise.all([...'GHJKLMNPQRST'].map((letter) => node.store.rooms.create(`BCD${letter}`, entry(0), TTL)));
    for (const master of masters) expect(await master.call('KEYS', 'parlor:room:*')).not.toEqual([]);
    await expect(open(masters[0]!.url)).rejects.toThrow('use redis+cluster://');
    await Promise.all(masters.map((master) => master.kill()));
    await expect.poll(node.store.ready).toBe(false);
    await Promise.all(masters.map((master) => master.start()));
    for (const master of masters) {
      await eventually('the Cluster', async () => String(await master.call('CLUSTER', 'INFO')).includes('state:ok'));
    }
    await expectRecovery(url, node, 1);
  });
});

describe.skipIf(!hasRedis)('what Redis is asked', () => {
  test('every key has the prefix, and all but the format expire', async () => {
    const redis = await owned(startRedis());
    const { store } = await withRoom(redis.url, { redisPrefix: 'club:' });
    await store.rooms.append(CODE, { ...next(1), snapshot: 'room' });
    await store.rooms.markOpen(CODE);
    await store.nodes.heartbeat('a', 1000);
    const keys = (await redis.call('KEYS', '*')) as string[];
    expect(keys).toContain(`club:room:{${CODE}}`);
    for (const key of keys) {
      expect(key).toMatch(/^club:/);
      expect((await redis.call('PTTL', key)) === -1, key).toBe(key === 'club:format');
    }
  });

  test('an entry is published only when someone else listens', async () => {
    const redis = await owned(startRedis());
    // A server's probe publishes too.
    const { store } = await withRoom(redis.url, { serving: false });
    await appendAll(store.rooms, CODE, 1, 3);
    expect(await redis.call('INFO', 'commandstats')).not.toContain('cmdstat_publish');
    const { heard } = await listen((await open(redis.url)).rooms, CODE);
    await appendAll(store.rooms, CODE, 4, 4);
    await expect.poll(() => heard).toHaveLength(1);
  });

  test('scripts that Redis has forgotten are sent again', async () => {
    const redis = await owned(startRedis());
    const { store } = await withRoom(redis.url);
    await appendAll(store.rooms, CODE, 1, 1);
    await redis.call('SCRIPT', 'FLUSH');
    await appendAll(store.rooms, CODE, 2, 2);
  });

  test("the time is Redis's, whatever this machine says", async () => {
    const redis = await owned(startRedis());
    const clock = { ...systemClock, now: () => Date.now() + 60_000 };
    const store = await open(redis.url, { clock, trustClock: false });
    expect(Math.abs(store.clock.now() - Date.now())).toBeLessThan(3000);
  });
});

describe.skipIf(!hasRedis)('opening Redis', () => {
  async function refusal(url: string, options = {}) {
    const error = await open(url, options).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).not.toMatch(/hunter/);
    return error.message;
  }

  test('says what is wrong with the address, without the password', async () => {
    const { port } = await owned(startRedis({ password: 'hunter2' }));
    const nobody = await freePort();
    expect(await refusal(`redis://127.0.0.1:${port}`)).toContain('wants a password');
    expect(await refusal(`redis://:hunter3@127.0.0.1:${port}`)).toContain('refused the user name or password');
    expect(await refusal(`redis://:hunter2@127.0.0.1:${port}/99`)).toContain('DB index');
    expect(await refusal(`redis://:hunter2@127.0.0.1:${nobody}`)).toContain('nothing is listening');
    expect(await refusal(`redis+cluster://:hunter2@127.0.0.1:${port}`)).toContain('cluster support disabled');
    expect(await refusal(`redis+cluster://:hunter2@127.0.0.1:${nobody}`)).toContain('nothing is listening');
    expect(await refusal(`redis+sentinel://:hunter2@127.0.0.1:${nobody}/main`)).toContain('sentinels are unreachable');
    expect(await refusal(`redis://:hunter2@127.0.0.1:${port}`, { redisPrefix: '{a}' })).toContain('REDIS_PREFIX');
  });

  test('a certificate from an unknown authority is refused', async () => {
    const { port } = await owned(startRedis({ tls: true }));
    expect(await refusal(`rediss://127.0.0.1:${port}`)).toContain('?ca=FILE');
  });

  test('a command does not raise the format under a server of an older release', async () => {
    const redis = await owned(startRedis());
    const format = () => redis.call('GET', 'parlor:format');
    const { nodes } = await open(redis.url, { serving: false });
    await nodes.heartbeat('old', 60_000);
    await redis.call('SET', 'parlor:format', 2);
    expect(await refusal(redis.url, { serving: false })).toContain('older release');
    await open(redis.url, { serving: false, purpose: 'read' });
    expect(await format()).toBe('2');
    await nodes.heartbeat('old', 0);
    await open(redis.url, { serving: false });
    expect(await format()).not.toBe('2');
  });

  test('data of a newer format is refused untouched', async () => {
    const redis = await owned(startRedis());
    await redis.call('SET', 'parlor:format', 99);
    expect(await refusal(redis.url)).toContain('Upgrade Parlor');
    expect([await redis.call('KEYS', '*'), await redis.call('GET', 'parlor:format')]).toEqual([
      ['parlor:format'],
      '99',
    ]);
  });
});
