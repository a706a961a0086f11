// Tells whether a build is of today's sources. By content, since a checkout does not keep modification times.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.ts';

const SOURCES = [
  'shared',
  'server',
  'client',
  'games',
  'scripts',
  'package.json',
  'package-lock.json',
  'vite.config.ts',
];

export function sourceStamp(): string {
  const hash = createHash('sha256');
  for (const path of SOURCES.flatMap(filesUnder)) hash.update(`${path}\0`).update(readFileSync(join(ROOT, path)));
  return hash.digest('hex');
}

function filesUnder(path: string): string[] {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).filter((name) => name !== 'node_modules');
  return names.sort().flatMap((name) => filesUnder(join(path, name)));
}
