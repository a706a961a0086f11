// TCP connections in memory, on the fake clock. Real socket.io runs over them at both ends.

import { Agent, type Server } from 'node:http';
import { Duplex } from 'node:stream';
import type { Weather } from './node.ts';

/** For a socket.io client. `cuts` gets the way to break each connection while it lasts. */
export function agentFor(server: Server, weather: Weather, cuts: Set<() => void>) {
  return Object.assign(new Agent(), { createConnection: () => connect(server, weather, cuts) });
}

function connect(server: Server, { clock, random, strikes }: Weather, cuts: Set<() => void>) {
  const [near, far] = [endpoint(() => far, true), endpoint(() => near, false)];

  function cut() {
    if (!cuts.delete(cut)) return;
    clock.after(1 + random.int(30), () => near.destroy());
    // The node may learn of it long after the client is back elsewhere.
    clock.after(strikes('late disconnect', 0.5) ? 3000 : 40, () => far.destroy());
  }

  function endpoint(other: () => Duplex, isClient: boolean): Duplex {
    let last = 0;
    const stream = new Duplex({
      read() {},
      write(chunk, _encoding, done) {
        if (!isClient && strikes('lost connection', 0.005)) cut();
        last = Math.max(last, clock.now() + 1 + random.int(30));
        if (cuts.has(cut)) clock.after(last - clock.now(), () => other().destroyed || other().push(chunk));
        done();
      },
      final(done) {
        cut();
        done();
      },
    });
    return Object.assign(stream.on('close', cut), { remoteAddress: '127.0.0.1' });
  }

  cuts.add(cut);
  server.emit('connection', far);
  return near;
}
