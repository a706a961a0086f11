// Everything that goes out to a socket, in the protocol that it speaks.

import type { Answer, Refusal } from '@parlor/shared/answer';
import type { Socket } from 'socket.io';
import type { Channel, RoomEvent, ViewPatch } from '../sync/subscriber.ts';
import type { Codec } from './codecs.ts';

/** socket.io's callback for a request. A client need not ask for one. */
export type Acknowledge = ((...args: unknown[]) => void) | undefined;

export class SocketChannel implements Channel {
  readonly #socket: Socket;
  #codec: Codec;

  constructor(socket: Socket, codec: Codec) {
    this.#socket = socket;
    this.#codec = codec;
  }

  get encoding(): string {
    return this.#codec.key;
  }

  sendPatch(patch: ViewPatch, group: readonly Channel[] = [this]): void {
    const [args, next] = this.#codec.encode(patch);
    for (const channel of group as SocketChannel[]) channel.#codec = next;
    this.#emit(next.event, args, group);
  }

  sendEvent([event, payload]: RoomEvent | ['closed', Refusal], group: readonly Channel[] = [this]): void {
    this.#emit(event, [payload], group);
  }

  sendAnswer(acknowledge: Acknowledge, answer: Answer, patch: ViewPatch | null): void {
    if (patch && acknowledge && this.#codec.ridesWithAnswer) {
      const [args, next] = this.#codec.encode(patch);
      this.#codec = next;
      acknowledge(answer, ...args);
      return;
    }
    if (patch) this.sendPatch(patch);
    acknowledge?.('seq' in answer ? { ...answer, seq: this.#codec.seq } : answer);
  }

  #emit(event: string, args: unknown[], group: readonly Channel[]): void {
    if (group.length <= 1) this.#socket.emit(event, ...args);
    else this.#socket.nsp.to((group as SocketChannel[]).map((channel) => channel.#socket.id)).emit(event, ...args);
  }
}
