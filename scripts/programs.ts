// The outside programs that tests drive, and where to look for them.

import { accessSync, constants, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

export interface Program {
  /** The environment variable that names it, by path or by command. */
  setting: string;
  commands: string[];
  /** Its package in Debian and Homebrew. */
  apt: string;
  brew: string;
  /** The tests that cannot run without it. */
  suites: string;
}

export const PROGRAMS = {
  redis: {
    setting: 'REDIS_SERVER',
    commands: ['redis-server', 'valkey-server'],
    apt: 'redis-server',
    brew: 'redis',
    suites: 'the Redis store, failover and several-node suites',
  },
  chromium: {
    setting: 'CHROMIUM',
    // The headless shell comes first: the whole browser draws a window, with pages of its own, for every device.
    commands: [
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome',
    ],
    apt: 'chromium-headless-shell',
    brew: 'google-chrome',
    suites: 'the browser suites',
  },
  nginx: { setting: 'NGINX', commands: ['nginx'], apt: 'nginx', brew: 'nginx', suites: 'the reverse proxy suite' },
  caddy: { setting: 'CADDY', commands: ['caddy'], apt: 'caddy', brew: 'caddy', suites: 'the HTTPS suite' },
} satisfies Record<string, Program>;

export type ProgramName = keyof typeof PROGRAMS;

// Debian keeps nginx off an ordinary user's PATH.
const OTHER_FOLDERS = ['/usr/sbin', '/usr/local/sbin'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The program's path, or null. A setting that names nothing is not made up for by a search. */
export function findProgram(name: ProgramName, env: NodeJS.ProcessEnv = process.env): string | null {
  const chosen = env[PROGRAMS[name].setting];
  if (chosen) return findCommand(chosen, env);
  for (const command of PROGRAMS[name].commands) {
    const path = findCommand(command, env);
    if (path) return path;
  }
  return name === 'chromium' ? ([MAC_CHROME, playwrightChromium()].find(isExecutable) ?? null) : null;
}

export function findCommand(command: string, env: NodeJS.ProcessEnv = process.env): string | null {
  if (/[\\/]/.test(command)) return isExecutable(command) ? command : null;
  const folders = [...(env.PATH ?? '').split(delimiter).filter(Boolean), ...OTHER_FOLDERS];
  return (
    folders.flatMap((folder) => [join(folder, command), join(folder, `${command}.exe`)]).find(isExecutable) ?? null
  );
}

function playwrightChromium(): string {
  const playwright: typeof import('playwright-core') = createRequire(import.meta.url)('playwright-core');
  return playwright.chromium.executablePath();
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
