import { lazy } from '../ui/lazy.tsx';
import type { Pages } from '../ui/pages.tsx';

export const challenges: Pages = {
  daily: lazy(() => import('./daily-page.tsx')),
  challenges: lazy(() => import('./owned-page.tsx')),
  'c/:id': lazy(() => import('./challenge-page.tsx')),
  'c/:id/report': lazy(() => import('./homework-report.tsx')),
};
