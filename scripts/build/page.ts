import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import type { Catalogue } from '../messages/catalogue.ts';
import { PSEUDO, pseudoCatalogue } from '../messages/pseudo.ts';
import { ownCatalogues } from '../messages/write.ts';
import { ROOT } from '../root.ts';
import { inLanguage } from './language.ts';
import { licensesOf } from './licenses.ts';
import { buildServiceWorker, offlineList } from './offline.ts';

/** The English page, and the files that all languages share. */
export async function buildPage(out: string): Promise<void> {
  await buildIn('en', ownCatalogues(), out);
  const inWorker = await buildServiceWorker(join(out, 'public'));
  // Vite lists the libraries in its bundle, but not a font that arrives through CSS.
  await appendFile(join(out, 'public', 'licenses.txt'), licensesOf(['node_modules/@fontsource/fredoka', ...inWorker]));
}

/** Adds to what `buildPage` has made. */
export async function buildTranslations(out: string, catalogues = ownCatalogues()): Promise<void> {
  for (const language of catalogues.keys()) if (language !== 'en') await buildIn(language, catalogues, out);
}

export async function buildPseudo(out: string): Promise<void> {
  const catalogues = ownCatalogues();
  await buildIn(PSEUDO, catalogues.set(PSEUDO, pseudoCatalogue(catalogues.get('en') as Catalogue)), out);
}

async function buildIn(language: string, catalogues: Map<string, Catalogue>, out: string): Promise<void> {
  // Vite follows NODE_ENV, which a test runner or a developer's shell may have set.
  process.env.NODE_ENV = 'production';
  const first = language === 'en';
  await build({
    configFile: join(ROOT, 'vite.config.ts'),
    logLevel: 'warn',
    plugins: [...inLanguage(language, catalogues), offlineList(language)],
    build: { outDir: join(out, 'public'), emptyOutDir: first, copyPublicDir: first, ...(!first && { license: false }) },
  });
}
