import { lazy, type Pages } from '../ui/lazy.tsx';

const StudyPage = lazy(() => import('./study-page.tsx'));

export const groups: Pages = {
  groups: lazy(() => import('./groups-page.tsx')),
  'g/:id': lazy(() => import('./group-page.tsx')),
  'g/:id/cards': lazy(() => import('./cards-page.tsx')),
  'g/:id/pupil': lazy(() => import('./pupil-report-page.tsx')),
  'g/:id/study': StudyPage,
  'lists/:id/study': StudyPage,
  'l/:id/study': StudyPage,
};
