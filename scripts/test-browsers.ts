// `npm run test:browsers`: plays every game in Debian's Firefox, WebKit and Chromium 87, which it installs if it may.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { thisMachine } from './provide.ts';
import { ROOT } from './root.ts';

const PACKAGES = ['firefox-esr', 'webkit2gtk-driver', 'python3-pyqt5.qtwebengine', 'xvfb'];

const areInstalled = (): boolean => spawnSync('dpkg', ['--status', ...PACKAGES], { stdio: 'ignore' }).status === 0;

if (!areInstalled() && thisMachine.root && thisMachine.hasApt) {
  thisMachine.run('apt-get', ['update', '-qq']);
  thisMachine.run('apt-get', ['install', '-qq', '-y', '--no-install-recommends', ...PACKAGES]);
}
if (!areInstalled()) {
  console.error(`These tests need Debian's browsers. Run \`sudo apt-get install ${PACKAGES.join(' ')}\`.`);
  process.exit(1);
}

const vitest = [
  join(ROOT, 'node_modules', 'vitest', 'vitest.mjs'),
  'run',
  '--config',
  'test/other-browsers/vitest.config.ts',
];
process.exitCode = spawnSync(process.execPath, [...vitest, ...process.argv.slice(2)], { stdio: 'inherit' }).status ?? 1;
