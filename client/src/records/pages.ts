import type { Pages } from '../ui/lazy.tsx';
import { lazy } from '../ui/lazy.tsx';

export const records: Pages = {
  leaderboards: lazy(() => import('./leaderboards.tsx')),
  'p/:id': lazy(() => import('./profile.tsx')),
  'm/:id': lazy(() => import('./match.tsx')),
};
