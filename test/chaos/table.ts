// One room of players, whose host starts match after match.

import type { Answer } from '@parlor/shared/answer';
import { BOGGLE_SECONDS, type Script } from './games.ts';
import { Player, type Stage } from './player.ts';
import type { Node } from './rig.ts';

/** The countdown and the round. */
const BOGGLE_MS = 3000 + BOGGLE_SECONDS * 1000;
/** More than any outage delays the end of a round, and less than the error of a wrong clock. */
const LATE_MS = 30_000;

export function must<T extends object>(answer: Answer<T> | undefined) {
  if (!answer?.ok) throw new Error(`The run could not be set up: ${answer?.message}`);
  return answer;
}

export class Table {
  code = '';
  readonly players: Player[];
  readonly host: Player;
  /** Boggle rounds that ran their course and were timed on this process's clock. */
  timed = 0;
  readonly #stage: Stage;
  readonly #script: Script;
  #startedAt: number | null = null;

  constructor(stage: Stage, script: Script, homes: Node[]) {
    this.#stage = stage;
    this.#script = script;
    this.players = homes.map((home) => new Player(stage, script, home));
    this.host = this.players[0]!;
  }

  get finished() {
    return this.players.every(({ client, idle }) => idle && client.state.room?.match?.finished !== false);
  }

  async open({ bot = false, teams = false } = {}) {
    await Promise.all(this.players.map((player) => player.connect()));
    this.code = must(await this.host.client.create()).code;
    for (const [index, { client }] of this.players.entries()) {
      must(await client.join({ code: this.code, as: 'player', name: `Player ${index + 1}` }));
    }
    // The filter would hide a guess that happens to be rude from the review, and so from the audit.
    must(await this.host.send({ type: 'setOptions', options: { filter: false } }));
    must(await this.host.send({ type: 'choose', game: this.#script.game, settings: this.#script.settings }));
    // A bot in a team would make moves from its seat that are in no ledger.
    if (bot && !teams) must(await this.host.send({ type: 'addBot', level: 'hard' }));
    if (teams) must(await this.host.send({ type: 'setTeams', count: 2 }));
    return this;
  }

  async playOn() {
    for (const player of this.players) if (this.#stage.random.next() < 0.5) void player.play();
    const match = this.host.client.state.room?.match;
    if (match?.finished) this.#checkLength();
    if (match && !match.finished) {
      if (match.phase === 'reveal') await this.host.send({ type: 'skip', round: match.round });
      return;
    }
    const asked = performance.now();
    const started = await this.host.send({ type: 'start' });
    if (started?.ok && this.#script.game === 'boggle') this.#startedAt = asked;
  }

  /** Scores the rounds as they stand, until the match is over. */
  async windUp() {
    this.forgetStart();
    const match = this.host.client.state.room?.match;
    if (!match || match.finished || match.phase === 'countdown') return;
    await this.host.send({ type: match.phase === 'playing' ? 'endRound' : 'skip', round: match.round });
  }

  forgetStart() {
    this.#startedAt = null;
  }

  #checkLength() {
    if (this.#startedAt === null) return;
    const ms = Math.round(performance.now() - this.#startedAt);
    this.forgetStart();
    this.timed++;
    if (ms < BOGGLE_MS || ms > BOGGLE_MS + LATE_MS) {
      this.#stage.problems.push(`A match of ${BOGGLE_MS} ms in room ${this.code} took ${ms} ms`);
    }
  }
}
