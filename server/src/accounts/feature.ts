import type { Feature } from '../feature.ts';
import { identityCookieRoutes } from './identity-cookie.ts';
import { readInvitation } from './invitations.ts';
import { loginRoutes } from './login-routes.ts';
import type { Passwords } from './passwords.ts';
import { accountRoutes } from './routes.ts';
import { STORED_PLAYERS } from './stored.ts';
import { hashOf } from './tokens.ts';

declare module '../feature.ts' {
  interface FeatureParts {
    /** One for the server, so that all its hashing waits in one queue. */
    passwords: Passwords;
  }
}

export const accounts: Feature = {
  stored: STORED_PLAYERS,
  routes: (parts) => [accountRoutes(parts), loginRoutes(parts), identityCookieRoutes(parts.settings)],
  pages: ['/account', '/sso'],
  links: {
    async invitation(secret, { context }) {
      if (!(await readInvitation(context, secret)).ok) return null;
      const takeDown = () => context.ledger.erase('invitation', [hashOf(secret)]);
      // The title is logged, so it only hints at the secret.
      return { kind: 'invitation', title: `${secret.slice(0, 4)}…`, ownerId: null, takeDown };
    },
  },
};
