// A slow disk or a wrong date for a child process, by way of shim.c.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tempDir } from './temp.ts';

export const hasShim = process.platform === 'linux' && spawnSync('cc', ['--version']).status === 0;

export function newShim() {
  const dir = tempDir('shim');
  const library = join(dir, 'shim.so');
  execFileSync('cc', ['-shared', '-fPIC', '-o', library, fileURLToPath(new URL('shim.c', import.meta.url))]);
  function set(name: string, value: number) {
    writeFileSync(join(dir, 'next'), String(value));
    renameSync(join(dir, 'next'), join(dir, name));
  }
  let skewMs = 0;
  return {
    env: { LD_PRELOAD: library, SHIM_DIR: dir },
    slowSyncs: (ms: number) => set('sync-ms', ms),
    /** Syncs of SQLite's log, or of any other file, wait until the function that this returns is called. */
    holdSyncs(of: 'log' | 'file') {
      rmSync(join(dir, 'holding'), { force: true });
      set(`hold-${of}`, 1);
      return () => set(`hold-${of}`, 0);
    },
    isHolding: () => existsSync(join(dir, 'holding')),
    /** In whole seconds, for a program that asks `gettimeofday`, as Redis does. */
    stepDate(ms: number) {
      skewMs += ms;
      set('skew-ms', skewMs);
    },
  };
}
