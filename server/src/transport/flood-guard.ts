// What keeps one connection from taking a node's time or memory, whatever it sends and however slowly it reads.

import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import { type ServerOptions, type WebSocket, WebSocketServer } from 'ws';
import type { Clock } from '../clock.ts';

/** socket.io would buffer without end. A client that is dropped gets a snapshot when it returns. */
const MAX_UNSENT = 1_000_000;

export function dropIfNotReading(conn: Socket['conn']): void {
  let unsent = 0;
  conn.on('flush', () => {
    unsent = 0;
  });
  conn.on('packetCreate', ({ data }: { data?: string }) => {
    if (unsent > MAX_UNSENT) conn.close(true);
    unsent += data?.length ?? 0;
  });
}

/**
 * For engine.io's `wsEngine`. Refusing a request takes time too, and a WebSocket can deliver frames without pause, so
 * one that sends this many in a second is cut off. Polling needs no guard: it sends one small batch at a time.
 */
export function floodGuarded(maxFrames: number, clock: Clock): typeof WebSocketServer {
  return class extends WebSocketServer {
    constructor(options?: ServerOptions) {
      // One frame of a connection in each turn of the event loop, so that a burst holds up nobody else.
      super({ ...options, allowSynchronousEvents: false });
    }

    override handleUpgrade(
      request: IncomingMessage,
      socket: Duplex,
      head: Buffer,
      done: (client: WebSocket, request: IncomingMessage) => void,
    ): void {
      super.handleUpgrade(request, socket, head, (client) => {
        let frames = 0;
        let since = clock.now();
        const count = (): void => {
          if (++frames < maxFrames) return;
          if (clock.now() - since < 1000) client.removeAllListeners('message').terminate();
          [frames, since] = [0, clock.now()];
        };
        done(client.on('message', count).on('ping', count).on('pong', count), request);
      });
    }
  } as typeof WebSocketServer;
}
