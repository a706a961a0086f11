import { DEFAULT_LANGUAGE, LANGUAGES } from '@parlor/shared/language';
import { MAX_WORDS_HANDED_IN } from '@parlor/shared/today';
import { type Request, Router } from 'express';
import { z } from 'zod';
import { callers } from '../accounts/callers.ts';
import type { Feature, FeatureParts } from '../feature.ts';
import { id, route, text } from '../http/json-route.ts';
import { addressOf } from '../http/reply.ts';
import { slowDown } from '../limits.ts';
import { AllDayBoards, type Searcher } from './all-day.ts';
import { calendarFor, todayFor } from './puzzles.ts';

const language = z.enum(LANGUAGES).default(DEFAULT_LANGUAGE);
const month = z.string().regex(/^2\d{3}-(0[1-9]|1[0-2])$/, 'not a month such as 2027-01');
const searcher = z.object({ id, name: text.optional() });

export const today: Feature = {
  routes: (parts) => [todayRoutes(parts)],
  pages: ['/today', '/today/:id'],
};

function todayRoutes(parts: FeatureParts): Router {
  const { context, limits } = parts;
  const { asCaller, readerOf } = callers(context);
  const boards = new AllDayBoards(parts);
  function searcherOf(req: Request, player: string, name?: string): Searcher {
    function charge() {
      const wait = limits.rooms.take(addressOf(req));
      return wait > 0 ? slowDown('rooms', wait) : null;
    }
    return { id: player, name, charge };
  }

  return Router()
    .get(
      '/today',
      route(z.object({ language, day: z.iso.date().optional() }), async ({ language, day }, req) => {
        return { ok: true, ...(await todayFor(context, await readerOf(req), language, day)) };
      }),
    )
    .get(
      '/today/calendar',
      route(z.object({ language, month }), async ({ language, month }, req) => {
        return { ok: true, days: await calendarFor(context, await readerOf(req), language, month) };
      }),
    )
    .get(
      '/daily/:game/all-day',
      route(z.object({ game: text, language }), async ({ game, language }, req) => {
        const dealt = await boards.today(game, language);
        return dealt.ok ? boards.open(dealt.id, await readerOf(req)) : dealt;
      }),
    )
    .get(
      '/all-day/:id',
      route(z.object({ id }), async ({ id }, req) => boards.open(id, await readerOf(req))),
    )
    .post(
      '/all-day/:id/words',
      route(
        searcher.extend({ words: z.array(z.string().max(64)).max(MAX_WORDS_HANDED_IN) }),
        ({ id, name, words }, req) => asCaller(req, (me) => boards.handIn(id, searcherOf(req, me, name), words)),
      ),
    )
    .post(
      '/all-day/:id/hint',
      route(searcher.extend({ length: z.int().optional() }), ({ id, name, length }, req) =>
        asCaller(req, (me) => boards.hint(id, searcherOf(req, me, name), length)),
      ),
    );
}
