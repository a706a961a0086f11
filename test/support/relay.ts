// A TCP relay on loopback that fails in the ways that networks do.

import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

interface Link {
  near: Socket;
  far: Socket;
  silent: boolean;
  /** Has sent the request whose reply is to be lost. */
  doomed: boolean;
}

export type Relay = Awaited<ReturnType<typeof startRelay>>;

/** `target` is asked for a port at each new connection. */
export async function startRelay(target: () => number) {
  const links = new Set<Link>();
  let blocked = false;
  let trap: { request: RegExp; strike(link: Link): void } | undefined;

  function end(link: Link) {
    links.delete(link);
    link.near.destroy();
    link.far.destroy();
  }

  const server = createServer({ noDelay: true }, (near) => {
    if (blocked) return void near.destroy();
    const far = connect({ host: '127.0.0.1', port: target(), noDelay: true });
    const link = { near, far, silent: false, doomed: false };
    links.add(link);
    near.on('data', (bytes) => {
      if (link.silent) return;
      if (trap?.request.test(bytes.toString('latin1'))) {
        trap.strike(link);
        trap = undefined;
      }
      far.write(bytes);
    });
    far.on('data', (bytes) => (link.doomed ? end(link) : link.silent || near.write(bytes)));
    for (const socket of [near, far]) socket.on('error', () => {}).on('close', () => end(link));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const arm = (request: RegExp, fate: 'doomed' | 'silent') =>
    new Promise<void>((sprung) => {
      const strike = (link: Link) => {
        link[fate] = true;
        sprung();
      };
      trap = { request, strike };
    });
  const cut = () => links.forEach(end);
  return {
    port: (server.address() as AddressInfo).port,
    cut,
    /** Cuts every connection, and takes no new one until `unblock`. */
    block() {
      blocked = true;
      cut();
    },
    unblock() {
      blocked = false;
    },
    /** The present connections stay open and carry nothing more. New ones work. */
    silence() {
      for (const link of links) link.silent = true;
    },
    /** Delivers the next such request, then cuts its connection in place of the reply. */
    loseReplyTo: (request: RegExp) => arm(request, 'doomed'),
    /** Delivers the next such request, and nothing after it in either direction. */
    withholdReplyTo: (request: RegExp) => arm(request, 'silent'),
    disarm() {
      trap = undefined;
    },
    close() {
      server.close();
      cut();
    },
  };
}
