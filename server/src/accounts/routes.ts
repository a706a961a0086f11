import { pipeline } from 'node:stream/promises';
import type { Answer } from '@parlor/shared/answer';
import { signupClosed } from '@parlor/shared/refusals/site';
import { MAX_LOOK } from '@parlor/shared/room';
import { type Request, Router } from 'express';
import { z } from 'zod';
import type { FeatureParts } from '../feature.ts';
import { route, text } from '../http/json-route.ts';
import { fewAtATimePerAddress } from '../http/pacing.ts';
import { addressOf, bearer, reply } from '../http/reply.ts';
import { Accounts, type Caller } from './accounts.ts';
import { becomeFirstAdministrator, readInvitation } from './invitations.ts';
import { ownData } from './own-data.ts';
import { bringingBelongings } from './sessions.ts';
import { holderOf } from './tokens.ts';

const credentials = z.object({ name: text, password: text, device: text.optional() });
const signOut = z.object({ everywhere: z.boolean().default(false) });
const twoPasswords = z.object({ password: text, newPassword: text });
const look = z.object({ look: z.int().min(0).max(MAX_LOOK) });
const link = z.object({ secret: text });

export function accountRoutes({ context, games, settings, isRude, passwords }: FeatureParts): Router {
  const accounts = new Accounts(context, passwords, isRude);
  const router = Router();
  const post = <Input>(
    path: string,
    schema: z.ZodType<Input>,
    handle: (input: Input, caller: Caller) => Promise<Answer>,
  ) =>
    router.post(
      `/account/${path}`,
      route(schema, (input, req) => handle(input, callerOf(req))),
    );

  router.get(
    '/account',
    route(z.object({}), (_, req) => accounts.me(callerOf(req).token)),
  );
  router.get('/account/data', fewAtATimePerAddress(), async (req, res) => {
    const me = await accounts.me(bearer(req));
    // A suspension takes away nobody's right to their data. Only a token that is still good is told of one.
    if (!me.ok && me.code !== 'suspended') return reply(res, me);
    // A failure breaks the connection, so that half a file is not taken for a whole one.
    await pipeline(ownData(context, holderOf(bearer(req)).id, games), res.attachment('parlor-data.json'));
  });
  post('claim', credentials.extend({ invitation: text.optional() }), async ({ invitation, ...body }, caller) =>
    settings.signup === 'open' || invitation !== undefined ? accounts.claim(caller, body, invitation) : signupClosed,
  );
  post('read-invitation', link, ({ secret }) => readInvitation(context, secret));
  post('use-invitation', link, ({ secret }, { token }) => becomeFirstAdministrator(context, token, secret));
  post('sign-in', credentials, (body, { token, address }) =>
    bringingBelongings(context, token, accounts.signIn(address, body)),
  );
  post('sign-out', signOut, ({ everywhere }, { token }) => accounts.signOut(token, everywhere));
  post('password', twoPasswords, (body, caller) => accounts.changePassword(caller, body.password, body.newPassword));
  post('delete', z.object({ password: text.default('') }), ({ password }, caller) => accounts.remove(caller, password));
  post('look', look, (body, { token }) => accounts.setLook(token, body.look));
  post('read-link', link, ({ secret }) => accounts.readLink(secret));
  post('use-link', link.extend({ password: text }), (body, caller) =>
    bringingBelongings(context, caller.token, accounts.useLink(caller.address, body.secret, body.password)),
  );
  return router;
}

function callerOf(req: Request): Caller {
  return { token: bearer(req), address: addressOf(req) };
}
