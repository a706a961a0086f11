import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, rm, symlink, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { LANGUAGES } from '@parlor/shared/language';
import { build } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT } from '../root.ts';
import { buildWords, filesOf } from '../words/build.ts';
import { licensesOf } from './licenses.ts';

const ENTRIES = {
  cli: 'server/src/cli/bin.ts',
  index: 'server/src/index.ts',
  client: 'client/src/api/index.ts',
  game: 'server/src/game-kit.ts',
  'build-game': 'scripts/build-game.ts',
  'upload-worker': 'server/src/upload-worker.ts',
};

/** Bundles our own code and leaves dependencies to npm. Every file lands beside `words/`: see server/src/assets.ts. */
export async function buildServer(out: string): Promise<void> {
  await mkdir(out, { recursive: true });
  for (const name of await readdir(out)) if (/^chunk-.*\.js$/.test(name)) await rm(join(out, name));
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ENTRIES,
    outdir: out,
    chunkNames: 'chunk-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    // openskill, zod and obscenity are bundled, since their many files are slow to load. Games need zod for its types.
    external: [...Object.keys(manifest.dependencies).filter((name) => name !== 'zod'), 'vite'],
    // For the CommonJS among them.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    // Left to itself mutative picks its slower build unless NODE_ENV is set, which a program that embeds us may not do.
    alias: { mutative: 'mutative/dist/mutative.esm.production.min.mjs' },
    logLevel: 'warning',
    metafile: true,
  });
  const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  await writeFile(join(out, 'licenses.txt'), `# Libraries in the server's bundle\n${licensesOf(bundled)}`);

  const words = join(ROOT, '.cache', 'words');
  await buildWords(words);
  await rm(join(out, 'words'), { recursive: true, force: true });
  for (const name of LANGUAGES.flatMap(filesOf)) await cp(join(words, name), join(out, 'words', name));
  if (!out.startsWith(ROOT + sep)) await linkDependencies(out);
}

/** Outside the checkout, Node would find neither the dependencies nor that the files are modules. */
async function linkDependencies(out: string): Promise<void> {
  const modules = join(out, 'node_modules');
  if (!existsSync(modules)) await symlink(join(ROOT, 'node_modules'), modules, 'junction');
  if (!existsSync(join(out, 'package.json'))) await writeFile(join(out, 'package.json'), '{ "type": "module" }\n');
}
