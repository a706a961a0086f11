// Publish and subscribe, with the same face on one Redis and on a Cluster.

import type { Cluster, Redis } from 'ioredis';

export interface PubSub {
  /** For scripts too. */
  publishCommand: 'PUBLISH' | 'SPUBLISH';
  subscribe(channels: string[]): Promise<unknown>;
  unsubscribe(channel: string): Promise<unknown>;
  onMessage(listener: (channel: string, message: string) => void): void;
  /** Subscriptions have been dropped or moved, so messages may have been lost. */
  onGap(listener: () => void): void;
  ping(): Promise<unknown>;
  reconnect(): void;
}

export function plainPubSub(subscriber: Redis): PubSub {
  return {
    publishCommand: 'PUBLISH',
    subscribe: async (channels) => channels.length > 0 && subscriber.subscribe(...channels),
    unsubscribe: (channel) => subscriber.unsubscribe(channel),
    onMessage: (listener) => void subscriber.on('message', listener),
    onGap: (listener) => void subscriber.on('close', listener),
    ping: () => subscriber.ping(),
    reconnect: () => subscriber.disconnect(true),
  };
}

/** A channel lives on the shard of its hash tag, so no other master hears of it. ioredis follows it when it moves. */
export function shardedPubSub(cluster: Cluster): PubSub {
  return {
    publishCommand: 'SPUBLISH',
    subscribe: (channels) => Promise.all(channels.map((channel) => cluster.ssubscribe(channel))),
    unsubscribe: (channel) => cluster.sunsubscribe(channel),
    onMessage: (listener) => void cluster.on('smessage', listener),
    onGap: (listener) => void cluster.on('subscribersReady', listener),
    // ioredis pings its own subscribers.
    ping: async () => {},
    reconnect: () => cluster.refreshSlotsCache(),
  };
}
