// Requests that arrive in a heap are served a few at a time, so that moves get in between them.

import { AsyncResource } from 'node:async_hooks';
import type { RequestListener, ServerResponse } from 'node:http';
import type { RequestHandler } from 'express';
import PQueue from 'p-queue';
import { slowDown } from '../limits.ts';
import { addressOf, reply } from './reply.ts';

/** In one turn of the event loop, requests are started for this long, and no more than this many. */
const TURN_MS = 4;
const STARTS_PER_TURN = 8;
const MAX_PIPELINED = 32;
const LARGE_AT_ONCE = 4;
const LARGE_WAITING = 500;

/** Serves one request of a connection at a time: a client may send thousands without reading an answer. */
export function paced(serve: RequestListener): RequestListener {
  const enqueue = queuesOf(1, MAX_PIPELINED);
  return (request, response) => {
    if (!enqueue(request.socket, response, () => serve(request, response))) request.socket.destroy();
  };
}

/** For routes that hold a megabyte or so in memory until the client has sent or read it. */
export function fewAtATimePerAddress(): RequestHandler {
  const enqueue = queuesOf(LARGE_AT_ONCE, LARGE_WAITING);
  return (request, response, next) => {
    if (enqueue(addressOf(request), response, next)) return;
    reply(response, slowDown('network', 1000));
  };
}

/** False if there is no room to wait. */
type Enqueue = (key: unknown, response: ServerResponse, start: () => void) => boolean;

/** Of the requests with one key, a few are served and some more wait for those to end. */
function queuesOf(concurrency: number, maxWaiting: number): Enqueue {
  const queues = new Map<unknown, PQueue>();
  return (key, response, serve) => {
    // It is called from another request's turn, and an app's `authenticate` may read its user from the async context.
    const start = AsyncResource.bind(serve);
    const queue = queues.get(key) ?? new PQueue({ concurrency }).on('idle', () => queues.delete(key));
    if (queue.size >= maxWaiting) return false;
    queues.set(key, queue);
    queue.add(async () => {
      const { socket } = response.req;
      if (socket.destroyed) return;
      inTurn(() => socket.destroyed || start());
      await new Promise((closed) => response.once('close', closed));
    });
    return true;
  };
}

// A process has one event loop, so all its servers share this line.
const line: (() => void)[] = [];
let turnPlanned = false;

function inTurn(start: () => void): void {
  line.push(start);
  if (!turnPlanned) planTurn();
}

function planTurn(): void {
  turnPlanned = line.length > 0;
  if (!turnPlanned) return;
  let endsAt: number | undefined;
  // A callback each, because Node runs the promises of one before the next, and their time must count.
  for (let i = 0; i < STARTS_PER_TURN; i++) {
    setImmediate(() => {
      endsAt ??= performance.now() + TURN_MS;
      if (i === 0 || performance.now() < endsAt) line.shift()?.();
    });
  }
  setImmediate(planTurn);
}
