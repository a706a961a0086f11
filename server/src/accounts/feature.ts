import type { Feature } from '../feature.ts';
import { identityCookieRoutes } from './identity-cookie.ts';
import { accountRoutes } from './routes.ts';
import { STORED_PLAYERS } from './stored.ts';

export const accounts: Feature = {
  stored: STORED_PLAYERS,
  routes: (parts) => [accountRoutes(parts), identityCookieRoutes(parts.settings)],
  pages: ['/account'],
};
