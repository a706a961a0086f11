// Redis as operators really run it: behind one address, with an ACL, full, evicting, and as a Cluster that changes.

import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import { backUp } from '@parlor/server/backup/backup';
import { createLog } from '@parlor/server/log';
import { GRACE_MS } from '@parlor/server/room/deadlines';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/root.ts';
import { FakeClock } from '../support/clock.ts';
import { appendAll, entry, listen, TTL } from '../support/entries.ts';
import { guest, matchReport, PASSWORD, playersOn } from '../support/players.ts';
import { eventually, hasRedis, makeCertificate, type RedisServer, startCluster, startRedis } from '../support/redis.ts';
import { startRelay } from '../support/relay.ts';
import { must, startServer, wordsOnBoard } from '../support/server.ts';
import { openTestStore } from '../support/stores.ts';
import { tempDir } from '../support/temp.ts';

async function owned<T extends { stop(): Promise<void> }>(starting: Promise<T>) {
  const server = await starting;
  onTestFinished(() => server.stop());
  return server;
}

function recordLog() {
  const lines: string[] = [];
  return { lines, log: createLog('warn', { write: (line) => void lines.push(line) }) };
}

const open = (redisUrl: string, options = {}) => openTestStore({ redisUrl, serving: true, ...options });

/** A round of Boggle on two nodes, whose clock stands still: only a notice can tell one of the other's moves. */
async function roundOnTwoNodes(redisUrl: string) {
  const shared = { redisUrl, clock: new FakeClock(Date.now()), logLevel: 'silent' as const };
  const [one, two] = [await startServer(shared), await startServer(shared)];
  const ann = await one.host();
  const bob = await two.join(ann.code, 'Bob');
  await one.start(ann, bob);
  const words = wordsOnBoard(ann);
  let played = 0;
  return {
    key: `parlor:room:{${ann.code}}`,
    async play() {
      must(await ann.move({ word: words[played++] }));
    },
    seen: () => bob.until(({ room, status }) => status === 'live' && room.match.view.counts[0] === played),
    async finish() {
      await shared.clock.jump(180_000 + GRACE_MS);
      const { room } = await bob.until(({ room }) => room.match.finished);
      await eventually('the record', async () => (await fetch(`${two.url}api/matches/${room.match.id}`)).ok);
    },
  };
}

