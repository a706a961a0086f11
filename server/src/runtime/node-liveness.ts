// Which other nodes are alive. A killed node reports no disconnects, so its players are away once its heartbeat stops.

import type { NodeStore } from '../store/rooms.ts';

export const BEAT_MS = 2000;
const LIFE_MS = 8000;
/** Not at first sight: the node may be newer than our list, or, after an outage, not have beaten again yet. */
const BEATS_UNTIL_DEAD = 2;
const BEATS_REMEMBERED = 100;

export class NodeLiveness {
  /** Called when this node, having been alone, sees another. */
  onPeers = (): void => {};
  /** When this node started, if no other was alive then. */
  startedAloneAt: number = Number.NEGATIVE_INFINITY;
  readonly #self: string;
  readonly #store: NodeStore;
  #alive = new Set<string>();
  #beats = 0;
  /** The beat at which each was first missed. */
  readonly #missed = new Map<string, number>();

  constructor(self: string, store: NodeStore) {
    this.#self = self;
    this.#store = store;
  }

  async beat(): Promise<void> {
    const wasAlone = !this.hasPeers;
    try {
      this.#alive = new Set(await this.#store.heartbeat(this.#self, LIFE_MS));
    } catch (error) {
      this.#missed.clear();
      throw error;
    }
    if (wasAlone && this.hasPeers) this.onPeers();
    this.#beats++;
    for (const [node, since] of this.#missed) {
      if (this.#alive.has(node) || this.#beats - since > BEATS_REMEMBERED) this.#missed.delete(node);
    }
  }

  get hasPeers(): boolean {
    return this.#alive.size > 1;
  }

  async signOff(): Promise<void> {
    await this.#store.heartbeat(this.#self, 0);
  }

  /** Alive, and not this node. */
  isOther(node: string): boolean {
    return node !== this.#self && this.#alive.has(node);
  }

  isDead(node: string): boolean {
    if (this.#alive.has(node)) return false;
    const since = this.#missed.get(node) ?? this.#beats;
    this.#missed.set(node, since);
    return this.#beats - since >= BEATS_UNTIL_DEAD;
  }
}
