import type { Pages } from '../ui/lazy.tsx';
import { lazy } from '../ui/lazy.tsx';

export const admin: Pages = {
  admin: lazy(() => import('./admin.tsx')),
};
