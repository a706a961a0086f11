import type { Answer } from '@parlor/shared/answer';
import { noAccount } from '@parlor/shared/refusals/server';
import { type Request, Router } from 'express';
import { z } from 'zod';
import type { FeatureParts } from '../feature.ts';
import { route, text } from '../http/json-route.ts';
import { homeUrl } from '../http/origin.ts';
import { bearer } from '../http/reply.ts';
import type { AppLogins } from './app-user.ts';
import { type Person, signInAs } from './logins.ts';
import type { OpenIdProvider } from './oidc.ts';
import { bringingBelongings } from './sessions.ts';

export interface Logins extends AppLogins {
  provider?: OpenIdProvider;
}

declare module '../feature.ts' {
  interface FeatureParts {
    logins: Logins;
  }
}

const appUser = z.object({
  id: z.union([z.string().min(1), z.number()]),
  name: z.string(),
  admin: z.boolean().optional(),
});
const callback = z.object({ query: z.string().max(8000), secret: text });

export function loginRoutes({ context, settings, logins: { provider, authenticate } }: FeatureParts): Router {
  const router = Router();
  const redirectUri = (req: Request): string => `${homeUrl(req, settings)}sso`;
  const enter = (req: Request, person: Person): Promise<Answer> =>
    bringingBelongings(context, bearer(req), signInAs(context, person, bearer(req)));

  if (provider) {
    router.post(
      '/account/sso',
      route(z.object({}), (_, req) => provider.begin(redirectUri(req))),
    );
    router.post(
      '/account/login',
      route(callback, async ({ query, secret }, req) => {
        const vouched = await provider.finish(redirectUri(req), query, secret);
        return vouched.ok ? enter(req, vouched.person) : vouched;
      }),
    );
  } else if (authenticate) {
    router.post(
      '/account/login',
      route(z.object({}), async (_, req) => {
        const user = await authenticate(req);
        if (!user) return noAccount;
        const { id, ...rest } = appUser.parse(user);
        return enter(req, { issuer: 'app', subject: String(id), ...rest });
      }),
    );
  }
  return router;
}
