// Whether Redis can do what play needs: tried at the start, and then each second.

import { randomUUID } from 'node:crypto';
import { every, steadyClock } from '../../clock.ts';
import type { Logger } from '../../log.ts';
import { UserError } from '../../user-error.ts';
import { messageOf } from '../store.ts';
import type { RedisAddress } from './address.ts';
import { causeOf, isRefusal } from './causes.ts';
import type { Client, Connections } from './connect.ts';
import { lua } from './lua.ts';

const PROBE_EVERY_MS = 1000;
/** A full Redis lets a small write through now and then. */
const PASSES_AFTER_REFUSAL = 3;

export async function checkServer(redis: Client, { kind, description }: RedisAddress, log: Logger): Promise<void> {
  // Unlike INFO, every user may say HELLO, and Valkey answers it in the same words.
  const hello = (await redis.hello()).map(String);
  const said = (name: string) => hello[hello.indexOf(name) + 1] ?? '';
  const refuse = (problem: string) => new UserError(`${description} ${problem}.`);
  const [version, mode] = [said('version'), said('mode')];
  if (Number.parseInt(version, 10) < 7) throw refuse(`is version ${version}, and Parlor needs 7 or later`);
  if (kind === 'single') {
    if (mode === 'cluster' || mode === 'sentinel')
      throw refuse(`is in ${mode} mode: use redis+${mode}:// in REDIS_URL`);
    if (said('role') === 'replica') throw refuse('is a read-only replica: put its master in REDIS_URL');
  }

  const memory = await redis.info('memory').catch(() => '');
  const policy = /^maxmemory_policy:(\S+)/m.exec(memory)?.[1] ?? 'noeviction';
  if (policy === 'noeviction' || /^maxmemory:0\b/m.test(memory)) return;
  const lost = policy.startsWith('allkeys') ? 'live rooms, accounts and records' : 'live rooms';
  log.warn(`When Redis is full, ${policy} makes it delete ${lost}. Set its maxmemory-policy to noeviction.`);
}

const writeAndPublish = lua<number>(`
  redis.call('SET', KEYS[1], 1, 'PX', ${10 * PROBE_EVERY_MS})
  return redis.call(ARGV[1], ARGV[2], '')`);

/** Goes the way of a move: a script writes and publishes, and this node must be listening where it does. */
export function playProbe(connections: Connections, prefix: string): (subscribe: boolean) => Promise<void> {
  const { redis, pubsub } = connections;
  const id = randomUUID();
  const [key, channel] = [`${prefix}probe:{${id}}`, `${prefix}notices:probe:{${id}}`];
  return async (subscribe) => {
    if (subscribe) await pubsub.subscribe([channel]);
    if ((await writeAndPublish(redis, [key], pubsub.publishCommand, channel)) > 0) return;
    // After a failover behind one address, the old master may hold on to the subscriber.
    pubsub.reconnect();
    throw new Error('Notices come from another server than the one that takes the writes');
  };
}

export interface Health {
  problem(): string | null;
  stop(): void;
}

/** Runs `probe` each second and on every reconnect. It is `recovering` until it has succeeded on these connections. */
export function watch({ clients }: Connections, log: Logger, probe: (recovering: boolean) => Promise<void>): Health {
  let stopped = false;
  let failures = 0;
  let passesOwed = 0;
  let problem = '';
  const told = new Set<string>();

  function fail(error: unknown): void {
    const refusal =
      error instanceof UserError ? error.message : isRefusal(error) && `Cannot use Redis: ${causeOf(error)}`;
    const line = refusal || 'Lost Redis; reconnecting';
    const isNews = refusal ? !told.has(line) : told.size === 0;
    problem = line;
    if (isNews && !stopped) log.error({ reason: messageOf(error) }, line);
    told.add(line);
    passesOwed = Math.max(passesOwed, /\bOOM\b/.test(messageOf(error)) ? PASSES_AFTER_REFUSAL : 1);
    failures++;
  }

  async function check(): Promise<void> {
    const before = failures;
    try {
      await probe(passesOwed > 0);
      if (passesOwed === 0 || stopped || failures !== before || --passesOwed > 0) return;
      told.clear();
      log.info('Redis is back');
    } catch (error) {
      fail(error);
    }
  }

  for (const client of clients) {
    client.on('close', () => fail('The connection closed.'));
    client.on('ready', () => clients.every(({ status }) => status === 'ready') && void check());
  }
  // The network keeps real time even when the games do not.
  const cancel = every(steadyClock, PROBE_EVERY_MS, check);
  return {
    problem: () => (stopped ? 'The store is closed.' : passesOwed > 0 ? problem : null),
    stop() {
      stopped = true;
      cancel();
    },
  };
}
