// A real client that plays by itself, behind a balancer of its own, so that the run knows which node it is on.

import { ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import type { Random } from '@parlor/server/game/random';
import type { Action } from '@parlor/shared/protocol';
import { type Relay, startRelay } from '../support/relay.ts';
import type { Script } from './games.ts';
import type { Ledger } from './ledger.ts';
import type { Node } from './rig.ts';

export interface Stage {
  nodes: Node[];
  random: Random;
  ledger: Ledger;
  /** Promises broken, other than the ledger's. */
  problems: string[];
  /** Set while Redis is dead. */
  outage: object | null;
}

export class Player {
  client!: ParlorClient;
  toNode!: Relay;
  /** Where its latest connection went. */
  node: Node | null = null;
  /** How often it has been shown "reconnecting". */
  interruptions = 0;
  readonly token = newToken();
  readonly home: Node;
  readonly #stage: Stage;
  readonly #script: Script;
  #busy = false;

  constructor(stage: Stage, script: Script, home: Node) {
    this.#stage = stage;
    this.#script = script;
    this.home = home;
  }

  get live() {
    return this.client.state.status === 'live';
  }

  /** Has no command waiting for its answer. */
  get idle() {
    return !this.#busy;
  }

  async connect() {
    const { nodes, random } = this.#stage;
    // The balancer knows nothing of the nodes' health, only not to pick the same one twice running.
    this.toNode = await startRelay(() => {
      this.node = this.node && nodes.length > 1 ? random.pick(nodes.filter((node) => node !== this.node)) : this.home;
      return this.node.server.port;
    });
    const url = `http://127.0.0.1:${this.toNode.port}`;
    this.client = new ParlorClient({ url, token: this.token, transports: ['websocket'] });
    let before = this.client.state;
    this.client.subscribe((state) => {
      const match = state.room?.match;
      if (match && match.result !== before.room?.match?.result) this.#stage.ledger.noteView(this.#script, match);
      if (before.status === 'live' && state.status !== 'live') this.interruptions++;
      before = state;
    });
    return this;
  }

  /** Otherwise everyone would end up on the node that has gone longest without a fault. */
  goHome() {
    if (this.node === this.home) return;
    this.node = null;
    this.toNode.cut();
  }

  /** Makes a move if it can. It does so while reconnecting too, as an impatient person would. */
  async play() {
    const { room, you } = this.client.state;
    const match = room?.match;
    const seat = you?.seat ?? null;
    if (this.#busy || !match?.view || !you?.own || seat === null) return;
    const { random, ledger, problems, outage } = this.#stage;
    const unaudited = this.#script.unaudited?.(match.view, you.own, seat);
    if (unaudited) return void (await this.send({ type: 'move', round: match.round, move: unaudited }));
    const options = this.#script.options(match.view, you.own, seat);
    if (options.length === 0) return;
    const name = random.pick(options);
    const answer = await this.send({ type: 'move', round: match.round, move: this.#script.move(name, match.view) });
    if (!answer?.ok) return;
    ledger.noteMove(this.#script, match, { seat, name });
    if (outage && outage === this.#stage.outage) problems.push(`"${name}" was acknowledged while Redis was down`);
  }

  /** Sends nothing while an earlier command is unanswered. */
  async send(action: Action) {
    if (this.#busy) return undefined;
    this.#busy = true;
    const answer = await this.client.send(action);
    this.#busy = false;
    if (!answer.ok && answer.code === 'internal') this.#stage.problems.push(`A ${action.type} command threw`);
    return answer;
  }

  close() {
    this.client.close();
    this.toNode.close();
  }
}
