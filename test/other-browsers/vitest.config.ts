import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because it needs three more browsers.
export default defineConfig({
  resolve: { alias: { 'parlor/game': `${import.meta.dirname}/../../server/src/game-kit.ts` } },
  test: { include: ['test/other-browsers/*.test.ts'], globalSetup: 'test/support/setup.ts', testTimeout: 180_000 },
});
