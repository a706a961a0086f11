import type { Browser } from 'playwright-core';
import { test as base } from 'vitest';
import { findProgram } from '../../scripts/programs.ts';
import { launchChromium, Party } from './party.ts';

export * from './pages.ts';

const withParty = base.extend<{ browser: Browser; party: Party }>({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  party: async ({ browser }, use) => {
    const party = new Party(browser);
    await use(party);
    await party.close();
  },
});

/** `test('…', async ({ party }) => …)`, with one Chromium for each worker. Fails if any page misbehaves. */
export const test = withParty.skipIf(!findProgram('chromium'));
