// The faults that must lose nothing. Each resolves once whatever it broke is running again.

import { setTimeout as delay } from 'node:timers/promises';
import { eventually } from '../support/redis.ts';
import { hasShim } from '../support/shim.ts';
import type { Player, Stage } from './player.ts';
import { type Node, type Rig, readiness, stepDate } from './rig.ts';

export interface Scene {
  rig: Rig;
  stage: Stage;
  players: Player[];
  /** Milliseconds, one figure for each client moved or process stopped. */
  times: Record<'killed' | 'frozen' | 'exit', number[]>;
  /** Clients on other nodes that lost their connection when a node was killed. */
  bystanders: number;
}

/** If it resolves with a string, that is a remark for the log. */
type Fault = (scene: Scene, node: Node) => Promise<unknown>;

const APPEND = /room:\{\w+\}[^*]*notices:/;
const RECORD = /\{players\}:receipt:/;

/** Whether it happened in time. */
const within = (ms: number, event: Promise<unknown>) =>
  Promise.race([event.then(() => true), delay(ms, false, { ref: false })]);

/** How long each of the node's clients takes, from `strike`, to be back in its seat. */
async function timeMoves(players: Player[], node: Node, strike: () => unknown) {
  const began = performance.now();
  const moves = players
    .filter((player) => player.node === node && player.live)
    .map(async ({ client }) => {
      await client.until(({ status }) => status !== 'live');
      await client.until(({ status }) => status === 'live');
      return performance.now() - began;
    });
  await strike();
  if (!(await within(60_000, Promise.all(moves)))) throw new Error('Some clients never moved to another node');
  return Promise.all(moves);
}

async function killNow(scene: Scene, node: Node) {
  const others = scene.players.filter((player) => player.node !== node);
  const interruptions = () => others.reduce((sum, player) => sum + player.interruptions, 0);
  const before = interruptions();
  scene.times.killed.push(...(await timeMoves(scene.players, node, () => node.server.kill())));
  scene.bystanders += interruptions() - before;
  await node.server.start();
}

async function terminate(scene: Scene, { server }: Node) {
  const began = performance.now();
  const code = await server.stop('SIGTERM');
  scene.times.exit.push(performance.now() - began);
  if (code !== 0) scene.stage.problems.push(`A node exited with ${code} on SIGTERM`);
  await server.start();
}

/** The command has reached Redis, and the node dies without hearing so. */
function killDuring(request: RegExp, waitMs: number): Fault {
  return async (scene, node) => {
    const sprung = await within(waitMs, node.toRedis.withholdReplyTo(request));
    node.toRedis.disarm();
    await killNow(scene, node);
    return sprung ? undefined : 'no such write came, so it was a plain kill';
  };
}

/** Back first, and then by more forwards, so that the steps never cancel out. */
async function stepBothWays(step: (ms: number) => unknown) {
  for (const ms of [-3_600_000, 3_650_000]) {
    step(ms);
    await delay(1500);
  }
}

export const FAULTS = {
  async 'wrong clock'(scene, node) {
    stepDate(node.server, scene.stage.random.pick([-60_000, 60_000]));
    await terminate(scene, node);
  },

  "a node's date steps": (_scene, { server }) => stepBothWays((ms) => stepDate(server, ms)),

  async "Redis's date steps"({ rig }) {
    if (!hasShim) return 'left out: it needs a C compiler on Linux';
    await stepBothWays(rig.redis.stepDate);
  },

  async 'kill -9'(scene, node) {
    await killNow(scene, node);
  },

  'kill -9 between a write and its reply': killDuring(APPEND, 5000),

  async 'Redis connection drops between a write and its reply'({ stage }, node) {
    if (!(await within(10_000, node.toRedis.loseReplyTo(APPEND)))) stage.problems.push('A node made no write in 10 s');
    await delay(200);
  },

  async freeze(scene, node) {
    scene.times.frozen.push(...(await timeMoves(scene.players, node, () => node.server.child.kill('SIGSTOP'))));
    node.server.child.kill('SIGCONT');
  },

  'kill -9 while recording a match': killDuring(RECORD, 8000),

  async 'Redis is down'({ rig, stage }) {
    await rig.redis.kill();
    stage.outage = {};
    for (const { server } of rig.nodes)
      await eventually('/readyz to say 503', async () => (await readiness(server)) === 503);
    await delay(2000);
    stage.outage = null;
    await rig.redis.start();
  },

  async 'clients lose their acknowledgements'({ players }) {
    for (const { toNode } of players) void toNode.loseReplyTo(/^/);
    await delay(1500);
    for (const { toNode } of players) toNode.disarm();
  },

  async SIGTERM(scene, node) {
    // Redis stalls for a moment, so that the signal finds commits under way and the drain lasts long enough to see.
    scene.rig.redis.signal('SIGSTOP');
    await delay(200);
    const stopping = terminate(scene, node);
    await eventually('/readyz to say 503', async () => (await readiness(node.server)) === 503);
    scene.rig.redis.signal('SIGCONT');
    await stopping;
  },

  async 'Redis connection goes silent'(_scene, node) {
    node.toRedis.silence();
    await eventually('the node to notice', async () => (await readiness(node.server)) === 503);
  },

  async 'rolling restart'(scene) {
    for (const node of scene.rig.nodes) await terminate(scene, node);
  },
} satisfies Record<string, Fault>;

export const SQLITE_FAULTS = {
  async 'kill -9 on SQLite'({ stage }, { server }) {
    // At any moment of the second between two checkpoints.
    await delay(stage.random.int(1000));
    await server.kill();
    await server.start();
  },
  'SIGTERM on SQLite': terminate,
  "a node's date steps": FAULTS["a node's date steps"],
  async 'the date steps, and then kill -9'({ stage }, { server }) {
    stepDate(server, stage.random.pick([-3_600_000, 3_600_000]));
    await delay(1500);
    await server.restart();
  },
  'clients lose their acknowledgements': FAULTS['clients lose their acknowledgements'],
} satisfies Record<string, Fault>;

export const ALL_FAULTS = { ...FAULTS, ...SQLITE_FAULTS };
