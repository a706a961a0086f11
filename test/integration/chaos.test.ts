import { expect, test } from 'vitest';
import { runChaos } from '../chaos/chaos.ts';
import { hasRedis } from '../support/redis.ts';

// The short form of `npm run chaos`: fewer rooms, and only the faults that are quick.
test.skipIf(!hasRedis)('the games lose nothing while nodes and Redis fail', { timeout: 240_000 }, async () => {
  const report = await runChaos({
    rooms: 9,
    faults: [
      'wrong clock',
      "Redis's date steps",
      'kill -9 between a write and its reply',
      'Redis connection drops between a write and its reply',
      'freeze',
      'clients lose their acknowledgements',
      'Redis is down',
      'SIGTERM',
    ],
    deserters: false,
    seed: 'short',
    say() {},
  });
  expect(report).toMatchObject({ faults: 10, lost: [], doubled: [], diverged: [], problems: [] });
  expect(report.acked).toBeGreaterThan(100);
  expect(new Set(report.matches.map(({ game }) => game)).size).toBe(8);
});
