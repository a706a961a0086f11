// Takes reports from rooms to the players' records. A report leaves its room only once it is recorded, and recording
// twice does no harm, so a node may die at any point, and several may record the same one.

import type { Answer } from '@parlor/shared/answer';
import { reportKey } from '../room/reduce.ts';
import type { RoomActor } from './room-actor.ts';
import type { RuntimeServices } from './services.ts';

const AT_ONCE = 4;

export class ResultRecorder {
  readonly #services: RuntimeServices;
  readonly #waiting = new Set<RoomActor>();
  readonly #underWay = new Map<RoomActor, Promise<void>>();
  #stopped = false;

  constructor(services: RuntimeServices) {
    this.#services = services;
  }

  add(actor: RoomActor): void {
    if (!this.#underWay.has(actor) && !this.#stopped) this.#waiting.add(actor);
    this.#dispatch();
  }

  /** Leaves what is still waiting to other nodes, or to the next start. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#waiting.clear();
    await Promise.all(this.#underWay.values());
  }

  #dispatch(): void {
    for (const actor of this.#waiting) {
      if (this.#underWay.size >= AT_ONCE) return;
      this.#waiting.delete(actor);
      const recording = this.#recordAll(actor)
        .catch((err) => this.#services.log.warn({ err, room: actor.room.code }, 'A match is not recorded yet'))
        .then(() => {
          this.#underWay.delete(actor);
          this.#dispatch();
        });
      this.#underWay.set(actor, recording);
    }
  }

  async #recordAll(actor: RoomActor): Promise<void> {
    const { scheduler, record } = this.#services;
    while (actor.room.reports.length > 0 && !actor.stopped) {
      const { reports } = actor.room;
      // Behind the rooms that wait, so that results are shown first and filed afterwards.
      for (const report of reports) await scheduler.inBackground(() => record(report));
      const input = { type: 'recorded', reports: reports.map(reportKey) } as const;
      if (!(await new Promise<Answer>((resolve) => actor.submit(input, resolve))).ok) return;
    }
  }
}
