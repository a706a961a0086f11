// `HOSTING=accounts`: who may make rooms, lists, groups and challenges.

import { type Answer, OK } from '@parlor/shared/answer';
import { accountsOnly } from '@parlor/shared/refusals/site';
import { type RequestHandler, Router } from 'express';
import type { Reader } from '../documents/ledger.ts';
import type { HostRoute } from '../feature.ts';
import { bearer, reply } from '../http/reply.ts';
import type { Settings } from '../settings.ts';
import { authenticate, hasAccount } from './sessions.ts';

export async function mayHost(reader: Reader, { hosting }: Settings, token: string): Promise<Answer> {
  const who = await authenticate(reader, token);
  if (!who.ok) return who;
  return hosting === 'anyone' || hasAccount(who.player) ? OK : accountsOnly;
}

/** Goes in front of those routes, so that no guest's upload is read. */
export function hostsOnly(reader: Reader, settings: Settings, routes: HostRoute[]): Router {
  const router = Router();
  const guard: RequestHandler = async (req, res, next) => {
    const allowed = await mayHost(reader, settings, bearer(req));
    if (allowed.ok) next();
    else reply(res, allowed);
  };
  if (settings.hosting === 'accounts') for (const [method, path] of routes) router[method](path, guard);
  return router;
}
