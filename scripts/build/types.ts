import { execFileSync } from 'node:child_process';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { ROOT } from '../root.ts';

/** Declarations for the package's exports. */
export async function buildTypes(out: string): Promise<void> {
  const types = join(out, 'types');
  await rm(types, { recursive: true, force: true });
  const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
  const project = join(import.meta.dirname, 'tsconfig.types.json');
  execFileSync(process.execPath, [tsc, '--project', project, '--outDir', types], { stdio: ['ignore', 2, 2] });

  for (const name of await readdir(types, { recursive: true })) {
    const file = join(types, name);
    if (name.endsWith('.d.ts')) await writeFile(file, withPortableImports(await readFile(file, 'utf8'), file, types));
  }
}

/** An installed package has neither our workspaces nor .ts files. */
function withPortableImports(source: string, file: string, types: string): string {
  const top = relative(dirname(file), types).replaceAll('\\', '/');
  return source
    .replace(/(['"])@parlor\/(\w+)\/([\w/-]+)\1/g, `'${top}/$2/src/$3.js'`)
    .replace(/^import '.*\.css';\n/gm, '')
    .replace(/(['"])(\.\.?\/[\w./-]+)\.tsx?\1/g, "'$2.js'");
}
