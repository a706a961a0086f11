import type { MatchPage } from '@parlor/shared/records';
import { unknownRound } from '@parlor/shared/refusals/server';
import type { RoundResult } from '@parlor/shared/room';
import { Router } from 'express';
import { z } from 'zod';
import { callers } from '../accounts/callers.ts';
import type { FeatureParts } from '../feature.ts';
import { withdrawRemoved } from '../game/actions.ts';
import { id, readInput, route, text } from '../http/json-route.ts';
import { fewAtATimePerAddress } from '../http/pacing.ts';
import { reply } from '../http/reply.ts';
import { privateAwards, privateResult, privateSeats } from '../room/views/private-results.ts';
import { Records } from './records.ts';

const board = z.object({ game: text, by: z.enum(['rating', 'won']).optional(), after: text.optional() });
const round = z.object({ id, number: z.coerce.number().int().min(1) });

/** What anyone may read. A token is needed only for a private match, or a challenge's secrets. */
export function recordRoutes({ context, games, isRude }: FeatureParts): Router {
  const records = new Records(context, isRude);
  const { readerOf } = callers(context);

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
      '/beaten-bots',
      route(z.object({}), async (_, req) => {
        const player = await context.ledger.get('player', (await readerOf(req)) ?? '');
        const beaten = Object.entries(player?.games ?? {}).map(([game, stats]) => [game, stats.beaten]);
        return { ok: true, beaten: Object.fromEntries(beaten) };
      }),
    )
    .get(
      '/totals',
      route(z.object({}), async () => ({ ok: true, totals: await records.totals() })),
    )
    .get(
      '/matches/:id',
      route(z.object({ id }), async ({ id }, req) => {
        const readerId = await readerOf(req);
        const found = await records.match(id, readerId);
        if (!found.ok || !isRestricted(found.match)) return found;
        const { seats, awards } = found.match;
        const shown = { seats: privateSeats(seats, readerId), awards: privateAwards(awards, seats, readerId) };
        return { ok: true, match: { ...found.match, ...shown } };
      }),
    )
    .get('/matches/:id/rounds/:number', fewAtATimePerAddress(), async (req, res) => {
      const read = readInput(round, req.params);
      const readerId = await readerOf(req);
      const found = read.ok ? await records.round(read.input.id, read.input.number, readerId) : read;
      if (!found.ok) return reply(res, found);
      const { match, json } = found;
      const isWhole = !isRestricted(match) && !match.seats.some(({ removed }) => removed);
      if (isWhole) return void res.type('json').end(`{"ok":true,"result":${json}}`);
      const game = games.find(({ info }) => info.id === match.game);
      if (!game) return reply(res, unknownRound);
      const result: RoundResult = JSON.parse(json);
      withdrawRemoved(result.review, game.actions, match.seats);
      res.json({ ok: true, result: isRestricted(match) ? privateResult(result, match, game, readerId) : result });
    });
}

/** An attempt is one pupil's, and opens only for them and their teacher. */
function isRestricted(match: MatchPage): boolean {
  return Boolean(match.private && !match.hosted && !match.attemptAt);
}
