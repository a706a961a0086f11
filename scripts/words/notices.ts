// The packages that word data is derived from, and the credit that travels with it.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export interface Source {
  /** The npm package. */
  name: string;
  /** What it gives, whose work that is, and on what terms, which are not always the package's own. */
  credit: string;
  /** The notice that must travel with the data. */
  notice(): string;
}

/** Found from its entry point, since not every package exports its other files. */
export function readPackageFile(name: string, file: string): string {
  let dir = createRequire(import.meta.url).resolve(name);
  while (!dir.endsWith(join('node_modules', name)) && dir !== dirname(dir)) dir = dirname(dir);
  return readFileSync(join(dir, file), 'utf8');
}

/** One whose notice is some of its own files. */
export function source(name: string, files: string[], credit: string): Source {
  return { name, credit, notice: () => files.map((file) => readPackageFile(name, file).trim()).join('\n\n') };
}

export function versionOf(name: string): string {
  return JSON.parse(readPackageFile(name, 'package.json')).version;
}

/** `heading` says which file this is about, and its terms. */
export function notices(heading: string, sources: readonly Source[]): string {
  const sections = sources.map(({ name, credit, notice }) => `${name} ${versionOf(name)}\n${credit}\n\n${notice()}\n`);
  return [`${heading}\n`, ...sections].join(`\n${'='.repeat(79)}\n\n`);
}
