import { lazy, type Pages } from '../ui/lazy.tsx';

export const nights: Pages = { 'n/:id': lazy(() => import('./night.tsx')) };
