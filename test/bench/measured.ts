// A server process, pinned and with the probe inside it.

import { freePort } from '../support/port.ts';
import { spawnServer } from '../support/process.ts';
import { pinServer } from './cores.ts';

export interface Usage {
  cpuUs: number;
  rss: number;
  /** With PROBE_STALLS set: the most memory, and the longest hold on the event loop, since the last collection. */
  peakRss: number;
  stallMs: number;
  heapUsed: number;
  /** To clients, WebSocket framing included. */
  bytesSent: number;
  timers: number;
  sockets: number;
}

const PROBE = new URL('probe.js', import.meta.url).href;

/** Runs a script that prints its address as `parlor` does. */
export async function spawnMeasured(script: string, env: Record<string, string> = {}, nodeFlags: string[] = []) {
  const probePort = await freePort();
  const server = await spawnServer({
    command: [process.execPath, '--expose-gc', '--import', PROBE, ...nodeFlags, script],
    env: { NODE_ENV: 'production', PORT: String(await freePort()), PROBE_PORT: String(probePort), ...env },
  });
  pinServer(server.pid);
  return {
    server,
    /** With PROBE_STALLS set: does now what it does every few minutes. */
    runChores: () => fetch(`http://127.0.0.1:${probePort}/chores`),
    /** With `collect`, after a full garbage collection. */
    async usage(collect = false) {
      const response = await fetch(`http://127.0.0.1:${probePort}/${collect ? 'collect' : ''}`);
      return (await response.json()) as Usage;
    },
  };
}
