// Everything that goes out to a socket.

import type { Answer, Refusal } from '@parlor/shared/answer';
import type { Socket } from 'socket.io';
import type { Channel, RoomEvent, ViewPatch } from '../sync/subscriber.ts';
import { FIRST_CODEC } from './codec.ts';

/** socket.io's callback for a request. A client need not ask for one. */
export type Acknowledge = ((...args: unknown[]) => void) | undefined;

export class SocketChannel implements Channel {
  readonly #socket: Socket;
  #codec = FIRST_CODEC;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  get encoding(): string {
    return this.#codec.key;
  }

  sendPatch(patch: ViewPatch, group: readonly Channel[] = [this]): void {
    const [args, next] = this.#codec.encode(patch);
    for (const channel of group as SocketChannel[]) channel.#codec = next;
    this.#emit('p', args, group);
  }

  sendEvent([event, payload]: RoomEvent | ['closed', Refusal], group: readonly Channel[] = [this]): void {
    this.#emit(event, [payload], group);
  }

  sendAnswer(acknowledge: Acknowledge, answer: Answer, patch: ViewPatch | null): void {
    if (patch && acknowledge) {
      const [args, next] = this.#codec.encode(patch);
      this.#codec = next;
      acknowledge(answer, ...args);
      return;
    }
    if (patch) this.sendPatch(patch);
    acknowledge?.(answer);
  }

  #emit(event: string, args: unknown[], group: readonly Channel[]): void {
    if (group.length <= 1) this.#socket.emit(event, ...args);
    else this.#socket.nsp.to((group as SocketChannel[]).map((channel) => channel.#socket.id)).emit(event, ...args);
  }
}
