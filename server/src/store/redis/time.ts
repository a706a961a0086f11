// Redis's date, and the steady time that nodes share: that date plus a lead, which is changed to undo each step of it.
// Both run on the monotonic clock between readings, so this machine's own date never matters.

import { type Clock, STEP_MS } from '../../clock.ts';
import { REMEMBER_MS } from '../store.ts';
import type { Client } from './connect.ts';
import { lua } from './lua.ts';

// With a key, so that on a Cluster every node asks the same server. `reached` is the latest time that a node has told.
const readTime = lua<[seconds: string, micros: string, lead: string, reached: string]>(`
  local time, kept = redis.call('TIME'), redis.call('HMGET', KEYS[1], 'lead', 'reached')
  if ARGV[1] and tonumber(ARGV[1]) > tonumber(kept[2] or 0) then
    redis.call('HSET', KEYS[1], 'reached', ARGV[1])
    redis.call('PEXPIRE', KEYS[1], ${REMEMBER_MS})
  end
  return { time[1], time[2], kept[1] or '0', kept[2] or '0' }`);

// Every node notices a step, and the first one's word counts.
const changeLead = lua<string>(`
  if (redis.call('HGET', KEYS[1], 'lead') or '0') == ARGV[1] then redis.call('HSET', KEYS[1], 'lead', ARGV[2]) end
  return redis.call('HGET', KEYS[1], 'lead')`);

/** What a reading proves of a remote clock, less `performance.now()`: it was read between question and answer. */
type Bounds = [least: number, most: number];

/** Moves only as far as it must, which keeps a slow reply harmless. */
const within = ([least, most]: Bounds, offset = least): number => Math.min(Math.max(offset, least), most);

export class RedisTime {
  readonly date: Clock;
  readonly steady: Clock;
  readonly #redis: Client;
  readonly #key: string;
  #dateOffset: number | undefined;
  #steadyOffset: number | undefined;
  #lead: number | undefined;

  constructor(redis: Client, key: string, timers: Clock) {
    this.#redis = redis;
    this.#key = key;
    const clockAt = (offset: () => number | undefined): Clock => ({
      now: () => Math.floor(performance.now() + (offset() ?? performance.timeOrigin)),
      after: (ms, run) => timers.after(ms, run),
    });
    this.date = clockAt(() => this.#dateOffset);
    this.steady = clockAt(() => this.#steadyOffset);
  }

  /** A command only looks. A server also keeps the steady time. */
  async read(keeps: boolean): Promise<void> {
    const own = keeps && this.#steadyOffset !== undefined ? [this.steady.now()] : [];
    const asked = performance.now();
    const [seconds, micros, kept, reached] = await readTime(this.#redis, [this.#key], ...own);
    const told = Number(seconds) * 1000 + Number(micros) / 1000;
    const answered = performance.now();
    const bounds = (lead: number): Bounds => [told + lead - answered, told + lead - asked];
    this.#dateOffset = within(bounds(0), this.#dateOffset);

    let lead = Number(kept);
    const offset = this.#offsetToKeep(lead, Number(reached) - answered, bounds(lead));
    const step = within(bounds(lead), offset) - offset;
    if (keeps && Math.abs(step) > STEP_MS) {
      lead = Number(await changeLead(this.#redis, [this.#key], kept, Math.round(lead - step)));
    }
    this.#lead = lead;
    this.#steadyOffset = within(bounds(lead), this.#steadyOffset);
  }

  /**
   * Our own, unless we have none, or another node has answered a step since, or ours is behind what another has reached,
   * as after this machine slept. Then Redis's, but never one that goes back.
   */
  #offsetToKeep(lead: number, reached: number, [least]: Bounds): number {
    const own = this.#steadyOffset;
    return own !== undefined && lead === this.#lead && own >= reached - STEP_MS ? own : Math.max(least, reached);
  }
}
