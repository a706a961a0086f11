// The service worker, and the list of what it keeps.

import { join } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';
import { ROOT } from '../root.ts';

/** Besides the entry, the chunks that hold these, and all that they import. */
const NEEDED = /client\/src\/(features\.tsx|today\/|home\/|ui\/offline\.tsx)|screens\/all-day\.tsx$/;

export function offlineList(language: string): Plugin {
  return {
    name: 'offline-list',
    enforce: 'post',
    generateBundle(_, bundle) {
      const files = new Set<string>();
      function add(name: string): void {
        const chunk = bundle[name];
        // Of the fonts, only what every browser with a service worker takes for Latin letters.
        if (files.has(name) || !chunk || /\.woff$|hebrew/.test(name)) return;
        files.add(name);
        if (chunk.type !== 'chunk') return;
        const { importedCss = [], importedAssets = [] } = chunk.viteMetadata ?? {};
        for (const each of [...chunk.imports, ...importedCss, ...importedAssets]) add(each);
      }
      for (const chunk of Object.values(bundle)) {
        if (chunk.type === 'chunk' && (chunk.isEntry || chunk.moduleIds.some((id) => NEEDED.test(id))))
          add(chunk.fileName);
      }
      this.emitFile({ type: 'asset', fileName: `offline.${language}.json`, source: JSON.stringify([...files]) });
    },
  };
}

/** Gives the packages that went into it. */
export async function buildServiceWorker(publicDir: string): Promise<string[]> {
  await build({
    entryPoints: [join(ROOT, 'client/src/service-worker.ts')],
    outfile: join(publicDir, 'service-worker.js'),
    bundle: true,
    minify: true,
    target: 'es2020',
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  return ['core', 'precaching', 'routing', 'strategies'].map((name) => `node_modules/workbox-${name}`);
}
