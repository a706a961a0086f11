import type { Feature } from '../feature.ts';
import { identityCookieRoutes } from './identity-cookie.ts';
import { loginRoutes } from './login-routes.ts';
import type { Passwords } from './passwords.ts';
import { accountRoutes } from './routes.ts';
import { STORED_PLAYERS } from './stored.ts';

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
};
