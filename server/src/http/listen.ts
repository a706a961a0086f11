import type { Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import type { Settings } from '../settings.ts';
import { UserError } from '../user-error.ts';

/** A class that joins at once must not overflow the kernel's queue. */
const BACKLOG = 4096;

/** Longer than balancers keep an idle connection, or one would reuse it just as it closes and answer 502. */
const KEEP_ALIVE_MS = 620_000;

export interface Addresses {
  port: number;
  url: string;
  lanUrl: string | null;
}

export function listen(server: Server, { host, port }: Settings): Promise<void> {
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  return new Promise((resolve, reject) => {
    server.once('error', (error) => reject(explain(error, host, port)));
    server.listen({ host, port, backlog: BACKLOG }, resolve);
  });
}

/** The port is 0 while an app's server is not listening on one. */
export function addressesOf(
  server: Pick<Server, 'address'>,
  { basePath, trustProxy }: Settings,
  host?: string,
): Addresses {
  const bound = server.address();
  if (!bound || typeof bound === 'string') return { port: 0, url: `${basePath}/`, lanUrl: null };
  const urlOf = (name: string): string => `http://${name.includes(':') ? `[${name}]` : name}:${bound.port}${basePath}/`;
  const everywhere = ['0.0.0.0', '::'].includes(bound.address);
  const loopback = bound.address.startsWith('127.') || bound.address === '::1';
  // Behind a proxy our own address, often a container's, is no way in.
  const lan = loopback || trustProxy > 0 ? undefined : everywhere ? lanAddress() : bound.address;
  return {
    port: bound.port,
    url: urlOf(everywhere ? 'localhost' : (host ?? bound.address)),
    lanUrl: lan ? urlOf(lan) : null,
  };
}

function explain(error: NodeJS.ErrnoException, host: string, port: number): Error {
  switch (error.code) {
    case 'EADDRINUSE':
      return new UserError(`Port ${port} is in use. Stop what is using it, or choose another with PORT or --port.`);
    case 'EACCES':
      return new UserError(`This user may not listen on port ${port}. Choose one above 1023 with PORT or --port.`);
    default:
      return new UserError(`Cannot listen on ${JSON.stringify(host)} (${error.code}). Check HOST or --host.`);
  }
}

/** The address that phones on the same Wi-Fi are likeliest to reach: not a container's or a VPN's. */
function lanAddress(): string | undefined {
  const candidates = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
      .map(({ address }) => {
        const virtual = /^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|tailscale|zt)|vethernet|virtual|vmware/i.test(
          name,
        );
        return { address, doubt: 2 * Number(virtual) + Number(!address.startsWith('192.168.')) };
      }),
  );
  return candidates.sort((a, b) => a.doubt - b.doubt)[0]?.address;
}
