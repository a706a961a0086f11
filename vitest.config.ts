import { availableParallelism } from 'node:os';
import { defineConfig, type TestUserConfig } from 'vitest/config';

/** Left to `npm run test:long`, or `--mode all`. */
const LONG = [
  'test/integration/{caddy,chaos,nginx,redis-set-ups}.test.ts',
  'test/browser/{challenges,classroom,clumsy-night,evening,fair-marking,groups,hosting,own-server,screens,slips,today,tv}.test.ts',
];

/** These replace modules, so they cannot share a worker's with other files. */
const ISOLATED = ['test/integration/fifth-language.test.ts'];

const resolve = {
  alias: {
    'parlor/game': `${import.meta.dirname}/server/src/game-kit.ts`,
    'parlor/ui': `${import.meta.dirname}/client/src/games/kit.ts`,
    // As the server is built: see scripts/build/server.ts.
    mutative: 'mutative/dist/mutative.esm.production.min.mjs',
  },
};

// A project that extended the root would run the global set-up again.
const project = (name: string, test: TestUserConfig) => ({
  resolve,
  test: {
    name,
    // A worker loads the server, the lexicons and Chromium once, for all its files.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // Timeouts only catch hangs. They leave room for a busy machine, and for the build that the first test to need
    // one waits for.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000, interval: 20 } },
    ...test,
  },
});

export default defineConfig(({ mode }) => {
  const filesOf = (folder: string, ...ofGames: string[]) =>
    mode === 'long'
      ? { include: LONG.filter((pattern) => pattern.startsWith(`test/${folder}/`)) }
      : {
          include: [`test/${folder}/**/*.test.ts`, ...ofGames],
          exclude: mode === 'all' ? ISOLATED : [...LONG, ...ISOLATED],
        };
  return {
    resolve,
    test: {
      globalSetup: 'test/support/setup.ts',
      // One more than the cores, since tests wait for browsers, disks and other processes.
      maxWorkers: Math.min(availableParallelism() + 1, 6),
      projects: [
        project('unit', filesOf('unit', 'games/*/tests/!(*.browser).test.ts')),
        project('integration', filesOf('integration')),
        project('browser', { ...filesOf('browser', 'games/*/tests/*.browser.test.ts'), testTimeout: 400_000 }),
        project('isolated', { include: mode === 'long' ? [] : ISOLATED, isolate: true }),
      ],
    },
  };
});
