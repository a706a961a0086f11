// The neighbour's quiet room, in a thread of its own so that the generator's other work is no part of its waits.
// Its host changes an option again and again: a command that is stored like any move.

import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';

/** Within the limit on one connection's requests. */
const EVERY_MS = 25;

const { ParlorClient, newToken } = await import(workerData.client);
const host = new ParlorClient({ url: workerData.url, token: newToken(), transports: ['websocket'] });
await host.join({ code: (await host.create()).code, as: 'player', name: 'Quiet' });

let hideCode = false;
async function timeCommand() {
  const sent = performance.now();
  hideCode = !hideCode;
  const answer = await host.send({ type: 'setOptions', options: { hideCode } });
  if (!answer.ok) throw new Error(answer.message);
  return performance.now() - sent;
}

for (let warmup = 0; warmup < 20; warmup++) await timeCommand();
parentPort.postMessage('ready');
await once(parentPort, 'message');
const waits = [];
const timer = setInterval(() => waits.push(timeCommand()), EVERY_MS);
parentPort.postMessage('started');
await once(parentPort, 'message');
clearInterval(timer);
parentPort.postMessage(Math.max(...(await Promise.all(waits))));
