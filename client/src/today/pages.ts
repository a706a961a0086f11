import { lazy, type Pages } from '../ui/lazy.tsx';

export const today: Pages = {
  today: lazy(() => import('./today-page.tsx')),
  'today/:id': lazy(() => import('./all-day-page.tsx')),
};
