import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS, oldBrowsers } from './scripts/build/old-browsers.ts';
import { precompress } from './scripts/build/precompress.ts';

const path = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export default defineConfig({
  root: path('client'),
  // A screen that imports a game's rules fails the build, since the page's `parlor/game` lacks what they need.
  resolve: { alias: { 'parlor/game': path('shared/src/games/kit.ts'), 'parlor/ui': path('client/src/games/kit.ts') } },
  // The server names its base path in a <base> element, so one build serves under any path.
  base: './',
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  plugins: [oldBrowsers(), precompress()],
  build: {
    target: OLDEST_BROWSERS,
    // The content security policy allows no data: URLs for fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: 'licenses.txt' },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        // Every game's entry is an index.tsx, which would say nothing in the network tab.
        chunkFileNames: ({ facadeModuleId }) =>
          `assets/${facadeModuleId?.match(/([\w-]+)(?:\/screens)?\/index\.tsx?$/)?.[1] ?? '[name]'}-[hash].js`,
      },
    },
  },
});
