// The layers of the source, lowest first. A file may import its own layer and those before it, so no circle of imports
// can pass through two of them. A folder is one layer with all that it holds, less the subfolders that are listed.

import { posix } from 'node:path';
import { parseSync } from 'vite';

const LAYERS: Record<string, string[]> = {
  'server/src': [
    ...['assets.ts', 'version.ts', 'user-error.ts', 'migrate.ts', 'steps.ts', 'text', 'words'],
    ...['game', 'room'],
    ...['clock.ts', 'log.ts', 'setting-readers.ts', 'settings.ts', 'limits.ts', 'metrics.ts'],
    ...['sync', 'store', 'runtime', 'conformance', 'game-kit.ts'],
    ...['http', 'documents', 'feature.ts'],
    ...['groups/documents.ts', 'groups/access.ts', 'groups/results.ts'],
    ...[
      'accounts',
      'records',
      'nights',
      'lists',
      'reports',
      'challenges',
      'admin',
      'groups',
      'today',
      'deliveries',
      'site',
    ],
    ...['features.ts', 'upload-worker.ts', 'upload-worker-source.js', 'backup'],
    ...['transport', 'load-games.ts', 'parlor.ts', 'app.ts', 'cli', 'index.ts'],
  ],
  'client/src': [
    ...['api', 'page', 'ui', 'member', 'lists', 'games'],
    ...['accounts', 'reports', 'challenges', 'records', 'nights', 'groups', 'today', 'admin', 'site'],
    ...['room/night', 'room/lobby', 'room/match', 'room/menu', 'room/results', 'room'],
    ...['tv', 'home', 'room-route.tsx', 'features.tsx', 'app.tsx', 'old-browsers.ts', 'main.tsx', 'service-worker.ts'],
  ],
};

/** What is wrong with the imports of a file of `shared`, `server` or `client`. Its path starts at the repository's root. */
export function checkImports(file: string, source: string): string[] {
  const own = placeOf(file);
  if (own.rank < 0 && own.root in LAYERS) return [`${file} is in no layer. Add it to scripts/layers.ts.`];
  return importsOf(file, source).flatMap((request) => {
    const target = request.startsWith('.')
      ? posix.join(posix.dirname(file), request)
      : request.startsWith('@parlor/') && request.replace(/^@parlor\/(\w+)(.*)/, '$1/src$2.ts');
    const problem = target && problemWith(own, target);
    return problem ? `${file} imports ${request}: ${problem}` : [];
  });
}

interface Place {
  root: string;
  /** Of its layer, or -1. */
  rank: number;
}

function placeOf(file: string): Place {
  const root = file.split('/', 2).join('/');
  const isWithin = (layer: string): boolean => `${file}/`.startsWith(`${root}/${layer}/`);
  const layers = LAYERS[root] ?? [];
  const [innermost = ''] = layers.filter(isWithin).sort((a, b) => b.length - a.length);
  return { root, rank: layers.indexOf(innermost) };
}

function problemWith(own: Place, target: string): string | null {
  if (/^games\/[^/]+\//.test(target)) return 'only games/index.ts names a game.';
  const { root, rank } = placeOf(target);
  if (root === own.root) return rank > own.rank ? 'that is a higher layer. See scripts/layers.ts.' : null;
  return root in LAYERS ? 'shared/ is all that the server and the client have in common.' : null;
}

/** Those of types too. */
function importsOf(file: string, source: string): string[] {
  const { staticImports, staticExports, dynamicImports } = parseSync(file, source).module;
  const statements = [...staticImports, ...staticExports.flatMap(({ entries }) => entries), ...dynamicImports];
  return statements.flatMap(({ moduleRequest: at }) => (at ? source.slice(at.start + 1, at.end - 1) : []));
}
