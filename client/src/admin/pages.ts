import { lazy } from '../ui/lazy.tsx';
import type { Pages } from '../ui/pages.tsx';

export const admin: Pages = {
  admin: lazy(() => import('./admin.tsx')),
};
