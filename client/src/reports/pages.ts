import { lazy } from '../ui/lazy.tsx';
import type { Pages } from '../ui/pages.tsx';

export const reports: Pages = {
  reports: lazy(() => import('./hosted-page.tsx')),
  'm/:id/report': lazy(() => import('./match-report-page.tsx')),
};
