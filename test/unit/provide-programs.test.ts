import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../../scripts/programs.ts';
import { type Machine, providePrograms } from '../../scripts/provide.ts';
import { tempDir } from '../support/temp.ts';

/** A machine with only `has`, whose installers succeed if it is `online`. */
function provide(has: string[], { online = true, ...traits }: Partial<Machine> & { online?: boolean } = {}) {
  const commands: string[] = [];
  const skips = providePrograms({
    env: {},
    platform: 'linux',
    root: false,
    hasApt: true,
    find: (name) => has.find((each) => each.startsWith(name)) ?? null,
    run(command, args) {
      commands.push(`${command === 'apt-get' ? command : 'playwright'} ${args.at(-1)}`);
      if (online) has.push(args.at(-1)!);
    },
    say() {},
    ...traits,
  });
  return { commands, skips };
}

describe('the programs that tests need', () => {
  test('are left alone when present', () => {
    expect(provide(['redis', 'chromium', 'nginx', 'caddy'], { root: true })).toEqual({ commands: [], skips: [] });
  });

  test('come from apt-get for root', () => {
    const { commands, skips } = provide(['nginx', 'caddy'], { root: true });
    expect(commands.slice(1)).toEqual(['apt-get redis-server', 'apt-get chromium-headless-shell']);
    expect(skips).toEqual([]);
  });

  test('for anyone else, Chromium comes from Playwright and the rest are named with their cure', () => {
    expect(provide(['nginx', 'caddy'])).toEqual({
      commands: ['playwright chromium'],
      skips: [expect.stringMatching(/^Skipping the Redis.*`sudo apt-get install redis-server`.*REDIS_SERVER/)],
    });
    expect(provide(['nginx', 'caddy'], { platform: 'darwin', hasApt: false }).skips[0]).toContain(
      '`brew install redis`',
    );
  });

  test('are skipped when installing fails', () => {
    expect(provide([], { root: true, online: false }).skips).toHaveLength(4);
  });

  test('are not installed over a wrong setting', () => {
    expect(provide(['redis', 'nginx', 'caddy'], { root: true, env: { CHROMIUM: '/typo' } })).toEqual({
      commands: [],
      skips: [expect.stringContaining('CHROMIUM is "/typo"')],
    });
  });

  test('are found on PATH, unless a setting names another', () => {
    const PATH = tempDir();
    for (const name of ['redis-server', 'my-redis']) writeFileSync(join(PATH, name), '', { mode: 0o755 });
    expect(findProgram('redis', { PATH })).toBe(join(PATH, 'redis-server'));
    expect(findProgram('redis', { PATH, REDIS_SERVER: 'my-redis' })).toBe(join(PATH, 'my-redis'));
    expect(findProgram('redis', { PATH, REDIS_SERVER: PATH })).toBeNull();
  });
});
