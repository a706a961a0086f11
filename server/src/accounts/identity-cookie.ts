// Safari clears a site's localStorage after a week without a visit, and with it the only key to a guest's record. It
// spares a cookie that the server set, so the page keeps a copy in one, and gets it back in its HTML.
// The cookie authorises nothing: no route reads a token from it.

import { stringify } from 'node:querystring';
import { OK } from '@parlor/shared/answer';
import { type Request, Router } from 'express';
import { z } from 'zod';
import { COOKIE_MS, readCookie } from '../http/cookies.ts';
import { route } from '../http/json-route.ts';
import { requestedHost } from '../http/origin.ts';
import type { Settings } from '../settings.ts';
import { isToken } from './tokens.ts';

const token = z.string().refine(isToken, 'not a token');
// Anything unfit is left out rather than refused, so that it cannot keep the token from being saved.
const name = z
  .string()
  .max(120)
  .regex(/^\P{Cs}*$/u)
  .catch('');
const look = z.string().max(2).regex(/^\d*$/).catch('');
const identity = z.object({ token, name, look, guestToken: token.catch(''), guestName: name, guestLook: look });

export function identityCookieRoutes({ basePath, trustProxy }: Settings): Router {
  return Router().post(
    '/account/cookie',
    route(identity, async (fields, req, res) => {
      const scope = { path: basePath || '/', httpOnly: true, sameSite: 'lax', secure: req.secure } as const;
      res.cookie(cookieName(req, trustProxy), stringify(fields), { ...scope, maxAge: COOKIE_MS, encode: String });
      return OK;
    }),
  );
}

/** As a query string; empty if there is none. */
export function identityCookie(req: Request, trustProxy: number): string {
  return readCookie(req, cookieName(req, trustProxy));
}

/** Unlike localStorage, cookies are shared by all the ports of a host. */
function cookieName(req: Request, trustProxy: number): string {
  return `parlor${/:(\d{1,5})$/.exec(requestedHost(req, trustProxy))?.[1] ?? ''}`;
}
