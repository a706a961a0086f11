import { lazy } from '../../ui/lazy.tsx';

/**
 * Every lobby fetches the menu ahead, so that leaving works offline. This part waits until the menu is opened, or until a
 * match begins: a chunk that fails to load costs a reload, and with it any command that waits for the connection.
 */
export const MenuSettings = lazy(() => import('./settings.tsx'));
