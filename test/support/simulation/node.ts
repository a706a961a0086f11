// A real node without its sockets, on a real store that it reaches over a bad network.

import { setImmediate as turn } from 'node:timers/promises';
import type { Dial } from '@parlor/client/api/wire';
import { GAMES } from '@parlor/server/games/index';
import type { Random } from '@parlor/server/games/random';
import { Limits } from '@parlor/server/limits';
import { Rooms } from '@parlor/server/live/rooms';
import { createMetrics } from '@parlor/server/metrics';
import { withDefaults } from '@parlor/server/settings';
import type { Store } from '@parlor/server/store/store';
import { Session } from '@parlor/server/transport/session';
import type { FakeClock } from '../clock.ts';
import { lexicon } from '../lexicon.ts';

export interface Weather {
  clock: FakeClock;
  random: Random;
  store: Store;
  /** Whether to misbehave this time, in a way that happens with the given chance while the storm lasts. */
  strikes(fault: string, chance: number): boolean;
  stored(data: string): void;
  acknowledged(commandId: string): void;
  record(report): void;
  errors: unknown[];
}

const never = new Promise<never>(() => {});
const overTheWire = (value) => JSON.parse(JSON.stringify(value));

export class SimulatedNode {
  readonly rooms: Rooms;
  readonly #weather: Weather;
  readonly #services;
  readonly #hangUps = new Set<() => void>();
  #dead = false;

  constructor(weather: Weather) {
    const { random, store } = weather;
    this.#weather = weather;
    const clock = {
      now: weather.clock.now,
      after: (ms, run) => weather.clock.after(ms, () => this.#dead || run()),
    };
    const log = { debug() {}, warn() {}, error: ({ err }) => weather.errors.push(err) };
    const metrics = createMetrics(false);
    const record = this.#remote('record', async (report) => weather.record(report));
    const nodes = { heartbeat: this.#remote('heartbeat', (...args) => store.nodes.heartbeat(...args)) };
    const shared = { clock, log, metrics };
    const parts = { node: random.id(6), rooms: this.#roomStore(), nodes, pace: clock, random, lexicon, record };
    this.rooms = new Rooms({ ...shared, ...parts, games: GAMES, maxRooms: 100 });
    const identify = async (token) => ({ ok: true, id: token, account: null });
    this.#services = { ...shared, rooms: this.rooms, identify, limits: new Limits(withDefaults({}), clock) };
  }

  /** As kill -9: nothing is finished, and the store hears no goodbye. */
  crash() {
    this.#dead = true;
    for (const hangUp of this.#hangUps) hangUp();
  }

  dial(token: string): Dial {
    const { clock, random, strikes, acknowledged } = this.#weather;
    return (handlers) => {
      let open = true;
      const inOrder = () => {
        let last = 0;
        return (deliver: () => void) => {
          last = Math.max(last, clock.now() + 1 + random.int(30));
          clock.after(last - clock.now(), deliver);
        };
      };
      const [up, down] = [inOrder(), inOrder()];
      const hangUp = () => {
        if (!open) return;
        open = false;
        this.#hangUps.delete(hangUp);
        down(() => handlers.down());
        // The node may learn of it long after the client is back elsewhere.
        clock.after(strikes('late disconnect', 0.5) ? 3000 : 40, () => this.#dead || session.exit());
      };
      const toClient = (deliver: () => void) => {
        if (strikes('lost connection', 0.01)) hangUp();
        if (open) down(deliver);
      };
      const send = (message) => {
        const [event, ...args] = overTheWire(message.event);
        toClient(() => handlers[event](...args));
      };
      const session = new Session(this.#services, { connection: random.id(8), address: 'here', token }, { send });
      this.#hangUps.add(hangUp);
      send({ event: ['hello', { protocol: 1, build: 'simulated' }] });
      return {
        close: hangUp,
        send: (event, request, answered) =>
          up(() => {
            if (this.#dead) return;
            session.handle(event, overTheWire(request), (answer) => {
              const copy = overTheWire(answer);
              if (event === 'command' && answer.ok) acknowledged(request.id);
              toClient(() => answered(copy));
            });
            if (event === 'command' && strikes('duplicate', 0.1)) session.handle(event, overTheWire(request), () => {});
          }),
      };
    };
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
