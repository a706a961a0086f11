import { type Request, Router } from 'express';
import { z } from 'zod';
import type { Players } from '../players/players.ts';
import { id, readInput, route, text } from './json-route.ts';
import { fewAtATimePerAddress } from './pacing.ts';
import { bearer, reply } from './reply.ts';

const board = z.object({ game: text, by: z.enum(['rating', 'won']).optional(), after: text.optional() });
const round = z.object({ id, number: z.coerce.number().int().min(1) });

/** What anyone may read. A token is needed only for a private match, or a challenge's secrets. */
export function playerRoutes({ records, identify }: Players): Router {
  async function readerOf(req: Request): Promise<string | null> {
    const who = await identify(bearer(req));
    return who.ok ? who.id : null;
  }

  return Router()
    .get(
      '/players/:id',
      route(z.object({ id }), async ({ id }, req) => records.profile(id, await readerOf(req))),
    )
    .get(
      '/leaderboards/:game',
      route(board, (query) => records.leaderboard(query)),
    )
    .get(
      '/totals',
      route(z.object({}), async () => ({ ok: true, totals: await records.totals() })),
    )
    .get(
      '/matches/:id',
      route(z.object({ id }), async ({ id }, req) => records.match(id, await readerOf(req))),
    )
    .get('/matches/:id/rounds/:number', fewAtATimePerAddress(), async (req, res) => {
      const read = readInput(round, req.params);
      const found = read.ok ? await records.round(read.input.id, read.input.number, await readerOf(req)) : read;
      if (found.ok) res.type('json').end(`{"ok":true,"result":${found.json}}`);
      else reply(res, found);
    });
}
