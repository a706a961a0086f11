// A real server in this process, on loopback and a fake clock, with real clients.

import { type ClientOptions, type JoinOptions, ParlorClient } from '@parlor/client/api/client';
import { newToken } from '@parlor/client/api/token';
import { createParlor } from '@parlor/server/app';
import type { ParlorOptions } from '@parlor/server/parlor';
import { COUNTDOWN_MS } from '@parlor/server/room/match/match';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { solve } from '../../games/boggle/server/solver.ts';
import { FakeClock } from './clock.ts';
import { lexicon, politeFirst } from './lexicon.ts';
import { shortcuts } from './shortcuts.ts';
import { must } from './table.ts';
import { tempDir } from './temp.ts';

export { must };

/** Every word on the Boggle board that a client sees. */
export function wordsOnBoard({ state }: ParlorClient) {
  const { board } = state.room!.match!.view as { board: string };
  return politeFirst(solve(board, lexicon.board.all, board.length > 16 ? 4 : 3));
}

/** Everything is closed when the test ends. For several nodes, give each the same `clock` and the same Redis. */
export async function startServer(options: ParlorOptions & { clock?: FakeClock } = {}) {
  const { clock = new FakeClock(), dataDir = tempDir() } = options;
  const parlor = await createParlor({
    host: '127.0.0.1',
    port: 0,
    logLevel: 'error',
    ...(await shortcuts()),
    // A clock that is turned by hand cannot wait for the thread that syncs.
    syncWrites: false,
    ...options,
    clock,
    dataDir,
  });
  onTestFinished(() => parlor.close());

  function client(more: Partial<ClientOptions> = {}) {
    const token = more.token ?? newToken();
    const made = Object.assign(new ParlorClient({ url: parlor.url, ...more, token }), { token });
    onTestFinished(() => made.close());
    return made;
  }

  async function join(code: string, name: string, as: JoinOptions['as'] = 'player', more: Partial<ClientOptions> = {}) {
    const guest = client(more);
    must(await guest.join({ code, as, name }));
    return guest;
  }

  /** A new room and its host. */
  async function host(name = 'Ann', more: Partial<ClientOptions> = {}) {
    const made = client(more);
    const { code } = must(await made.create());
    must(await made.join({ code, as: 'player', name }));
    return Object.assign(made, { code });
  }

  /** Starts a match and waits out the countdown. */
  async function start(starter: ParlorClient, ...others: ParlorClient[]) {
    must(await starter.send({ type: 'start' }));
    await clock.jump(COUNTDOWN_MS);
    await Promise.all([starter, ...others].map((each) => each.until(({ room }) => room?.match?.phase === 'playing')));
  }

  /** A plain socket.io client, which sends whatever it is told to. */
  function socket(more: Parameters<typeof io>[1] = {}) {
    const { origin, pathname } = new URL(parlor.url);
    const auth = { protocol: 2, token: newToken() };
    const path = `${pathname}socket.io`;
    const made = io(origin, { path, auth, transports: ['websocket'], reconnection: false, forceNew: true, ...more });
    onTestFinished(() => void made.disconnect());
    return made;
  }

  return { ...parlor, clock, dataDir, client, join, host, start, socket };
}