describe.skipIf(!hasRedis)('one Redis', () => {
  const ACL = /^ACL SETUSER parlor (.*)$/m.exec(readFileSync(join(ROOT, 'docs/settings.md'), 'utf8'))![1]!.split(' ');
  async function userWith(redis: RedisServer, ...changes: string[]) {
    await redis.call('ACL', 'SETUSER', 'parlor', 'reset', ...ACL, ...changes);
    return `redis://parlor:PASSWORD@127.0.0.1:${redis.port}`;
  }

  test('the manual’s ACL is enough for a match, even without INFO', async () => {
    const round = await roundOnTwoNodes(await userWith(await owned(startRedis()), '-info'));
    await round.play();
    await round.seen();
    await round.finish();
  });

  test.each(['resetchannels', '-publish', '-@scripting', '-@write'])(
    'a user with %s is told so at the start',
    async (lack) => {
      const url = await userWith(await owned(startRedis()), lack);
      await expect(open(url)).rejects.toThrow(
        /^Cannot use Redis at [^\n]+ lacks a permission \([^\n]+\)\. docs\/settings/,
      );
    },
  );

  test.each([
    ['is full', ['CONFIG', 'SET', 'maxmemory', '1'], ['CONFIG', 'SET', 'maxmemory', '0']],
    ['is a read-only replica', ['REPLICAOF', '127.0.0.1', 'OWN PORT'], ['REPLICAOF', 'NO', 'ONE']],
  ])('when it %s, a node is not ready and says why once, and a backup still works', async (cause, harm, mend) => {
    const redis = await owned(startRedis());
    const { lines, log } = recordLog();
    const server = await startServer({ redisUrl: redis.url, log });
    const status = async () => (await fetch(`${server.url}readyz`)).status;
    await redis.call(...(harm.map((word) => word.replace('OWN PORT', String(redis.port))) as [string]));
    await expect.poll(status).toBe(503);
    await expect.poll(() => lines.join()).toContain(cause);
    await server.clock.jump(10_000);
    await expect(open(redis.url)).rejects.toThrow(cause);
    if (cause === 'is full')
      expect(await (await openTestStore({ redisUrl: redis.url })).rooms.load('BCDF')).toBe('unknown');
    expect(await status()).toBe(503);
    expect(lines.filter((line) => line.includes(cause))).toHaveLength(1);
    expect(lines.join()).not.toContain('stack');
    await redis.call(...(mend as [string]));
    await expect.poll(status).toBe(200);
  });

  test('after a failover behind one address, notices come from the new master', async () => {
    const [old, heir] = [await owned(startRedis()), await owned(startRedis())];
    let master = old;
    const relay = await startRelay(() => master.port);
    onTestFinished(relay.close);
    const node = await open(`redis://127.0.0.1:${relay.port}`);
    const { heard } = await listen(node.rooms, 'BCDF');
    master = heir;
    await old.call('REPLICAOF', '127.0.0.1', heir.port);
    await eventually('the move', async () => heard.includes('recheck') && node.ready());
    const other = await open(heir.url);
    await other.rooms.create('BCDF', entry(0), TTL);
    // With one listener of its own, this node publishes only if the new master counts another.
    await listen(other.rooms, 'BCDF');
    await appendAll(other.rooms, 'BCDF', 1, 1);
    await expect.poll(() => heard).toContainEqual({ entry: entry(1), afterId: entry(0).id });
  });

  test('eviction is warned of, and an evicted index frees no name', async () => {
    const redis = await owned(startRedis({ config: ['maxmemory 100mb', 'maxmemory-policy allkeys-lru'] }));
    const { lines, log } = recordLog();
    const players = playersOn(await open(redis.url, { log }));
    expect(lines.join()).toContain('accounts and records');
    await players.claim(guest('Ann'));
    const evict = async () => expect(await redis.call('DEL', 'parlor:{players}:documents:name')).toBe(1);
    await evict();
    const login = { name: 'ann', password: PASSWORD };
    expect(await players.accounts.claim(guest('Ann'), login)).toMatchObject({ code: 'name-taken' });
    await evict();
    must(await players.accounts.signIn('192.0.2.1', login));
  });
});

describe.skipIf(!hasRedis)('a Cluster of three masters with replicas', () => {
  test('a round goes on through a slot migration and a failover, and only its shard hears of it', async () => {
    const cluster = await owned(startCluster({ withReplicas: true }));
    const round = await roundOnTwoNodes(cluster.url);
    await round.play();
    await round.seen();
    const channels = cluster.masters.map((master) => master.call('PUBSUB', 'SHARDCHANNELS', 'parlor:notices:0:*'));
    expect((await Promise.all(channels)).flat()).toHaveLength(1);

    await cluster.migrate(round.key, round.play);
    await round.play();
    await round.seen();

    const { index } = await cluster.holderOf(round.key);
    const [master, replica] = [cluster.masters[index]!, cluster.replicas[index]!];
    const offset = async (server: RedisServer) =>
      /master_repl_offset:(\d+)/.exec(String(await server.call('INFO')))![1];
    const written = Number(await offset(master));
    await eventually('replication', async () => Number(await offset(replica)) >= written);
    await master.kill();
    await round.play();
    await round.seen();
    await round.finish();
  }, 120_000);
});

