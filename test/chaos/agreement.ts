// Whether every client shows what Redis holds, and the faults that take data away, of which no more can be asked.

import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { ParlorClient } from '@parlor/client/api/client';
import { eventually } from '../support/redis.ts';
import type { Player } from './player.ts';
import type { Rig } from './rig.ts';
import type { Table } from './table.ts';

/** Describes each client that does not come to agree with a spectator on a new node. Nobody should be moving. */
export async function disagreements(rig: Rig, tables: Table[]) {
  const witness = await rig.spawnWitness();
  const found = await Promise.all(
    tables.map(async ({ code, players }) => {
      // A player's own TV: a stranger who comes after a match is not shown its last round.
      const watcher = new ParlorClient({ url: witness.url, token: players[0]!.token, transports: ['websocket'] });
      const joined = await watcher.join({ code, as: 'tv' });
      const agrees = ({ client: { state } }: Player) =>
        joined.ok
          ? state.status === 'live' && isDeepStrictEqual(state.room, watcher.state.room)
          : state.status === 'closed' && state.reason?.code === joined.code;
      // Clocks and bots play on, so the views meet between their moves.
      await eventually('agreement', () => players.every(agrees), 15_000).catch(() => {});
      const apart = players.filter((player) => !agrees(player));
      watcher.close();
      return apart.map(
        ({ client: { state } }) => `A client in ${code} differs (${state.reason?.code ?? state.status})`,
      );
    }),
  );
  await witness.kill();
  return found.flat();
}

/** Redis comes back as it was two seconds earlier. */
export async function rollBack({ redis }: Rig) {
  const [log, copy] = [join(redis.dir, 'appendonlydir'), join(redis.dir, 'copy')];
  cpSync(log, copy, { recursive: true });
  await delay(2000);
  await redis.kill();
  cpSync(copy, log, { recursive: true });
  await redis.start();
}

export async function wipe({ redis }: Rig) {
  await redis.kill();
  rmSync(join(redis.dir, 'appendonlydir'), { recursive: true });
  await redis.start();
}
