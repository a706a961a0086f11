import type { Pages } from '../ui/lazy.tsx';
import { lazy } from '../ui/lazy.tsx';

export const reports: Pages = {
  teach: lazy(() => import('./teach-page.tsx')),
  reports: lazy(() => import('./hosted-page.tsx')),
  'm/:id/report': lazy(() => import('./match-report-page.tsx')),
};
