// Loaded into every measured server with --import. Answers on a loopback port with what the process has used so far.

import { subscribe } from 'node:diagnostics_channel';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';

const port = Number(process.env.PROBE_PORT);
const sockets = new Set();
let sentOnClosed = 0;
let [stallMs, beatAt] = [0, performance.now()];

/** Timers of minutes or more, which `/chores` runs at once. */
const chores = new Map();

if (process.env.PROBE_STALLS) {
  const { setTimeout: set, clearTimeout: clear } = globalThis;
  globalThis.setTimeout = (run, ms, ...args) => {
    const timer = set(run, ms, ...args);
    if (ms >= 300_000) chores.set(timer, run);
    return timer;
  };
  globalThis.clearTimeout = (timer) => {
    chores.delete(timer);
    clear(timer);
  };
  setInterval(() => {
    const now = performance.now();
    stallMs = Math.max(stallMs, now - beatAt);
    beatAt = now;
  }, 1).unref();
}

subscribe('net.server.socket', ({ socket }) => {
  if (socket.localPort === port) return;
  sockets.add(socket);
  socket.once('close', () => {
    sockets.delete(socket);
    sentOnClosed += socket.bytesWritten;
  });
});

createServer(async (request, response) => {
  if (request.url === '/chores') {
    const due = [...chores];
    for (const [timer] of due) clearTimeout(timer);
    await Promise.all(due.map(([, run]) => run()));
  }
  // Twice, since the first collection only queues the finalisers of what it frees.
  if (request.url === '/collect') {
    for (let turn = 0; turn < 2; turn++) globalThis.gc();
    // Linux then starts its high-water mark afresh.
    if (process.env.PROBE_STALLS) writeFileSync('/proc/self/clear_refs', '5');
    [stallMs, beatAt] = [0, performance.now()];
  }
  const peakRss = process.env.PROBE_STALLS ? 1024 * /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status'))[1] : 0;
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  let bytesSent = sentOnClosed;
  for (const socket of sockets) bytesSent += socket.bytesWritten;
  const timers = process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
  response.setHeader('connection', 'close');
  response.end(
    JSON.stringify({ cpuUs: user + system, rss, peakRss, stallMs, heapUsed, bytesSent, timers, sockets: sockets.size }),
  );
})
  .listen(port, '127.0.0.1')
  .unref();
