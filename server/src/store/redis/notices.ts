import type { Logger } from '../../log.ts';
import { Listeners } from '../listeners.ts';
import type { RoomListener } from '../rooms.ts';
import type { Connections } from './connect.ts';
import { RECHECK, readNotice } from './lines.ts';

/** One channel for each room that this process listens to, restored after every reconnect. */
export class Notices {
  readonly publishCommand: string;
  readonly #connections: Connections;
  readonly #prefix: string;
  readonly #listeners: Listeners;
  /** Rooms whose subscription the present connection has confirmed. */
  readonly #confirmed = new Set<string>();
  #gaps = 0;

  constructor(connections: Connections, channelPrefix: string, log: Logger) {
    this.#connections = connections;
    this.#prefix = channelPrefix;
    this.#listeners = new Listeners(log);
    this.publishCommand = connections.pubsub.publishCommand;
    connections.pubsub.onMessage((channel, notice) => {
      this.#listeners.tell(channel.slice(channelPrefix.length + 1, -1), readNotice(notice));
    });
    connections.pubsub.onGap(() => {
      this.#gaps++;
      this.#confirmed.clear();
      if (!connections.redis.isCluster) return;
      for (const code of this.#listeners.codes()) this.#listeners.tell(code, readNotice(RECHECK));
    });
  }

  /** With the room's hash tag, so that on a Cluster its script can publish there. */
  channel(code: string): string {
    return `${this.#prefix}{${code}}`;
  }

  async publish(code: string, notice: string): Promise<void> {
    await this.#connections.redis.call(this.publishCommand, this.channel(code), notice);
  }

  /** Whether one of the room's subscribers in Redis stands for a single listener here, who needs no echo. */
  hasLoneListener(code: string): boolean {
    return this.#confirmed.has(code) && this.#listeners.count(code) === 1;
  }

  async subscribe(code: string, listener: RoomListener): Promise<() => void> {
    const { pubsub } = this.#connections;
    const remove = this.#listeners.add(code, listener);
    const stop = () => {
      remove();
      if (this.#listeners.count(code) > 0) return;
      this.#confirmed.delete(code);
      // If this fails the connection is lost, and the subscription with it.
      pubsub.unsubscribe(this.channel(code)).catch(() => {});
    };
    try {
      await pubsub.subscribe([this.channel(code)]);
    } catch (error) {
      stop();
      throw error;
    }
    this.#confirmed.add(code);
    return stop;
  }

  /**
   * After an outage, subscribes again and has every node recheck these rooms: an append made just as the subscriber
   * died may have taken another node's subscription for ours, and published nothing.
   */
  async restore(): Promise<void> {
    const codes = this.#listeners.codes();
    const gaps = this.#gaps;
    await this.#connections.pubsub.subscribe(codes.map((code) => this.channel(code)));
    await Promise.all(codes.map((code) => this.publish(code, RECHECK)));
    if (gaps !== this.#gaps) throw new Error('Connection is closed.');
    for (const code of codes) if (this.#listeners.count(code) > 0) this.#confirmed.add(code);
  }
}
