// The page often both shows and announces a sentence, and an announcement lingers. A test must say which it means.

import type { Page } from 'playwright-core';

export const sees = (page: Page, text: string | RegExp) =>
  page.getByText(text).and(page.locator('#app :not(#announcer *)')).first().waitFor();

export const hears = (page: Page, text: string | RegExp) =>
  page.getByText(text).and(page.locator('#announcer, #announcer *')).first().waitFor({ state: 'attached' });
