import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GATHER_MS } from '@parlor/server/sync/broadcaster';
import { install } from '../../../scripts/npm.js';
import { rollWords } from '../boards.ts';
import { spawnMeasured } from '../measured.ts';
import type { Client, Contender } from './contender.ts';

const PEERS = join(import.meta.dirname, '..', 'peers');

export const colyseus = peer('colyseus', 'colyseus');
/** As Parlor behaves when busy: the mover is answered at once, and the others are told at our interval. */
export const matchedColyseus = peer('colyseus-matched', 'colyseus', { PATCH_MS: String(GATHER_MS) });
export const relay = peer('ws', 'ws');
export const floor = peer('floor', 'floor', { PATCH_MS: String(GATHER_MS) });

function peer(name: string, files: string, env: Record<string, string> = {}): Contender {
  return {
    name,
    async start() {
      install(PEERS);
      const { connect, readCounts } = await import(pathToFileURL(join(PEERS, `${files}-client.js`)).href);
      const { server, usage } = await spawnMeasured(join(PEERS, `${files}-server.js`), env);
      const everyone: Client[] = [];
      return {
        usage,
        async openRoom({ players, isFull }) {
          const clients: (Client & { roomId: string })[] = [];
          for (let seat = 0; seat < players; seat++) {
            const options = { seat, full: isFull?.(seat), answered: 'PATCH_MS' in env };
            clients.push(await connect(server.url, clients[0]?.roomId, options));
          }
          everyone.push(...clients);
          const progress = async () => (await readCounts(server.url, clients[0]!.roomId)).slice(0, players);
          return { clients, progress, deal: async () => rollWords() };
        },
        async stop() {
          await Promise.all(everyone.map((client) => client.close()));
          await server.kill();
        },
      };
    },
  };
}
