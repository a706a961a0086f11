// Parlor's own catalogues, with its built-in games'.

import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.ts';
import { type Catalogue, readCatalogues, repeatedRefusals } from './catalogue.ts';
import { addGame, writeGenerated, writeIfChanged } from './game.ts';
import { modulesFor } from './modules.ts';

export const CATALOGUES: string = join(ROOT, 'shared', 'messages');
const SOURCE = join(ROOT, 'shared', 'src');

export function gameFolders(): string[] {
  const folders = readdirSync(join(ROOT, 'games')).map((name) => join(ROOT, 'games', name));
  return folders.filter((folder) => existsSync(join(folder, 'info.ts')));
}

export function ownCatalogues(root: string = CATALOGUES): Map<string, Catalogue> {
  const catalogues = readCatalogues(root);
  for (const folder of gameFolders()) addGame(catalogues, folder);
  const [repeated] = repeatedRefusals(catalogues.get('en') as Catalogue);
  if (repeated) throw new Error(repeated);
  return catalogues;
}

/** Checks every catalogue, and writes the English one as the typed modules that `tsc` and the server use. */
export function writeMessages(): void {
  const modules = modulesFor('en', ownCatalogues(), true);
  for (const folder of ['messages', 'refusals']) {
    mkdirSync(join(SOURCE, folder), { recursive: true });
    for (const name of readdirSync(join(SOURCE, folder))) {
      if (!modules.has(`${folder}/${name.replace(/\.ts$/, '')}`)) rmSync(join(SOURCE, folder, name));
    }
  }
  for (const [name, code] of modules) {
    const source = `// Made from shared/messages by \`npm run messages\`. Do not edit.\n${code}`;
    if (!name.includes('/games/')) writeIfChanged(join(SOURCE, `${name}.ts`), source);
  }
  for (const folder of gameFolders()) writeGenerated(folder, modules);
}
