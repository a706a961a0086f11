// Everything that goes out to a socket, in the protocol that it speaks.

import type { Answer, Refusal } from '@parlor/shared/answer';
import type { Socket } from 'socket.io';
import type { MessageWriter, RoomEvent, ViewPatch } from '../sync/subscriber.ts';
import type { Codec } from './codecs.ts';

/** socket.io's callback for a request. A client need not ask for one. */
export type Acknowledge = ((...args: unknown[]) => void) | undefined;

export class SocketWriter implements MessageWriter {
  readonly #sockets = new Map<string, { socket: Socket; codec: Codec }>();

  add(socket: Socket, codec: Codec): void {
    this.#sockets.set(socket.id, { socket, codec });
  }

  remove(connection: string): void {
    this.#sockets.delete(connection);
  }

  encodingOf(connection: string): string {
    return this.#sockets.get(connection)?.codec.key ?? '';
  }

  sendPatch(connections: string[], patch: ViewPatch): void {
    const codec = this.#sockets.get(connections[0] ?? '')?.codec;
    if (!codec) return;
    const [args, next] = codec.encode(patch);
    if (next !== codec) {
      for (const connection of connections) {
        const target = this.#sockets.get(connection);
        if (target) target.codec = next;
      }
    }
    this.#emit(connections, codec.event, args);
  }

  sendEvent(connections: string[], [event, payload]: RoomEvent | ['closed', Refusal]): void {
    this.#emit(connections, event, [payload]);
  }

  sendAnswer(connection: string, acknowledge: Acknowledge, answer: Answer, patch: ViewPatch | null): void {
    const target = this.#sockets.get(connection);
    if (!target) return;
    if (patch && acknowledge && target.codec.ridesWithAnswer) {
      const [args, next] = target.codec.encode(patch);
      target.codec = next;
      acknowledge(answer, ...args);
      return;
    }
    if (patch) this.sendPatch([connection], patch);
    acknowledge?.('seq' in answer ? { ...answer, seq: target.codec.seq } : answer);
  }

  #emit(connections: string[], event: string, args: unknown[]): void {
    // Never with nobody: to socket.io, no rooms means everyone.
    const socket = this.#sockets.get(connections[0] ?? '')?.socket;
    if (connections.length === 1) socket?.emit(event, ...args);
    else socket?.nsp.to(connections).emit(event, ...args);
  }
}
