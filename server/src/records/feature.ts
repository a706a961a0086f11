import type { Feature } from '../feature.ts';
import { record } from './recording.ts';
import { recordRoutes } from './routes.ts';
import { STORED_MATCHES } from './stored.ts';

export const records: Feature = {
  stored: STORED_MATCHES,
  routes: (parts) => [recordRoutes(parts)],
  pages: ['/m/:id', '/p/:id', '/leaderboards'],
  record,
};
