// Commands that have not been answered. They keep their ids and their order across reconnects, so each counts once.

import type { Refusal } from '@parlor/shared/answer';
import { type Action, COMMAND_WINDOW, type Command, type CommandAnswer } from '@parlor/shared/protocol';
import { randomText } from './token.ts';

const MAX_IN_FLIGHT = COMMAND_WINDOW / 2;

type Send = (command: Command, answered: (answer: CommandAnswer) => void) => void;

interface Letter {
  command: Command;
  sent: boolean;
  resolve(answer: CommandAnswer): void;
}

export class Outbox {
  readonly #prefix = randomText(6);
  #count = 0;
  #letters: Letter[] = [];
  #send: Send | null = null;

  add(action: Action, id = this.#prefix + (this.#count++).toString(36)): Promise<CommandAnswer> {
    const command = { ...action, id };
    return new Promise((resolve) => {
      this.#letters.push({ command, sent: false, resolve });
      this.#flush();
    });
  }

  /** Sends everything that is unanswered, again if need be. */
  resume(send: Send): void {
    this.#send = send;
    for (const letter of this.#letters) letter.sent = false;
    this.#flush();
  }

  hold(): void {
    this.#send = null;
  }

  refuseAll(refusal: Refusal): void {
    this.hold();
    for (const letter of this.#letters.splice(0)) letter.resolve(refusal);
  }

  #flush(): void {
    for (const letter of this.#letters.slice(0, MAX_IN_FLIGHT)) {
      if (letter.sent || !this.#send) continue;
      letter.sent = true;
      this.#send(letter.command, (answer) => {
        this.#letters = this.#letters.filter((other) => other !== letter);
        letter.resolve(answer);
        this.#flush();
      });
    }
  }
}
