import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.ts';
import { readCatalogues } from './catalogue.ts';
import { modulesFor } from './modules.ts';

const SOURCE = join(ROOT, 'shared', 'src');

/** Checks every catalogue, and writes the English one as the typed modules that `tsc` and the server use. */
export function writeMessages(): void {
  const modules = modulesFor('en', readCatalogues(), true);
  for (const folder of ['messages', 'refusals']) {
    mkdirSync(join(SOURCE, folder), { recursive: true });
    for (const name of readdirSync(join(SOURCE, folder))) {
      if (!modules.has(`${folder}/${name.replace(/\.ts$/, '')}`)) rmSync(join(SOURCE, folder, name));
    }
  }
  for (const [name, code] of modules) {
    const file = join(SOURCE, `${name}.ts`);
    const source = `// Made from shared/messages by \`npm run messages\`. Do not edit.\n${code}`;
    // Whatever watches these files would restart for nothing.
    if (!existsSync(file) || readFileSync(file, 'utf8') !== source) writeFileSync(file, source);
  }
}