describe.skipIf(!hasRedis)('while a slot of a Cluster moves', () => {
  const RECORDS = 'parlor:{players}:counters';

  test('a match is recorded once it has arrived, and a backup fails instead of missing keys', async () => {
    const cluster = await owned(startCluster());
    const store = await open(cluster.url);
    const players = playersOn(store);
    const [ann, file] = [guest('Ann'), join(tempDir(), 'parlor.backup')];
    await players.record(matchReport([[ann, 'w']]));
    const refusals = async () => {
      const stats = await Promise.all(cluster.masters.map((master) => master.call('INFO', 'errorstats')));
      return Number(/TRYAGAIN:count=(\d+)/.exec(stats.join())?.[1] ?? 0);
    };
    let recording: Promise<unknown> | undefined;
    await cluster.migrate(RECORDS, async () => {
      await expect(backUp(store, file)).rejects.toThrow('Slots are moving');
      recording = players.record(matchReport([[ann, 'w']]));
      // More than ioredis would bear by itself.
      await expect.poll(refusals).toBeGreaterThan(6);
    });
    await recording;
    expect(await players.exported()).toEqual(['Ann 2 2 0']);
    expect(await backUp(store, file)).toMatchObject({ player: 1, match: 2 });

    // A move that begins and ends within one scan.
    const scan = store.players.scan('match')[Symbol.asyncIterator]();
    await scan.next();
    await cluster.migrate(RECORDS, async () => {});
    await expect(scan.next()).rejects.toThrow('Slots are moving');
  });
});

describe.skipIf(!hasRedis)('the TLS greeting names the host', () => {
  /** Ends TLS in front of a Redis, and notes the name in each greeting. */
  async function front(port: () => number) {
    const dir = tempDir();
    const ca = makeCertificate(dir);
    const names: unknown[] = [];
    const server = createServer({ cert: readFileSync(ca), key: readFileSync(join(dir, 'key.pem')) }, (socket) => {
      names.push(socket.servername);
      pipeline(socket, connect(port(), '127.0.0.1'), socket, () => {});
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    return { ca, names, port: (server.address() as AddressInfo).port };
  }

  test('of a Cluster’s seed and of each node that it announces', async () => {
    const { masters } = await owned(startCluster({ size: 1 }));
    const { ca, names, port } = await front(() => masters[0]!.port);
    const announce = ['cluster-announce-hostname', 'localhost', 'cluster-preferred-endpoint-type', 'hostname'];
    await masters[0]!.call('CONFIG', 'SET', ...announce, 'cluster-announce-port', port);
    // Another seed, so that the node is one that the client discovers.
    const seed = await startRelay(() => port);
    onTestFinished(seed.close);
    await open(`rediss+cluster://localhost:${seed.port}?ca=${ca}`);
    expect(names.length).toBeGreaterThan(2);
    expect(new Set(names)).toEqual(new Set(['localhost']));
  });

  test('of a Sentinel and of its master', async () => {
    const master = await owned(startRedis());
    let sentinel: RedisServer;
    const [toMaster, toSentinel] = [await front(() => master.port), await front(() => sentinel.port)];
    const monitor = ['resolve-hostnames yes', 'announce-hostnames yes', `monitor parlor localhost ${toMaster.port} 1`];
    sentinel = await owned(startRedis({ sentinel: true, config: monitor.map((line) => `sentinel ${line}`) }));
    const ca = join(tempDir(), 'both.pem');
    writeFileSync(ca, [toMaster, toSentinel].map((each) => readFileSync(each.ca, 'utf8')).join(''));
    await open(`rediss+sentinel://localhost:${toSentinel.port}/parlor?ca=${ca}`);
    for (const { names } of [toMaster, toSentinel]) expect(new Set(names)).toEqual(new Set(['localhost']));
  });
});

test.skipIf(!hasRedis)('a Cluster that announces no address is told what to set', async () => {
  const { url } = await owned(startCluster({ size: 1, announced: false }));
  await expect(open(url)).rejects.toThrow(/^Cannot use Redis Cluster at [^\n]+cluster-announce-ip\)\.$/);
});
