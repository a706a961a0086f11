// Who is asking, by a request's bearer token.

import type { Answer } from '@parlor/shared/answer';
import type { Request } from 'express';
import type { LedgerContext } from '../documents/context.ts';
import { bearer } from '../http/reply.ts';
import { authenticate } from './sessions.ts';

export interface Callers {
  /** Acts with the caller's id, or refuses their token. */
  asCaller<T extends object>(req: Request, act: (id: string) => Promise<Answer<T>>): Promise<Answer<T>>;
  /** For what anyone may read: null without a good token. */
  readerOf(req: Request): Promise<string | null>;
}

export function callers({ ledger }: LedgerContext): Callers {
  return {
    async asCaller(req, act) {
      const who = await authenticate(ledger, bearer(req));
      return who.ok ? act(who.id) : who;
    },
    async readerOf(req) {
      const who = await authenticate(ledger, bearer(req));
      return who.ok ? who.id : null;
    },
  };
}
