import { lazy, type Pages } from '../ui/lazy.tsx';

export const site: Pages = {
  privacy: lazy(() => import('./privacy.tsx')),
};
