import { DEFAULT_LANGUAGE, LANGUAGES } from '@parlor/shared/language';
import * as refusals from '@parlor/shared/refusals/open';
import { Router } from 'express';
import { z } from 'zod';
import { authenticate } from '../accounts/sessions.ts';
import type { LedgerContext } from '../documents/context.ts';
import { route } from '../http/json-route.ts';
import { addressOf, bearer } from '../http/reply.ts';
import { type Limits, slowDown } from '../limits.ts';
import type { OpenRooms } from '../runtime/open-rooms.ts';

/** `rooms` is null where the operator has turned public rooms off. */
export function openRoomRoutes(rooms: OpenRooms | null, { ledger, games }: LedgerContext, limits: Limits): Router {
  const wish = z.object({
    game: z.enum(games.map(({ id }) => id)),
    language: z.enum(LANGUAGES).default(DEFAULT_LANGUAGE),
  });
  return Router()
    .get(
      '/open-rooms',
      route(z.object({}), async () =>
        rooms ? { ok: true, rooms: await rooms.list(), waiting: await rooms.waiting() } : refusals.listingOff,
      ),
    )
    .post(
      '/pairings',
      route(wish, async ({ game, language }, request) => {
        if (!rooms) return refusals.listingOff;
        const who = await authenticate(ledger, bearer(request));
        if (!who.ok) return who;
        const wait = limits.rooms.take(addressOf(request));
        return wait > 0 ? slowDown('rooms', wait) : rooms.pair(who.id, game, language);
      }),
    );
}
