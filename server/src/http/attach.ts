// Living inside another app's HTTP server. Parlor's own server then never listens, and is handed what is under its path.

import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Cancel } from '../clock.ts';

/** Express middleware, which also does as a plain request listener. */
export type Handler = (request: IncomingMessage, response: ServerResponse, next?: () => void) => void;

function isUnder(basePath: string, url = ''): boolean {
  return url.startsWith(basePath) && /^($|[/?])/.test(url.slice(basePath.length));
}

export function handlerFor(own: Server, basePath: string): Handler {
  return (request, response, next = () => void response.writeHead(404).end()) => {
    // Express takes off the path at which it mounted us.
    const url = 'originalUrl' in request ? String(request.originalUrl) : request.url;
    if (isUnder(basePath, url)) own.emit('request', Object.assign(request, { url, baseUrl: '' }), response);
    else next();
  };
}

/** A listener would not do: the app's own WebSocket server hears every upgrade, and refuses those of other paths. */
export function takeUpgrades(app: Server, own: Server, basePath: string): Cancel {
  const emit = app.emit.bind(app);
  let attached = true;
  app.emit = (event: string, ...args: unknown[]): boolean => {
    const isOurs = attached && event === 'upgrade' && isUnder(basePath, (args[0] as IncomingMessage).url);
    return isOurs ? own.emit(event, ...args) : emit(event, ...args);
  };
  // Node tells of upgrades only while something listens, and then leaves the others' sockets open.
  const dropUnclaimed = (_request: IncomingMessage, socket: Duplex): void => {
    if (app.listenerCount('upgrade') === 1) socket.destroy();
  };
  app.on('upgrade', dropUnclaimed);
  return () => {
    attached = false;
    app.off('upgrade', dropUnclaimed);
  };
}
