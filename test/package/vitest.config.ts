import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because installing needs the registry.
export default defineConfig({
  resolve: { alias: { 'parlor/game': `${import.meta.dirname}/../../server/src/game-kit.ts` } },
  test: { include: ['test/package/*.test.ts'], globalSetup: 'test/support/setup.ts', testTimeout: 600_000 },
});
