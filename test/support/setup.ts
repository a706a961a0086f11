// Runs once before any test file.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeMessages } from '../../scripts/messages/write.ts';
import { ROOT } from '../../scripts/root.ts';
import { reuseBuild } from './build.ts';

export default async function setup() {
  writeMessages();
  // Only now, since it may import what has just been written.
  const { buildWords } = await import('../../scripts/words/build.ts');
  await buildWords(join(ROOT, '.cache', 'words'));
  const dir = mkdtempSync(join(tmpdir(), 'parlor-test-'));
  process.env.PARLOR_TEST_DIR = dir;
  const keepBuild = reuseBuild(dir);
  return () => {
    keepBuild();
    rmSync(dir, { recursive: true, force: true });
  };
}
