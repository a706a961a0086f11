// Builds a game that is a package of its own: its rules as `dist/server.js`, and its screens in `dist/page/`.

import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GAME_API } from '@parlor/server/game/game';
import { LANGUAGES } from '@parlor/shared/language';
import { build, type InlineConfig, type Plugin } from 'vite';
import type { Catalogue } from '../messages/catalogue.ts';
import { addGame, writeGenerated } from '../messages/game.ts';
import { modulesFor } from '../messages/modules.ts';
import { withTexts } from './language.ts';
import { OLDEST_BROWSERS, oldBrowsers } from './old-browsers.ts';

/** What the page gives a game's script: see client/src/games/added.ts. */
const GLOBALS = { 'parlor/game': 'parlor.game', 'parlor/ui': 'parlor.ui', 'parlor/ui/jsx-runtime': 'parlor.jsx' };
const ENTRY = 'parlor-entry.js';

export async function buildGame(folder: string): Promise<void> {
  // Vite follows NODE_ENV, which a test runner or a developer's shell may have set.
  process.env.NODE_ENV = 'production';
  const dist = join(folder, 'dist');
  const catalogues = new Map<string, Catalogue>(LANGUAGES.map((language) => [language, new Map()]));
  addGame(catalogues, folder);
  writeGenerated(folder, modulesFor('en', catalogues, true));
  const source = (name: string): string => JSON.stringify(sourceOf(folder, name));
  const [rules, screens, info] = [source('server/index'), source('screens/index'), source('info')];
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(join(dist, 'page'), { recursive: true });

  const bundle = (entry: string, texts: Map<string, string>, options: InlineConfig['build']) =>
    build({
      root: folder,
      configFile: false,
      logLevel: 'warn',
      publicDir: false,
      oxc: { jsx: { runtime: 'automatic', importSource: 'parlor/ui' } },
      plugins: [entryOf(entry), withTexts(texts), oldBrowsers()],
      build: { outDir: dist, emptyOutDir: false, ...options },
    });
  const forNode = (entry: string, texts: Map<string, string>, file: string) =>
    bundle(entry, texts, {
      ssr: true,
      rolldownOptions: { input: ENTRY, external: /^parlor\//, output: { entryFileNames: file } },
    });

  const infos: Record<string, { id: string }> = {};
  for (const language of LANGUAGES) {
    const file = join(dist, `info.${language}.js`);
    await forNode(`export { info } from ${info};`, modulesFor(language, catalogues, false), `info.${language}.js`);
    infos[language] = (await import(`${pathToFileURL(file)}?${Date.now()}`)).info;
    rmSync(file);
  }
  writeFileSync(join(dist, 'page', 'info.json'), JSON.stringify(infos));
  const { id } = infos.en as { id: string };

  const built = `{ api: ${GAME_API}, pageDir: import.meta.dirname + '/page' }`;
  await forNode(
    `import game from ${rules};\nexport default { ...game, built: ${built} };`,
    modulesFor('en', catalogues, false, id),
    'server.js',
  );

  const art = existsSync(join(folder, 'screens', 'art.tsx'))
    ? `export { default as art } from ${source('screens/art')};`
    : '';
  const sentences = "export { SENTENCES as sentences } from './generated/refusals.ts';";
  writeFileSync(join(dist, 'page', 'style.css'), '');
  for (const language of LANGUAGES) {
    await bundle(
      [`export { default } from ${screens};`, art, sentences].join('\n'),
      modulesFor(language, catalogues, false, id),
      {
        outDir: join(dist, 'page'),
        target: OLDEST_BROWSERS,
        lib: {
          entry: ENTRY,
          formats: ['iife'],
          name: `parlor.games.${id}`,
          fileName: () => `${language}.js`,
          cssFileName: 'style',
        },
        rolldownOptions: { external: Object.keys(GLOBALS), output: { globals: GLOBALS, exports: 'named' } },
      },
    );
  }

  function entryOf(code: string): Plugin {
    const path = join(folder, ENTRY);
    return {
      name: 'entry',
      enforce: 'pre',
      resolveId: (asked) => (asked.endsWith(ENTRY) ? path : null),
      load: (asked) => (asked === path ? code : null),
    };
  }
}

function sourceOf(folder: string, name: string): string {
  const found = ['ts', 'tsx', 'js', 'jsx'].map((ending) => join(folder, `${name}.${ending}`)).find(existsSync);
  if (!found) throw new Error(`${folder} has no ${name}.ts${name.startsWith('screens') ? 'x' : ''}.`);
  return found;
}
