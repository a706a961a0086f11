import type { Answer } from '@parlor/shared/answer';
import type { SignedIn } from '@parlor/shared/records';
import { MAX_LOOK } from '@parlor/shared/room';
import { type Request, Router } from 'express';
import { z } from 'zod';
import type { FeatureParts } from '../feature.ts';
import { route, text } from '../http/json-route.ts';
import { addressOf, bearer } from '../http/reply.ts';
import { Accounts, type Caller } from './accounts.ts';
import { handOverGuest } from './sessions.ts';

const credentials = z.object({ name: text, password: text, device: text.optional() });
const signOut = z.object({ everywhere: z.boolean().default(false) });
const twoPasswords = z.object({ password: text, newPassword: text });
const look = z.object({ look: z.int().min(0).max(MAX_LOOK) });
const link = z.object({ secret: text });

export function accountRoutes({ context, isRude, passwords }: FeatureParts): Router {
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
  async function bringingBelongings({ token }: Caller, signingIn: Promise<Answer<SignedIn>>): Promise<Answer> {
    const session = await signingIn;
    const moved = session.ok ? await handOverGuest(context, token, session.id) : session;
    return moved.ok ? session : moved;
  }

  router.get(
    '/account',
    route(z.object({}), (_, req) => accounts.me(callerOf(req).token)),
  );
  post('claim', credentials, (body, caller) => accounts.claim(caller, body));
  post('sign-in', credentials, (body, caller) => bringingBelongings(caller, accounts.signIn(caller.address, body)));
  post('sign-out', signOut, ({ everywhere }, { token }) => accounts.signOut(token, everywhere));
  post('password', twoPasswords, (body, caller) => accounts.changePassword(caller, body.password, body.newPassword));
  post('delete', z.object({ password: text }), ({ password }, caller) => accounts.remove(caller, password));
  post('look', look, (body, { token }) => accounts.setLook(token, body.look));
  post('read-link', link, ({ secret }) => accounts.readLink(secret));
  post('use-link', link.extend({ password: text }), (body, caller) =>
    bringingBelongings(caller, accounts.useLink(caller.address, body.secret, body.password)),
  );
  return router;
}

function callerOf(req: Request): Caller {
  return { token: bearer(req), address: addressOf(req) };
}
