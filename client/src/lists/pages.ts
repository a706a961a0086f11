import type { Pages } from '../ui/lazy.tsx';
import { lazy } from '../ui/lazy.tsx';

export const lists: Pages = {
  lists: lazy(() => import('./lists-page.tsx')),
  'lists/:id': lazy(() => import('./list-page.tsx')),
  'l/:id': lazy(() => import('./shared-page.tsx')),
};
