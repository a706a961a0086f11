// The run: rooms play while faults strike, then the ledger is audited, then Redis loses data.

import { setTimeout as delay } from 'node:timers/promises';
import { seededRandom } from '@parlor/server/game/random';
import { eventually } from '../support/redis.ts';
import { disagreements, rollBack, wipe } from './agreement.ts';
import { desert } from './deserters.ts';
import { challengers, type Errand, listKeeper } from './errands.ts';
import { ALL_FAULTS, type Scene } from './faults.ts';
import { SCRIPTS } from './games.ts';
import { Ledger } from './ledger.ts';
import type { Stage } from './player.ts';
import { api, type Rig, readiness, startRig, startSqliteRig } from './rig.ts';
import { Table } from './table.ts';

const TICK_MS = 200;
const ERRAND_MS = 500;

export interface Plan {
  rooms: number;
  sqlite?: boolean;
  faults: (keyof typeof ALL_FAULTS)[];
  /** Also desert two rooms, which takes about a minute to check. */
  deserters: boolean;
  /** Chooses victims and moves. Real processes never repeat a run exactly. */
  seed: string;
  say(line: string): void;
}

export async function runChaos(plan: Plan) {
  const rig = await (plan.sqlite ? startSqliteRig() : startRig());
  const run = new Run(rig, plan);
  try {
    await run.play();
  } catch (error) {
    run.stage.problems.push(String(error));
  } finally {
    run.stop();
    await rig.stop();
  }
  return run.report();
}

class Run {
  readonly stage: Stage;
  readonly #plan: Plan;
  readonly #scene: Scene;
  readonly #tables: Table[];
  #timer?: NodeJS.Timeout;
  #faults = 0;
  #striking = true;
  /** The ledger as it was audited. Play goes on after that, and what Redis then loses is not held against anyone. */
  #audited?: Ledger;
  readonly #diverged: string[] = [];

