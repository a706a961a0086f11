import { lazy } from '../ui/lazy.tsx';
import type { Pages } from '../ui/pages.tsx';

export const accounts: Pages = {
  account: lazy(() => import('./account.tsx')),
};
