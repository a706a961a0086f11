// socket.io, kept to what it does well: carrying events. Each node serves its own sockets, so there is no adapter.

import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { type Refusal, refuse } from '@parlor/shared/answer';
import { PROTOCOL_VERSION } from '@parlor/shared/protocol';
import * as refusals from '@parlor/shared/refusals/server';
import { Server, type Socket } from 'socket.io';
import { clientAddress, isAllowedOrigin } from '../http/origin.ts';
import { slowDown } from '../limits.ts';
import type { Settings } from '../settings.ts';
import { Connection, type TransportServices } from './connection.ts';
import { dropIfNotReading, floodGuarded } from './flood-guard.ts';
import { handshakeSchema, readRequest } from './requests.ts';
import { type Acknowledge, SocketChannel } from './socket-channel.ts';

/** A connection that has not said who it is by now is dropped. */
const HANDSHAKE_MS = 10_000;
const FLUSH_MS = 1000;
const CROWDED = slowDown('connections', 10_000);
/** Connections past the limit are kept just long enough to be told so, and only this many of them. */
const SPARE_CONNECTIONS = 100;
/** Likewise requests, in one second. */
const SPARE_FRAMES = 1000;
const IN_SESSION = refuse('bad-request', 'This connection has a session already.');

export interface Gateway {
  /** Lets nobody in and takes no more requests. */
  stopListening(): void;
  /** Closes the transports, which, unlike disconnecting the sockets, has clients come back elsewhere. */
  close(): Promise<void>;
}

export function openGateway(http: HttpServer, services: TransportServices, settings: Settings, build: string): Gateway {
  const open = new Map<string, number>();
  const addressOf = (request: IncomingMessage): string => clientAddress(request, settings.trustProxy);
  const openFrom = (request: IncomingMessage): number => open.get(addressOf(request)) ?? 0;
  let listening = true;

  const io = new Server(http, {
    path: `${settings.basePath}/socket.io`,
    serveClient: false,
    ...(settings.allowedOrigins.length > 0 && { cors: { origin: [...settings.allowedOrigins] } }),
    wsEngine: floodGuarded(5 * settings.commandsPerSecond + SPARE_FRAMES, services.localClock),
    maxHttpBufferSize: settings.maxMessageBytes,
    connectTimeout: HANDSHAKE_MS,
    allowRequest(request, decide) {
      if (!isAllowedOrigin(request, settings)) decide('This page is not allowed to connect.', false);
      else if (!listening) decide('The server is shutting down.', false);
      else decide(CROWDED.message, openFrom(request) < settings.connectionsPerAddress + SPARE_CONNECTIONS);
    },
  });

  io.engine.on('connection', (connection: Socket['conn']) => {
    const address = addressOf(connection.request);
    const count = (change: number): void => {
      const now = (open.get(address) ?? 0) + change;
      if (now > 0) open.set(address, now);
      else open.delete(address);
      services.metrics.connections.inc(change);
    };
    count(1);
    dropIfNotReading(connection);
    connection.once('close', () => count(-1));
  });

  // socket.io would let one transport carry any number of sessions, each with a rate of its own.
  const sessions = new WeakMap<Socket['conn'], { rateKey: string; open: boolean }>();

  io.use((socket, next) => {
    const session = sessions.get(socket.conn) ?? { rateKey: socket.id, open: false };
    const crowded = openFrom(socket.request) > settings.connectionsPerAddress;
    const refusal = session.open ? IN_SESSION : crowded ? CROWDED : checkHandshake(socket.handshake.auth);
    if (refusal) return next(Object.assign(new Error(refusal.message), { data: refusal }));
    sessions.set(socket.conn, { ...session, open: true });
    next();
  });

  io.on('connection', (socket) => {
    const { id, conn } = socket;
    const { token } = socket.handshake.auth;
    const rateKey = sessions.get(conn)?.rateKey ?? id;
    const channel = new SocketChannel(socket);
    const connection = new Connection(services, channel, { id, rateKey, address: addressOf(socket.request), token });
    socket.onAny((event: unknown, ...args: unknown[]) => {
      const acknowledge = typeof args.at(-1) === 'function' ? (args.pop() as Acknowledge) : undefined;
      if (listening) connection.handle(event, args[0], acknowledge);
    });
    socket.on('disconnect', () => {
      connection.exit();
      sessions.set(conn, { rateKey, open: false });
    });
    socket.on('error', (err) => services.log.debug({ err }, 'A socket failed'));
    socket.emit('hello', { protocol: PROTOCOL_VERSION, build, ...(services.registry.hasPeers && { hasPeers: true }) });
  });

  services.registry.onPeers(() => io.emit('peers'));

  return {
    stopListening() {
      listening = false;
    },
    async close() {
      // Closing the engine outright would throw away answers that are still in its buffers.
      const connections = [...io.sockets.sockets.values()].map((socket) => socket.conn);
      const flushed = connections.map((connection) => new Promise((done) => connection.once('close', done).close()));
      await Promise.race([Promise.all(flushed), setTimeout(FLUSH_MS, null, { ref: false })]);
      io.engine.close();
    },
  };
}

function checkHandshake(auth: unknown): Refusal | null {
  const read = readRequest(handshakeSchema, auth);
  if (!read.ok) return read;
  const { protocol } = read.request;
  return protocol === PROTOCOL_VERSION ? null : refusals.badProtocol({ latest: PROTOCOL_VERSION, protocol });
}
