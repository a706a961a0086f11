// One connection, used once. socket.io's own reconnection is off: it would send old requests before the client has
// rejoined, and takes 45 s to notice a frozen server.

import type { Answer, Refusal } from '@parlor/shared/answer';
import { type PackedPatch, unpack } from '@parlor/shared/packed-patch';
import type { Key, Patch } from '@parlor/shared/patch';
import { type ClientEvents, type Handshake, PROTOCOL_VERSION, type ServerEvents } from '@parlor/shared/protocol';
import { io, type ManagerOptions } from 'socket.io-client';
import { randomText } from './token.ts';

export type Transport = 'websocket' | 'polling';

export interface Connection {
  send(event: keyof ClientEvents, request: object, answered: (answer: Answer) => void): void;
  close(): void;
}

export interface ConnectionHandlers extends Omit<ServerEvents, 'p'> {
  patch(room: Patch, you: Patch): void;
  /** Answers still awaited will never come. A refusal means that dialling again is of no use. */
  down(refusal?: Refusal): void;
}

/** `failures` counts the attempts in a row that never got through. */
export type Dial = (handlers: ConnectionHandlers, failures: number, route?: string) => Connection;

export function socketDial(
  url: string,
  token: string,
  options: Pick<Partial<ManagerOptions>, 'transports' | 'agent'> = {},
): Dial {
  const { origin, pathname } = new URL(url);
  return ({ down, patch, ...events }, failures, route) => {
    const auth: Handshake = { protocol: PROTOCOL_VERSION, token };
    const socket = io(origin, {
      path: `${pathname.replace(/\/$/, '')}/socket.io`,
      auth,
      // A proxy can route by this: a room and its polling keep to one node, until that has failed twice.
      query: { route: route && failures < 2 ? route : randomText(6) },
      // Some networks let a WebSocket hang rather than refuse it, so every other attempt starts without one.
      ...options,
      transports: options.transports ?? (failures % 2 === 0 ? ['websocket', 'polling'] : ['polling', 'websocket']),
      tryAllTransports: true,
      reconnection: false,
      forceNew: true,
    });
    let roomParent: readonly Key[] = [];
    let youParent: readonly Key[] = [];
    const readPatch = (packedRoom: PackedPatch, packedYou: PackedPatch = []): void => {
      const [room, you] = [unpack(packedRoom, roomParent), unpack(packedYou, youParent)];
      [roomParent, youParent] = [room[1], you[1]];
      patch(room[0], you[0]);
    };
    socket.on('p', readPatch);
    for (const [event, handler] of Object.entries(events)) socket.on(event, handler);
    socket.on('connect_error', (error: Error & { data?: Refusal }) => down(error.data));
    socket.on('disconnect', () => down());
    return {
      send(event, request, answered) {
        socket.emit(event, request, (answer: Answer, room?: PackedPatch, you?: PackedPatch) => {
          if (room) readPatch(room, you);
          answered(answer);
        });
      },
      close: () => void socket.off().disconnect(),
    };
  };
}
