// Real Redis servers on free loopback ports. The binary is `redis-server` on the PATH, or REDIS_SERVER.

import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { findProgram } from '../../scripts/programs.ts';
import { freePort } from './port.ts';
import { newShim } from './shim.ts';
import { tempDir } from './temp.ts';

const PROGRAM = findProgram('redis');
export const hasRedis = PROGRAM !== null;

const running = new Set<ChildProcess>();
process.once('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

/** Polls for something that another process does in its own time. A check that throws has not passed yet. */
export async function eventually<T>(what: string, check: () => T | Promise<T>, withinMs = 20_000) {
  const deadline = performance.now() + withinMs;
  for (;;) {
    let cause: unknown;
    try {
      const result = await check();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}`, { cause });
    await delay(20);
  }
}

interface RedisOptions {
  password?: string;
  tls?: boolean;
  /** Keep an append-only file, so that data outlives `kill`. */
  persist?: boolean;
  /** More lines for redis.conf. */
  config?: string[];
  sentinel?: boolean;
  /** Lets `stepDate` work. Needs `hasShim`. */
  steppable?: boolean;
}

export type RedisServer = Awaited<ReturnType<typeof startRedis>>;

export async function startRedis({ password, tls, persist, config = [], sentinel, steppable }: RedisOptions = {}) {
  const dir = tempDir('redis');
  const port = await freePort();
  const certificate = tls ? makeCertificate(dir) : undefined;
  const lines = [
    'bind 127.0.0.1',
    `dir "${dir}"`,
    ...(certificate
      ? ['port 0', `tls-port ${port}`, `tls-cert-file "${certificate}"`, 'tls-key-file key.pem', 'tls-auth-clients no']
      : [`port ${port}`]),
    ...(sentinel ? [] : ['save ""', `appendonly ${persist ? 'yes' : 'no'}`, 'repl-diskless-sync-delay 0']),
    ...(password ? [`requirepass "${password}"`] : []),
    ...config,
  ];
  writeFileSync(join(dir, 'redis.conf'), lines.join('\n'));
  let child: ChildProcess;
  const shim = steppable ? newShim() : undefined;

  async function start() {
    if (!PROGRAM) throw new Error('Redis was not found. Install Redis 7 or later, or set REDIS_SERVER.');
    const args = [join(dir, 'redis.conf'), ...(sentinel ? ['--sentinel'] : [])];
    child = spawn(PROGRAM, args, { stdio: ['ignore', 'pipe', 'pipe'], env: { ...process.env, ...shim?.env } });
    running.add(child);
    let output = '';
    await new Promise<void>((resolve, reject) => {
      const read = (chunk: Buffer) => {
        output = (output + chunk).slice(-4000);
        if (/Ready to accept|\+monitor/i.test(output)) resolve();
      };
      child.stdout?.on('data', read);
      child.stderr?.on('data', read);
      child.once('error', reject);
      child.once('exit', () => reject(new Error(`redis-server stopped:\n${output}`)));
    });
  }

  async function kill(signal: NodeJS.Signals = 'SIGKILL') {
    if (running.delete(child) && child.exitCode === null && child.kill(signal)) await once(child, 'exit');
  }

  await start();
  const login = password ? `:${encodeURIComponent(password)}@` : '';
  return {
    port,
    dir,
    url: certificate ? `rediss://${login}127.0.0.1:${port}?ca=${certificate}` : `redis://${login}127.0.0.1:${port}`,
    /** One command on a connection of its own. Not for TLS. */
    async call(command: string, ...args: (string | number)[]) {
      const redis = new Redis({ host: '127.0.0.1', port, password, protocol: 2, retryStrategy: () => null });
      redis.on('error', () => {});
      try {
        return await redis.call(command, ...args);
      } finally {
        redis.disconnect();
      }
    },
    signal: (signal: NodeJS.Signals) => void child.kill(signal),
    stepDate: (ms: number) => shim!.stepDate(ms),
    /** Ends the process and keeps its files; `start` brings it back on the same port. */
    kill,
    start,
    async stop() {
      await kill();
      rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

/** A master, its replica and one Sentinel. */
export async function startSentinel() {
  const master = await startRedis();
  const replica = await startRedis({ config: [`replicaof 127.0.0.1 ${master.port}`] });
  await eventually('the replica', async () => /state=online/.test(String(await master.call('INFO', 'replication'))));
  const sentinel = await startRedis({
    sentinel: true,
    config: [
      `sentinel monitor parlor 127.0.0.1 ${master.port} 1`,
      'sentinel down-after-milliseconds parlor 1500',
      'sentinel failover-timeout parlor 3000',
    ],
  });
  await eventually('Sentinel to know the replica', async () =>
    String(await sentinel.call('SENTINEL', 'REPLICAS', 'parlor')).includes('master-link-status,ok'),
  );
  return {
    url: `redis+sentinel://127.0.0.1:${sentinel.port}/parlor`,
    master,
    replica,
    sentinel,
    stop: () => stopAll([sentinel, replica, master]),
  };
}

const SLOTS = 16384;

/** Masters that share the slots evenly, with a replica each if asked. */
export async function startCluster({ size = 3, withReplicas = false, announced = true } = {}) {
  const servers: RedisServer[] = [];
  for (let index = 0; index < (withReplicas ? 2 * size : size); index++) {
    const bus = await freePort();
    const quick = withReplicas ? ['cluster-node-timeout 1500'] : [];
    // A node learns its own address from the others, so a lone one must be told.
    const address = size === 1 && announced ? ['cluster-announce-ip 127.0.0.1'] : [];
    const server = await startRedis({
      persist: true,
      config: ['cluster-enabled yes', `cluster-port ${bus}`, ...quick, ...address],
    });
    const firstSlot = (n: number) => Math.round((SLOTS * n) / size);
    if (index < size) await server.call('CLUSTER', 'ADDSLOTSRANGE', firstSlot(index), firstSlot(index + 1) - 1);
    await server.call('CLUSTER', 'SET-CONFIG-EPOCH', index + 1);
    for (const other of servers) await other.call('CLUSTER', 'MEET', '127.0.0.1', server.port, bus);
    servers.push(server);
  }
  const [masters, replicas] = [servers.slice(0, size), servers.slice(size)];
  for (const server of servers) {
    await eventually('the Cluster', async () => String(await server.call('CLUSTER', 'INFO')).includes('state:ok'));
  }
  for (const [index, replica] of replicas.entries()) {
    await replica.call('CLUSTER', 'REPLICATE', await idOf(masters[index]!));
  }
  for (const replica of replicas) {
    await eventually('a replica', async () => String(await replica.call('INFO')).includes('master_link_status:up'));
  }
  for (const master of masters) {
    const known = async () => String(await master.call('CLUSTER', 'NODES')).match(/slave/g)?.length ?? 0;
    await eventually('the masters to know the replicas', async () => (await known()) === replicas.length);
  }

  async function holderOf(key: string) {
    const slot = Number(await masters[0]!.call('CLUSTER', 'KEYSLOT', key));
    const counts = await Promise.all(masters.map((master) => master.call('CLUSTER', 'COUNTKEYSINSLOT', slot)));
    return { slot, index: counts.findIndex((count) => Number(count) > 0) };
  }

  /** Moves a key's slot to the next master, as `redis-cli --cluster reshard` does. */
  async function migrate(key: string, halfway: () => Promise<unknown>) {
    const { slot, index } = await holderOf(key);
    const [from, to] = [masters[index]!, masters[(index + 1) % size]!];
    await to.call('CLUSTER', 'SETSLOT', slot, 'IMPORTING', await idOf(from));
    await from.call('CLUSTER', 'SETSLOT', slot, 'MIGRATING', await idOf(to));
    const keys = (await from.call('CLUSTER', 'GETKEYSINSLOT', slot, 1000)) as string[];
    await from.call('MIGRATE', '127.0.0.1', to.port, '', 0, 5000, 'KEYS', ...keys);
    await halfway();
    for (const master of new Set([to, from, ...masters])) {
      await master.call('CLUSTER', 'SETSLOT', slot, 'NODE', await idOf(to));
    }
  }

  return {
    url: `redis+cluster://${masters.map(({ port }) => `127.0.0.1:${port}`).join(',')}`,
    masters,
    replicas,
    holderOf,
    migrate,
    stop: () => stopAll(servers),
  };
}

const idOf = async (server: RedisServer) => String(await server.call('CLUSTER', 'MYID'));

async function stopAll(servers: RedisServer[]) {
  await Promise.all(servers.map((server) => server.stop()));
}

export function makeCertificate(dir: string) {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=localhost';
  const files = '-addext subjectAltName=IP:127.0.0.1,DNS:localhost -keyout key.pem -out cert.pem';
  execFileSync('openssl', `${request} ${files}`.split(' '), { cwd: dir, stdio: 'ignore' });
  return join(dir, 'cert.pem');
}
