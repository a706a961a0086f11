// A real node, gateway and all, on a real store. Clients reach it, and it reaches the store, over a bad network.

import { createServer } from 'node:http';
import { setImmediate as turn } from 'node:timers/promises';
import type { Random } from '@parlor/server/game/random';
import { Limits } from '@parlor/server/limits';
import { createMetrics } from '@parlor/server/metrics';
import { CommitScheduler } from '@parlor/server/runtime/commit-scheduler';
import { RoomRegistry } from '@parlor/server/runtime/room-registry';
import { readSettings } from '@parlor/server/settings';
import type { Store } from '@parlor/server/store/store';
import { GATHER_MS } from '@parlor/server/sync/broadcaster';
import { openGateway } from '@parlor/server/transport/gateway';
import { GAMES } from '../../../games/index.ts';
import type { FakeClock } from '../clock.ts';
import { lexicons } from '../lexicon.ts';
import { agentFor } from './network.ts';

export interface Weather {
  clock: FakeClock;
  random: Random;
  store: Store;
  /** Whether to misbehave this time, in a way that happens with the given chance while the storm lasts. */
  strikes(fault: string, chance: number): boolean;
  stored(data: string): void;
  record(report): void;
  errors: unknown[];
}

const never = new Promise<never>(() => {});
/** So few that the simulation's nodes are busy about half of the time. */
const BUSY_ROOMS = 3;

export class SimulatedNode {
  readonly registry: RoomRegistry;
  readonly agent;
  readonly #weather: Weather;
  readonly #cuts = new Set<() => void>();
  #dead = false;

  constructor(weather: Weather) {
    const { random, store, strikes } = weather;
    this.#weather = weather;
    const clock = {
      now: weather.clock.now,
      after: (ms, run) => weather.clock.after(ms, () => this.#dead || run()),
    };
    const scheduler = new CommitScheduler(clock, BUSY_ROOMS);
    const localClock = {
      now: clock.now,
      after(ms, run) {
        if (ms > 0.9 * GATHER_MS && ms < GATHER_MS && scheduler.busy) strikes('busy node', 1);
        return clock.after(ms, run);
      },
    };
    const settings = readSettings({});
    const log = { debug() {}, warn() {}, error: ({ err }) => weather.errors.push(err) };
    const limits = new Limits(settings, clock);
    const services = { clock, localClock, scheduler, limits, log, metrics: createMetrics(false) };
    const record = this.#remote('record', async (report) => weather.record(report));
    const nodes = { heartbeat: this.#remote('heartbeat', (...args) => store.nodes.heartbeat(...args)) };
    const own = { node: random.id(6), rooms: this.#roomStore(), nodes, random, lexicons, record };
    this.registry = new RoomRegistry({ ...services, ...own, games: GAMES, maxRooms: 100 });

    const http = createServer();
    const identify = async (token) => ({ ok: true, id: token, account: null });
    const watchToken = () => () => {};
    openGateway(
      http,
      { ...services, registry: this.registry, identify, mayHost: identify, watchToken },
      settings,
      'simulated',
    );
    this.agent = agentFor(http, weather, this.#cuts);
  }

  /** As kill -9: nothing is finished, and the store hears no goodbye. */
  crash() {
    this.#dead = true;
    for (const cut of this.#cuts) cut();
  }

  #roomStore() {
    const { store, strikes, stored, clock, random } = this.#weather;
    const { rooms } = store;
    const plain = ['create', 'load', 'since', 'signal', 'markOpen', 'claimOpen', 'clearOpen'];
    const notify =
      (hear) =>
      (...args) =>
        strikes('lost notification', 0.15) || clock.after(random.int(20), () => this.#dead || hear(...args));
    return {
      ...Object.fromEntries(plain.map((name) => [name, this.#remote(name, (...args) => rooms[name](...args))])),
      append: this.#remote('append', async (code, append) => {
        const won = await rooms.append(code, append);
        if (won) stored(append.entry.data);
        else strikes('conflict', 1);
        return won;
      }),
      subscribe: (code, { entry, signal, recheck }) =>
        rooms.subscribe(code, { entry: notify(entry), signal: notify(signal), recheck: notify(recheck) }),
    };
  }

  #remote(name: string, call) {
    const { clock, random, strikes } = this.#weather;
    const travel = async () => {
      await new Promise<void>((arrive) => clock.after(random.int(15), arrive));
      if (this.#dead) await never;
    };
    return async (...args) => {
      await travel();
      if (strikes('lost request', 0.01)) throw new Error(`${name} was lost`);
      const result = await call(...args);
      await turn();
      await travel();
      if (strikes('lost reply', 0.02)) throw new Error(`the reply to ${name} was lost`);
      return result;
    };
  }
}
