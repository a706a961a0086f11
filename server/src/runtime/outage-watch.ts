// When a node stores a room's pulse, and when it takes a silence for an outage. See room/match/outages.ts.

import { isClockRunning, OUTAGE_MS, PULSE_MS } from '../room/match/outages.ts';
import type { Room } from '../room/state.ts';
import type { NodeLiveness } from './node-liveness.ts';
import type { RuntimeServices } from './services.ts';

export class OutageWatch {
  readonly #services: RuntimeServices;
  readonly #liveness: NodeLiveness;
  /** When this node last saw the room alive, by `localClock`. */
  #aliveAt = Number.NEGATIVE_INFINITY;

  constructor(services: RuntimeServices, liveness: NodeLiveness) {
    this.#services = services;
    this.#liveness = liveness;
  }

  saw(room: Room): void {
    if (this.#silence(room) <= OUTAGE_MS) this.#aliveAt = this.#services.localClock.now();
  }

  storeFailed(): void {
    this.#aliveAt = Number.NEGATIVE_INFINITY;
  }

  needsPulse(room: Room): boolean {
    return this.#silence(room) >= PULSE_MS && isAnyoneLinked(room) && this.#isClockRunning(room);
  }

  foundOutage(room: Room): boolean {
    if (this.#silence(room) <= OUTAGE_MS || !this.#isClockRunning(room)) return false;
    // An empty room has no pulse. But the last node to shut down empties its rooms, and the next starts alone.
    if (!isAnyoneLinked(room)) return room.changedAt < this.#liveness.startedAloneAt;
    return this.#services.localClock.now() - this.#aliveAt > OUTAGE_MS;
  }

  #silence(room: Room): number {
    return this.#services.clock.now() - room.changedAt;
  }

  #isClockRunning(room: Room): boolean {
    try {
      return isClockRunning(room, this.#services.games);
    } catch {
      // The room's timer meets the same throw, and voids the match.
      return false;
    }
  }
}

function isAnyoneLinked({ members }: Room): boolean {
  return members.some(({ link }) => link !== null);
}
