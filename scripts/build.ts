// Usage: tsx scripts/build.ts [--out DIR] [--only server|page|translations|pseudo|types] [--if-stale]

import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { sourceStamp } from './build/stamp.ts';
import { ROOT } from './root.ts';

// Imported on demand, so that `npm start` on a current build loads no bundler.
const PARTS: Record<string, (out: string) => Promise<void>> = {
  server: async (out) => (await import('./build/server.ts')).buildServer(out),
  page: async (out) => (await import('./build/page.ts')).buildPage(out),
  translations: async (out) => (await import('./build/page.ts')).buildTranslations(out),
  pseudo: async (out) => (await import('./build/page.ts')).buildPseudo(out),
  types: async (out) => (await import('./build/types.ts')).buildTypes(out),
};

const { values } = parseArgs({
  options: { out: { type: 'string' }, only: { type: 'string' }, 'if-stale': { type: 'boolean' } },
});
const out = resolve(values.out ?? join(ROOT, 'dist'));

if (values.only === undefined) await buildAll();
else await buildOne(values.only);

async function buildAll(): Promise<void> {
  const file = join(out, '.stamp');
  const stamp = sourceStamp();
  if (values['if-stale'] && existsSync(file) && readFileSync(file, 'utf8') === stamp) return;
  console.error('Building Parlor…');
  rmSync(file, { force: true });
  // The server's part mostly waits for other processes, which derive the word packs.
  await Promise.all([buildOne('server'), buildOne('page').then(() => buildOne('translations'))]);
  await buildOne('types');
  writeFileSync(file, stamp);
}

async function buildOne(part: string): Promise<void> {
  const build = PARTS[part];
  if (!build) throw new Error(`--only takes one of: ${Object.keys(PARTS).join(', ')}`);
  await build(out);
}
