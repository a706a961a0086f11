import type { Pages } from '../ui/lazy.tsx';
import { lazy } from '../ui/lazy.tsx';

export const accounts: Pages = {
  account: lazy(() => import('./account.tsx')),
  sso: lazy(() => import('./sso.tsx')),
};
