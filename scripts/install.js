// The first step of `npm start`, `npm test` and the rest, so that each works on a fresh clone.

import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { unlinkTemporaryClone } from './global-git-install.js';
import { install } from './npm.js';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
// On the others, npm leaves out the build tools' native parts without a word.
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(`Parlor needs Node.js 20 from 20.19, or 22.12 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const checkout = fileURLToPath(new URL('..', import.meta.url));
install(checkout);
unlinkTemporaryClone(checkout);

// The sources import modules that are made from the catalogues.
const messages = ['--import', 'tsx', 'scripts/messages.ts'];
if (spawnSync(process.execPath, messages, { cwd: checkout, stdio: 'inherit' }).status !== 0) process.exit(1);
