import type { Feature } from '../feature.ts';
import { findRoom } from './moderation.ts';
import { adminRoutes } from './routes.ts';

export const admin: Feature = {
  routes: (parts) => [adminRoutes(parts)],
  pages: ['/admin'],
  links: { r: findRoom },
};
