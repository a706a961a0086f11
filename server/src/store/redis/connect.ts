// ioredis set up to fail fast and come back by itself. Callers retry: they know what is still worth sending.

import { isIP } from 'node:net';
import { type ConnectionOptions, checkServerIdentity } from 'node:tls';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import { UserError } from '../../user-error.ts';
import { messageOf } from '../store.ts';
import type { Host, RedisAddress } from './address.ts';
import { causeOf } from './causes.ts';
import { type PubSub, plainPubSub, shardedPubSub } from './pubsub.ts';

export type Client = Redis | Cluster;

export interface Connections {
  redis: Client;
  pubsub: PubSub;
  /** All that must be connected. A Cluster looks after its own subscribers. */
  clients: Client[];
  close(): void;
}

const OPEN_WITHIN_MS = 10_000;

export async function connect(address: RedisAddress, timeoutMs: number): Promise<Connections> {
  let opened = false;
  // A wrong address should stop the start; an outage later must never stop the retries.
  const retry = (attempt: number) => (opened ? Math.min(attempt * 50, 500) : null);
  const { username, password, db, hosts } = address;
  const [first] = hosts;
  const tls = tlsTo(first.host, address);
  const common = {
    username,
    password,
    tls,
    connectionName: 'parlor',
    lazyConnect: true,
    connectTimeout: timeoutMs,
    commandTimeout: timeoutMs,
    // With a probe each second, this is what notices a connection that died without a word.
    socketTimeout: timeoutMs + 1000,
    disconnectTimeout: 200,
    maxLoadingRetryTime: 250,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    maintNotifications: 'disabled',
  } satisfies RedisOptions;
  const direct = () =>
    new Redis({
      ...common,
      ...(address.kind === 'sentinel' ? sentinelOptions(address, retry) : first),
      db,
      enableOfflineQueue: false,
      retryStrategy: retry,
      // A master that was demoted: look up the new one.
      reconnectOnError: (error) => error.message.startsWith('READONLY'),
    });

  const subscriber = direct();
  const redis =
    address.kind === 'cluster'
      ? new Cluster(
          hosts.map((seed) => ({ ...seed, tls: tlsTo(seed.host, address) })),
          {
            redisOptions: { ...common, tls: address.tls },
            natMap: (node) => withHost(node, (host) => ({ tls: tlsTo(host, address) })),
            lazyConnect: true,
            enableOfflineQueue: false,
            clusterRetryStrategy: retry,
            maxRedirections: 4,
            shardedSubscribers: true,
            shardedSubscriberHealthCheckInterval: timeoutMs,
            slotsRefreshTimeout: timeoutMs,
            slotsRefreshInterval: 5000,
            // Certificates are for names, so names must not be turned into addresses first.
            dnsLookup: (host, done) => done(null, host),
          },
        )
      : direct();

  const close = () => {
    opened = false;
    redis.disconnect();
    subscriber.disconnect();
  };
  try {
    await open(redis).catch(async (error) => {
      // A Cluster keeps the cause to itself, and a plain connection to its first host tells it.
      if (redis instanceof Cluster) await open(subscriber);
      throw error;
    });
    if (!(redis instanceof Cluster)) await open(subscriber);
  } catch (error) {
    close();
    throw new UserError(`Cannot use ${address.description}: ${causeOf(error)}`);
  }
  opened = true;
  if (redis instanceof Cluster) return { redis, pubsub: shardedPubSub(redis), clients: [redis], close };
  return { redis, pubsub: plainPubSub(subscriber), clients: [redis, subscriber], close };
}

/** The connections that hold keys. */
export function mastersOf(redis: Client): Redis[] {
  return redis instanceof Cluster ? redis.nodes('master') : [redis];
}

/** Hosted Redis often routes by the name in the TLS greeting, which Node sends only when told to. */
function tlsTo(host: string, { tls }: RedisAddress): ConnectionOptions | undefined {
  return tls && { ...(!isIP(host) && { servername: host }), ...tls };
}

/** ioredis asks `natMap` about each `host:port` that it discovers, and connects with the options in the answer. */
function withHost(node: string, optionsFor: (host: string) => object | undefined): Host {
  const colon = node.lastIndexOf(':');
  const host = node.slice(0, colon);
  return { ...optionsFor(host), host, port: Number(node.slice(colon + 1)) };
}

function sentinelOptions(address: RedisAddress, retry: (attempt: number) => number | null) {
  return {
    sentinels: address.hosts.map((host) => ({ ...host })),
    name: address.master,
    sentinelUsername: address.sentinelUsername,
    sentinelPassword: address.sentinelPassword,
    // ioredis greets all Sentinels alike, so each may answer with the certificate of any that is listed.
    sentinelTLS: address.tls && {
      ...tlsTo(address.hosts[0].host, address),
      checkServerIdentity(greeted, certificate) {
        const names = address.tls?.servername ? [greeted] : [greeted, ...address.hosts.map(({ host }) => host)];
        const errors = names.map((name) => checkServerIdentity(name, certificate));
        return errors.includes(undefined) ? undefined : errors[0];
      },
    },
    tls: address.tls,
    natMap: (master: string) => withHost(master, (host) => tlsTo(host, address)),
    enableTLSForSentinelMode: address.tls !== undefined,
    sentinelCommandTimeout: 2000,
    sentinelRetryStrategy: retry,
    sentinelReconnectStrategy: () => 2000,
    failoverDetector: true,
  } satisfies RedisOptions;
}

/** `connect` only says that the connection closed; the cause comes as an event. */
async function open(client: Client): Promise<void> {
  let cause: unknown;
  const note = (error: unknown) => {
    cause ??= error;
  };
  client.on('error', note).on('node error', note);
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((_, reject) => {
    const cure = client instanceof Cluster ? '. Each node must announce an address in reach (cluster-announce-ip)' : '';
    timer = setTimeout(reject, OPEN_WITHIN_MS, new Error(`not ready after ${OPEN_WITHIN_MS / 1000} s${cure}`));
  });
  try {
    await Promise.race([client.connect(), late]);
  } catch (error) {
    throw cause ?? error;
  } finally {
    clearTimeout(timer);
  }
  // A database that does not exist is reported, and then database 0 is used.
  if (cause && client instanceof Redis && /DB index|SELECT/.test(messageOf(cause))) throw cause;
}