  constructor(rig: Rig, plan: Plan) {
    const { nodes } = rig;
    this.#plan = plan;
    this.stage = { nodes, random: seededRandom(plan.seed), ledger: new Ledger(), problems: [], outage: null };
    this.#tables = Array.from({ length: plan.rooms }, (_, index) => {
      const homes = [0, 1, 2].map((seat) => nodes[(index + seat) % nodes.length]!);
      return new Table(this.stage, SCRIPTS[index % SCRIPTS.length]!, homes);
    });
    const players = this.#tables.flatMap((table) => table.players);
    this.#scene = {
      rig,
      stage: this.stage,
      players,
      times: { killed: [], frozen: [], exit: [] },
      bystanders: 0,
    };
  }

  async play() {
    const { rig } = this.#scene;
    await Promise.all(
      this.#tables.map((table, index) =>
        table.open({ bot: index % 3 === 0, teams: Math.floor(index / SCRIPTS.length) % 2 === 1 }),
      ),
    );
    await this.#startPlaying();
    const deserters = this.#plan.deserters ? await this.#strike('kill -9, and some never return', desert) : undefined;
    if (deserters) this.#scene.players.push(deserters.guest);

    const errands = this.#runErrands([listKeeper(this.stage), challengers(this.stage)]);
    const victims = seededRandom(`victims ${this.#plan.seed}`);
    for (const name of this.#plan.faults) {
      await this.#strike(name, (scene) => ALL_FAULTS[name](scene, victims.pick(rig.nodes)));
    }
    this.#striking = false;
    await errands;
    await Promise.all([deserters?.shownAway(), deserters?.standIn(), deserters?.roundEnded()]);
    await this.#audit(deserters?.rounds ?? 0);
    if (this.#plan.sqlite) return;

    await this.#startPlaying();
    for (const table of this.#tables) table.forgetStart();
    await this.#strike('Redis comes back with older data', () => rollBack(rig));
    await this.#checkAgreement();
    this.#everyTick((table) => table.playOn());
    this.#faults++;
    this.#plan.say('Redis comes back empty');
    await wipe(rig);
    await this.#checkAgreement();
  }

  stop() {
    this.#striking = false;
    clearInterval(this.#timer);
    for (const player of this.#scene.players) if (player.client) player.close();
  }

  report() {
    const { rig, times, bystanders } = this.#scene;
    const ledger = this.#audited ?? this.stage.ledger;
    const thrown = rig.nodes.flatMap(({ server }) => server.output.match(/^\{"level":50(?!.*Lost Redis).*/gm) ?? []);
    return {
      faults: this.#faults,
      acked: ledger.acked,
      errands: ledger.errands,
      matches: ledger.finished,
      timedRounds: this.#tables.reduce((sum, table) => sum + table.timed, 0),
      lost: ledger.lost,
      doubled: ledger.doubled,
      diverged: [...ledger.diverged, ...this.#diverged],
      problems: [...this.stage.problems, ...thrown],
      times,
      bystanders,
    };
  }

  async #strike<T>(name: string, fault: (scene: Scene) => Promise<T>) {
    const began = performance.now();
    const result = await fault(this.#scene);
    this.#faults++;
    const { rig, players } = this.#scene;
    for (const { server } of rig.nodes)
      await eventually('a node to be ready', async () => (await readiness(server)) === 200);
    await this.#allLive(name);
    for (const player of players) player.goHome();
    await this.#movesCount(name);
    await this.#allLive(name);
    const note = typeof result === 'string' ? ` (${result})` : '';
    this.#plan.say(`${this.#faults}. ${name}${note}: ${((performance.now() - began) / 1000).toFixed(1)} s`);
    return result;
  }

  /** Each goes once more after the last fault, to see that its last write has lasted. */
  #runErrands(errands: Errand[]) {
    return Promise.all(
      errands.map(async (errand) => {
        for (; this.#striking; await delay(ERRAND_MS)) await errand.run();
        await errand.run();
        errand.stop?.();
      }),
    );
  }

  async #allLive(after: string) {
    const out = () => this.#scene.players.filter((player) => !player.live);
    await eventually('the clients', () => out().length === 0, 30_000).catch(() => {
      const states = new Set(out().map(({ client: { state } }) => state.reason?.code ?? state.status));
      throw new Error(`${out().length} clients did not come back after "${after}": ${[...states].join(', ')}`);
    });
  }

  async #movesCount(after: string) {
    const { ledger } = this.stage;
    const goal = ledger.acked + 2 * this.#tables.length;
    await eventually(`play to go on after "${after}"`, () => ledger.acked >= goal, 30_000);
  }

  async #startPlaying() {
    this.#everyTick((table) => table.playOn());
    await this.#movesCount('the start');
  }

  /** Each table keeps its own beat, so that a fault always finds some command on its way. */
  #everyTick(act: (table: Table) => unknown) {
    clearInterval(this.#timer);
    let slice = 0;
    this.#timer = setInterval(() => {
      slice = (slice + 1) % 10;
      for (const [index, table] of this.#tables.entries()) if (index % 10 === slice) act(table);
    }, TICK_MS / 10);
  }

  async #audit(otherRounds: number) {
    this.#everyTick((table) => table.windUp());
    await eventually('the matches to end', () => this.#tables.every((table) => table.finished), 60_000);
    await this.#checkAgreement();
    const { ledger } = this.stage;
    const get = (path: string) => api(this.stage.random.pick(this.stage.nodes).server, path);
    // The audit names whatever is still missing after this.
    const deadline = performance.now() + 20_000;
    for (const { id } of ledger.finished) {
      while (!(await get(`matches/${id}`)).ok && performance.now() < deadline) await delay(100);
    }
    await ledger.audit(get, otherRounds);
    this.#audited = ledger;
    this.stage.ledger = new Ledger();
    this.#plan.say(`Audited ${ledger.acked} moves in ${ledger.finished.length} matches`);
  }

  async #checkAgreement() {
    clearInterval(this.#timer);
    this.#diverged.push(...(await disagreements(this.#scene.rig, this.#tables)));
  }
}
