import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Left to `npm run test:long`. */
const LONG = [
  'test/integration/{chaos,nginx,redis-set-ups}.test.ts',
  'test/browser/{challenges,classroom,clumsy-night,evening,hosting,screens,slips,tv}.test.ts',
];

/** These replace modules, so they cannot share a worker's with other files. */
const ISOLATED = ['test/integration/fifth-language.test.ts'];

export default defineConfig(({ mode }) => {
  const project = (name: string, testTimeout: number) => {
    const long = LONG.filter((pattern) => pattern.startsWith(`test/${name}/`));
    const ofGames =
      { unit: ['games/*/tests/!(*.browser).test.ts'], browser: ['games/*/tests/*.browser.test.ts'] }[name] ?? [];
    const files =
      mode === 'long'
        ? { include: long }
        : { include: [`test/${name}/**/*.test.ts`, ...ofGames], exclude: [...long, ...ISOLATED] };
    // A worker loads the server, the lexicons and Chromium once, for all its files.
    return { extends: true as const, test: { name, ...files, testTimeout, isolate: false } };
  };
  return {
    resolve: {
      alias: {
        'parlor/game': `${import.meta.dirname}/server/src/game-kit.ts`,
        'parlor/ui': `${import.meta.dirname}/client/src/games/kit.ts`,
      },
    },
    test: {
      globalSetup: 'test/support/setup.ts',
      // One more than the cores, since tests wait for browsers, disks and other processes.
      maxWorkers: Math.min(availableParallelism() + 1, 6),
      restoreMocks: true,
      unstubEnvs: true,
      // Timeouts only catch hangs. They leave room for a busy machine, and for the build that the first test to need
      // one waits for.
      hookTimeout: 120_000,
      expect: { poll: { timeout: 15_000, interval: 20 } },
      projects: [
        project('unit', 60_000),
        project('integration', 120_000),
        project('browser', 400_000),
        { extends: true, test: { name: 'isolated', include: mode === 'long' ? [] : ISOLATED, testTimeout: 120_000 } },
      ],
    },
  };
});
