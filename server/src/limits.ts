// Rates are counted per node, in memory, so that a refusal costs the store nothing.

import { type Refusal, retryAfter } from '@parlor/shared/answer';
import * as refusals from '@parlor/shared/refusals/server';
import type { Clock } from './clock.ts';
import type { Settings } from './settings.ts';

const MINUTE = 60_000;
const TEN_MINUTES = 10 * MINUTE;
const DAY = 24 * 60 * MINUTE;
/** One wrong move a second is forgiven for ever; `refusedMovesInARow` quicker ones bring a pause. */
const FORGIVE_MS = 1000;
const ENTRY_PAUSE_MS = 5000;
const MAX_KEYS = 100_000;

/** A map whose entries lapse, and which drops the oldest when full. */
class Lapsing {
  readonly #until = new Map<string, number>();

  /** When the key lapses, or `now` if it has. */
  get(key: string, now: number): number {
    return Math.max(now, this.#until.get(key) ?? now);
  }

  set(key: string, until: number): void {
    if (this.#until.size >= MAX_KEYS) this.#until.delete(this.#until.keys().next().value as string);
    this.#until.set(key, until);
  }

  tidy(now: number): void {
    for (const [key, until] of this.#until) if (until <= now) this.#until.delete(key);
  }
}

/** A leaky bucket per key: `count` at once, and `count` more over each `periodMs`. Kept as the time when it is empty. */
class Rate {
  readonly #emptyAt = new Lapsing();
  readonly #clock: Clock;
  readonly #periodMs: number;
  readonly #costMs: number;

  constructor(clock: Clock, count: number, periodMs: number) {
    this.#clock = clock;
    this.#periodMs = periodMs;
    this.#costMs = periodMs / count;
  }

  /** Milliseconds until there is room for `amount` more; 0 if there is now. */
  wait(key: string, amount = 1): number {
    const now = this.#clock.now();
    return Math.max(0, Math.round(this.#emptyAt.get(key, now) - now + amount * this.#costMs - this.#periodMs));
  }

  /** Counts `amount` if there is room, and answers as `wait` did. */
  take(key: string, amount = 1): number {
    const wait = this.wait(key, amount);
    if (wait === 0) this.charge(key, amount);
    return wait;
  }

  /** Counts what has been used already, whether or not there was room. */
  charge(key: string, amount: number): void {
    this.#emptyAt.set(key, this.#emptyAt.get(key, this.#clock.now()) + amount * this.#costMs);
  }

  tidy(): void {
    this.#emptyAt.tidy(this.#clock.now());
  }
}

type Limit = 'requests' | 'network' | 'connections' | 'rooms' | 'codes' | 'guests' | 'lists' | 'reactions' | 'tries';

export function slowDown(limit: Limit, waitMs: number): Refusal {
  const seconds = Math.ceil(waitMs / 1000);
  return retryAfter(waitMs, refusals.slowDown({ limit, seconds }));
}

export class Limits {
  /** By connection. */
  readonly commands: Rate;
  readonly reactions: Rate;
  /** By room. */
  readonly roomReactions: Rate;
  /** By address. */
  readonly rooms: Rate;
  readonly wrongCodes: Rate;
  readonly requests: Rate;
  readonly listBytes: Rate;
  readonly savedListBytes: Rate;
  readonly #guests: Rate;
  readonly #refusedMoves: Rate;
  readonly #knownGuests = new Lapsing();
  readonly #pausedPlayers = new Lapsing();
  readonly #clock: Clock;

  constructor(settings: Settings, clock: Clock) {
    this.#clock = clock;
    this.commands = new Rate(clock, 4 * settings.commandsPerSecond, 4000);
    this.reactions = new Rate(clock, 5, 5000);
    this.roomReactions = new Rate(clock, 20, 4000);
    this.rooms = new Rate(clock, settings.roomsPerAddress, TEN_MINUTES);
    this.wrongCodes = new Rate(clock, settings.wrongCodesPerAddress, TEN_MINUTES);
    this.requests = new Rate(clock, settings.requestsPerAddress, MINUTE);
    this.listBytes = new Rate(clock, settings.listMbPerAddress * 2 ** 20, MINUTE);
    this.savedListBytes = new Rate(clock, settings.listMbPerAddress * 2 ** 20, DAY);
    this.#guests = new Rate(clock, settings.guestsPerAddress, TEN_MINUTES);
    this.#refusedMoves = new Rate(clock, settings.refusedMovesInARow, settings.refusedMovesInARow * FORGIVE_MS);
  }

  /** Only a guest's first join counts against their address. */
  admitGuest(playerId: string, address: string): Refusal | null {
    const now = this.#clock.now();
    const wait = this.#knownGuests.get(playerId, now) > now ? 0 : this.#guests.take(address);
    if (wait > 0) return slowDown('guests', wait);
    this.#knownGuests.set(playerId, now + TEN_MINUTES);
    return null;
  }

  /** Makes trying every word in the dictionary slower than thinking. */
  noteRefusedMove(playerId: string): void {
    this.#refusedMoves.take(playerId);
    if (this.#refusedMoves.wait(playerId) > 0) this.#pausedPlayers.set(playerId, this.#clock.now() + ENTRY_PAUSE_MS);
  }

  /** `unnoted` counts wrong moves that have been decided and not yet answered. */
  entryPause(playerId: string, unnoted: number): Refusal | null {
    const now = this.#clock.now();
    const fillsUp = unnoted > 0 && this.#refusedMoves.wait(playerId, unnoted + 1) > 0;
    const wait = fillsUp ? ENTRY_PAUSE_MS : Math.ceil(this.#pausedPlayers.get(playerId, now) - now);
    return wait > 0 ? slowDown('tries', wait) : null;
  }

  tidy(): void {
    const { commands, reactions, roomReactions, rooms, wrongCodes, requests } = this;
    const rates = [commands, reactions, roomReactions, rooms, wrongCodes, requests, this.#guests, this.#refusedMoves];
    for (const rate of [...rates, this.listBytes, this.savedListBytes]) rate.tidy();
    for (const map of [this.#knownGuests, this.#pausedPlayers]) map.tidy(this.#clock.now());
  }
}
