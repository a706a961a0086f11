import type { Pages } from '../ui/lazy.tsx';
import { lazy } from '../ui/lazy.tsx';

export const challenges: Pages = {
  daily: lazy(() => import('./daily-page.tsx')),
  challenges: lazy(() => import('./owned-page.tsx')),
  'c/:id': lazy(() => import('./challenge-page.tsx')),
  'c/:id/report': lazy(() => import('./homework-report.tsx')),
};
